// The site on a host that serves files only by name, as itch.io does.
import { press } from "../../scripts/lib/driver.js";
import { serveSite } from "../../scripts/lib/site-server.js";
import { expectScreen } from "./support/page.js";
import { test as base, expect } from "./support/test.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const site = await serveSite("dist", { refusesFolders: true });
    await use(site.url);
    site.close();
  },
});

/** The addresses within the site that the page's links and frames lead to. */
const links = (page, site) =>
  page
    .locator("a[href], iframe[src]")
    .evaluateAll((all, site) => all.map((each) => each.href ?? each.src).filter((to) => to.startsWith(site)), site);

test("every link between the pages names a file", async ({ page, request, baseURL }) => {
  expect((await request.get("")).status()).toBe(403);
  const found = [];
  for (const [path, controls] of [
    ["index.html", ["Settings"]],
    ["starbloom/index.html", ["Settings"]],
    ["workbench/index.html", []],
  ]) {
    await page.goto(path);
    await expect(page.locator("#launch")).toBeHidden();
    for (const name of controls) await page.getByRole("button", { name }).tap();
    await expect.poll(() => links(page, baseURL), path).not.toEqual([]);
    found.push(...(await links(page, baseURL)));
  }
  const manifest = await (await request.get("manifest.webmanifest")).json();
  for (const address of [...found, manifest.start_url])
    expect((await request.get(address)).status(), address).toBe(200);
});

test("a link shared from the game opens there", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("index.html#/level/flower-6");
  await press(page, "Pause", "Share");
  await expect(page.getByText("Copied")).toBeVisible();
  const friend = await context.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectScreen(friend, "ready");
});

// A private copy of dist/ that a test may edit, redeploy or stop, with service workers allowed.
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveSite } from "../../../scripts/lib/site-server.js";
import { sha256, shortHash } from "../../../scripts/site/output.js";
import { test as base, expect } from "./test.js";

/** The part of a file's name that changes with its contents. */
export const HASH = /(?<=-)[0-9a-f]{10}(?=[./])/g;

/** A file that keeps its name when a deployment changes it. */
export const PICTURE = "icon.svg";

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.\w+$/.test(path));

/** Replaces the game with one whose every hashed file has a new name, as a rebuild of everything would. */
function redeploy(folder) {
  const own = filesIn(folder).filter((path) => !/^(workbench|starbloom)\//.test(path));
  const hashes = new Set(own.flatMap((path) => path.match(HASH) ?? []));
  const renamed = (text) => text.replace(HASH, (hash) => (hashes.has(hash) ? shortHash(hash) : hash));
  let worker = renamed(readFileSync(join(folder, "sw.js"), "utf8"));
  for (const path of own.filter((path) => path === PICTURE || /^index\.html$|-\w+\.(js|css)$/.test(path))) {
    const before = readFileSync(join(folder, path), "utf8");
    const after = path === PICTURE ? `${before}\n` : renamed(before);
    writeFileSync(join(folder, path), after);
    worker = worker.replace(sha256(before, "base64"), sha256(after, "base64"));
    if (!path.match(HASH)) worker = worker.replace(shortHash(before), shortHash(after));
  }
  writeFileSync(join(folder, "sw.js"), worker);
  for (const name of readdirSync(folder))
    renameSync(join(folder, name), join(folder, renamed(`${name}/`).slice(0, -1)));
}

export const test = base.extend({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "pinbloom-"));
    cpSync("dist", folder, { recursive: true });
    const site = await serveSite(folder);
    const path = (pattern) =>
      join(
        folder,
        readdirSync(folder).find((name) => pattern.test(name)),
      );
    await use({ ...site, folder, path, redeploy: () => redeploy(folder) });
    site.close();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const press = (page, name) => page.getByRole("button", { name }).first().click();

/** As on a return to the tab, which makes the page look for its worker at once. */
export const returnToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Opens a page and stays until its own worker has cached it. */
export async function visit(page, link = "") {
  await page.goto(link);
  await expect(page.locator("body")).not.toHaveAttribute("data-screen", "launch");
  await returnToTab(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href);
}

/** The paths in each cache of files, from the site's root. */
export const cached = (page, site) =>
  page.evaluate(async (site) => {
    const paths = async (name) =>
      (await (await caches.open(name)).keys()).map(({ url }) => url.replace(site, "").split("?")[0]);
    const names = (await caches.keys()).filter((name) => !name.endsWith("tabs"));
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await paths(name)])));
  }, site);

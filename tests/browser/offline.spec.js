// One visit, and then no server.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { cached, filesIn, press, test, visit } from "./support/host.js";
import { expectScreen } from "./support/page.js";
import { expect } from "./support/test.js";

const PAGES = ["", "workbench/", "starbloom/"];
/** Languages that are not in use, and the reader of drawings. */
const ON_DEMAND = /^locales\/(?!en\.)|^workbench\/importer-/;

/** The last board of each chapter, which no first visit has any reason to fetch. */
const lastBoards = () =>
  readdirSync("levels")
    .filter((name) => !name.includes(".") && name !== "retired")
    .map((chapter) => `levels/${chapter}/${readdirSync(`levels/${chapter}`).sort().at(-1)}`)
    .map((path) => JSON.parse(readFileSync(path, "utf8")));

async function openStore(page) {
  await page.goto("");
  await press(page, "Settings");
  await press(page, "Full game");
  await expectScreen(page, "unlock");
}

test("after one visit every chapter and the menus work with the server stopped", async ({ page, host }) => {
  await visit(page);
  host.close();

  for (const level of lastBoards()) {
    await page.goto(`?from=${level.id}#/level/${level.id}`);
    await expectScreen(page, "ready");
    await page.evaluate((pins) => pins.forEach((pin) => pinbloom.apply(pin)), level.certificate.solution);
    expect(await page.evaluate(() => pinbloom.snapshot().status)).toBe("solved");
  }

  await page.goto("");
  await press(page, "Chapters");
  for (const chapter of lastBoards().keys()) {
    await press(page, `Chapter ${chapter + 1}`);
    await expect(page.locator(`#room-${chapter} .exhibit svg`).first()).toBeVisible();
  }
  await press(page, "open the seed shop");
  await expect(page.locator(".ware").first()).toBeVisible();
  await openStore(page);
  await expect(page.locator("main")).toContainText(JSON.parse(readFileSync("dist/config.json")).prices["full-game"]);
});

test("after one visit the daily works with the server stopped, on any day", async ({ page, host }) => {
  await visit(page);
  host.close();
  const monthsAgo = new Date(Date.now() - 100 * 24 * 3600 * 1000).toISOString().slice(0, 10);
  for (const link of ["?today#/daily", `?past#/daily/${monthsAgo}`]) {
    await page.goto(link);
    await expectScreen(page, "daily");
    await press(page, /^Play/);
    await expectScreen(page, "ready");
  }
});

for (const own of PAGES) {
  test(`/${own} caches its own files and no others, and opens offline`, async ({ page, host }) => {
    await visit(page, own);
    const pageOf = (path) => PAGES.findLast((folder) => path.startsWith(folder));
    const caches = await cached(page, host.url);
    const paths = Object.values(caches).flat();
    expect(Object.keys(caches).filter((name) => !name.startsWith("pinbloom-"))).toEqual([]);
    // Starbloom's words are in the game's catalogue.
    const borrowed = own === "starbloom/" ? ["config.json", "locales/en.json"] : [];
    expect(paths.filter((path) => pageOf(path) !== own).sort()).toEqual(borrowed);
    expect(paths.filter((path) => ON_DEMAND.test(path))).toEqual([]);
    const left = filesIn(host.folder).filter((path) => pageOf(path) === own && !paths.includes(path));
    const needed = left.filter((path) => !ON_DEMAND.test(path));
    expect(needed.filter((path) => !/(sw\.js|card\.png|font-licence\.txt)$|^studies\//.test(path))).toEqual([]);

    host.close();
    await page.reload();
    await expect(page.locator("#app > *").first()).toBeAttached();
    await expect(page.locator("#launch")).toBeHidden();
  });
}

test("a page that gets its own worker after the game's is not taken for a new deployment", async ({ page }) => {
  await visit(page);
  await visit(page, "starbloom/");
  await page.evaluate(() => {
    navigation.addEventListener("navigate", (event) => (window.reloading ||= event.navigationType === "reload"));
    window.reloading = false;
    location.hash = "#/level/1";
  });
  await press(page, "Play");
  await expect(page.locator("#board")).toBeVisible();
  expect(await page.evaluate(() => window.reloading)).toBe(false);
});

test("an edited config.json is picked up without rebuilding, and kept for offline", async ({ page, host }) => {
  await visit(page);
  await openStore(page);
  const config = JSON.parse(readFileSync(host.path(/^config/)));
  config.prices["full-game"] = "€7.25";
  writeFileSync(host.path(/^config/), JSON.stringify(config));
  await openStore(page);
  await expect(page.locator("main")).toContainText("€7.25");

  const kept = () => page.evaluate(async () => (await caches.match("config.json")).text());
  await expect.poll(kept).toContain("€7.25");
  host.close();
  await openStore(page);
  await expect(page.locator("main")).toContainText("€7.25");
});

// The frozen formats in a real browser, which reads JSON by its own parser and not as native tests do.
import { readFileSync } from "node:fs";
import { press, snapshot, visit } from "../../scripts/lib/driver.js";
import { expectScreen } from "./support/page.js";
import { expect, test } from "./support/test.js";

const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}`, "utf8");
const SAVES = JSON.parse(fixture("saves-1.json"));

const store = (page, records) =>
  page.addInitScript((entries) => {
    for (const [key, record] of entries) localStorage[key] ??= JSON.stringify(record);
  }, Object.entries(records));

const stored = (page, key) => page.evaluate((key) => localStorage[key], key);

const expectNothingSetAside = async (page) =>
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("set-aside")))).toEqual([]);

async function exported(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFileSync(await file.path(), "utf8");
}

test("version 1 saves resume, and export byte for byte as they did", async ({ page }) => {
  await store(page, SAVES);
  await visit(page, fixture("saves-1-link.txt").trim());
  await expectScreen(page, "resume");
  expect((await snapshot(page)).trays).toEqual([[5], [4], []]);
  await press(page, "Resume", "Pause", "Settings");
  expect(await exported(page)).toBe(fixture("progress-export-1.txt").trim());
  await expectNothingSetAside(page);
});

for (const encoding of ["utf8", "utf16le"]) {
  test(`a version 1 export, saved again as ${encoding} with a mark, imports whole`, async ({ page }) => {
    await visit(page, "");
    await press(page, "Settings");
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
    const buffer = Buffer.from(`\ufeff${fixture("progress-export-1.txt")}`, encoding);
    await picker.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer });
    await expect(page.getByText("Progress imported")).toBeVisible();
    for (const key of ["pinbloom:progress", "pinbloom:settings"]) {
      expect(await stored(page, key)).toBe(JSON.stringify(SAVES[key]));
    }
  });
}

test("a version 1 playtest carries on from its place, and keeps its events", async ({ page }) => {
  const records = JSON.parse(fixture("playtest-storage-1.json"));
  await store(page, records);
  await visit(
    page,
    fixture("study-link-1.txt")
      .trim()
      .replace(/^[^#]*/, ""),
  );
  await expectScreen(page, "ready");
  expect(await page.evaluate(() => pinbloom.level().id)).toBe("flower-2");
  await press(page, "Pause");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Send results")]);
  const events = (pages) => pages.flatMap((each) => each.events);
  const before = Object.entries(records).filter(([key]) => key.includes(":events:"));
  const sent = events(JSON.parse(readFileSync(await file.path(), "utf8")).pages);
  expect(sent).toEqual(expect.arrayContaining(events(before.map(([, record]) => record.data))));
  await expectNothingSetAside(page);
});

test("a version 1 Starbloom game resumes", async ({ page }) => {
  const [game, progress] = ["game", "progress"].map((kind) => JSON.parse(fixture(`starbloom-${kind}-1.json`)));
  await store(page, { "starbloom:game:8": game, "starbloom:progress": progress });
  await page.goto("starbloom/#/play/8");
  await expectScreen(page, "ready");
  expect(await stored(page, "starbloom:game:8")).toBe(JSON.stringify(game));
  expect(await stored(page, "starbloom:progress")).toBe(JSON.stringify(progress));
  await expectNothingSetAside(page);
});

// The second half of a double tap does nothing on the screen that the first half opened.
import { CAMPAIGN, apply, pin, press, returning, snapshot, visit } from "../../scripts/lib/driver.js";
import { expectScreen } from "./support/page.js";
import { NO_PROBES, button, openStudy, solve } from "./support/playtest.js";
import { doubleTap } from "./support/taps.js";
import { expect, test } from "./support/test.js";

const { solution } = CAMPAIGN[0].certificate;
const named = (page, name) => page.getByRole("button", { name }).first();
const owned = (page) => page.evaluate(() => JSON.parse(localStorage["pinbloom:progress"]).data);

for (const [width, height] of [
  [320, 454],
  [375, 553],
  [430, 932],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height } });

    test("a purchase, a restart and a bloom each stop at their next screen", async ({ page }) => {
      await visit(page, "#/level/flower-1");
      await apply(page, solution.slice(0, 1));
      await press(page, "Pause");
      await doubleTap(named(page, "Restart"));
      await expect(page.getByRole("dialog")).toContainText("Restart this board?");

      await visit(page, "");
      await press(page, "Settings", "Full game");
      await doubleTap(named(page, /^Unlock/));
      await expect(named(page, "Confirm")).toBeVisible();
      await expectScreen(page, "unlock");

      await visit(page, "#/level/flower-6");
      await page.evaluate(() => (performance.now = () => 0));
      await apply(page, CAMPAIGN[1].certificate.solution);
      await page.keyboard.press("Tab");
      await doubleTap(named(page, "Skip"));
      await expectScreen(page, "result");
    });

    test("consent and each probe are answered once", async ({ page }) => {
      await openStudy(page, { boards: ["flower-1"], probes: { ...NO_PROBES, five_second: true, questions: true } });
      await doubleTap(named(page, "Yes, record"));
      await expect(named(page, "Watch")).toBeVisible();
      await button(page, "Skip").tap();
      await solve(page, "flower-1");
      await press(page, "Next");
      const answers = () => page.evaluate(() => JSON.stringify({ ...localStorage }).match(/event\W+answer/g)?.length);
      while (!(await button(page, "Yes").count())) await button(page, "Skip").tap();
      await doubleTap(button(page, "Yes"));
      expect(await answers()).toBe(1);
    });
  });
}

test("a decoration is bought and stays out; a switch stays as it was turned", async ({ page }) => {
  await returning(page, { solved: 5 });
  await visit(page, "");
  await press(page, "Chapters", "\\d+ seeds");
  await doubleTap(named(page, "Snail"));
  expect(await owned(page)).toMatchObject({ owned: ["snail"], put_away: [] });
  await press(page, "Back", "Back", "Settings");
  await doubleTap(page.getByRole("switch", { name: "Bolder symbols" }));
  await expect(page.getByRole("switch", { name: "Bolder symbols" })).toBeChecked();
});

test("Resume does not reach the pin under it", async ({ page }) => {
  await visit(page, "#/level/flower-9");
  await press(page, "Pause");
  await doubleTap(named(page, "Resume"));
  await expectScreen(page, "ready");
});

test("pins and Undo still take taps as fast as they come", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  const start = await snapshot(page);
  await apply(page, solution.slice(0, 1));
  await doubleTap(pin(page, solution[1]));
  expect((await snapshot(page)).pins).toHaveLength(start.pins.length - 2);
  await doubleTap(named(page, "Undo"));
  expect(await snapshot(page)).toEqual(start);
});

test("a deliberate tap elsewhere, or a key, need not wait", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  await doubleTap(named(page, "Pause"), async () => {
    const box = await named(page, "Settings").boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await expectScreen(page, "settings");
    await page.keyboard.press("Escape");
    await expectScreen(page, "pause");
  });
});

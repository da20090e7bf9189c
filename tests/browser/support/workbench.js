// Drives the Workbench as a designer does.
import { expect } from "./test.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

export const expectVerdict = (page, state) => expect(page.locator("#verdict")).toHaveAttribute("data-verdict", state);

/** Opens the page, with a board of tests/fixtures/boards if one is named. */
export async function openWorkbench(page, board) {
  await page.goto("workbench/");
  await page.getByRole("button", { name: "Add petal" }).waitFor();
  if (board) {
    await chooseFile(page, `tests/fixtures/boards/${board}.json`);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
}

export async function chooseFile(page, file) {
  await press(page, "Open");
  await press(page, "File or link");
  await page.getByLabel("Choose a level file").setInputFiles(file);
}

/** The level of the latest draft in storage. */
export const savedLevel = (page) =>
  page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("pinbloom:workbench:draft:"));
    const drafts = keys.map((key) => JSON.parse(localStorage[key]).data);
    return drafts.sort((a, b) => b.saved_at - a.saved_at)[0].level;
  });

/** Where a point of the field is on the screen. */
export const onScreen = (page, { x, y }) =>
  page.locator("#surface").evaluate(
    (surface, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(surface.getScreenCTM());
      return { x: point.x, y: point.y };
    },
    [x, y],
  );

export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

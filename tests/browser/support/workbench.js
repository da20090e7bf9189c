// Drives the Workbench as a designer does.
import { chooseFile, onScreen, press } from "../../../scripts/lib/workbench-driver.js";
import { expect } from "./test.js";

export { chooseFile, onScreen, press };

export const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

export const expectVerdict = (page, state) => expect(page.locator("#verdict")).toHaveAttribute("data-verdict", state);

/** Opens the page, with a board of tests/fixtures/boards if one is named. */
export async function openWorkbench(page, board) {
  await page.goto("workbench/");
  await page.getByRole("button", { name: "Add broad petal" }).waitFor();
  if (board) {
    await chooseFile(page, `tests/fixtures/boards/${board}.json`);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
}

/** The level of the latest draft in storage. */
export const savedLevel = (page) =>
  page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("pinbloom:workbench:draft:"));
    const drafts = keys.map((key) => JSON.parse(localStorage[key]).data);
    return drafts.sort((a, b) => b.saved_at - a.saved_at)[0].level;
  });

export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

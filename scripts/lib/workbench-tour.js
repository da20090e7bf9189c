// The steps of docs/workbench.md, for its pictures.
import { chooseFile, onScreen, press, rated } from "./workbench-driver.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {(name: string) => Promise<unknown>} shoot */
export async function workbenchTour(page, shoot) {
  await page.goto("workbench/");
  for (const shape of ["broad petal", "long leaf", "sunny heart"]) await press(page, `Add ${shape}`);
  await rated(page);
  await shoot("editor");

  await page.locator("#surface .screw").last().hover({ force: true });
  await page.mouse.down();
  const outside = await onScreen(page, { x: 280, y: 304 });
  await page.mouse.move(outside.x, outside.y, { steps: 4 });
  await page.mouse.up();
  await page.locator("[data-verdict=faulty]").waitFor();
  await shoot("fault");

  await press(page, "Undo");
  await rated(page);
  await press(page, "Share");
  await page.getByRole("img", { name: "QR code of the link" }).waitFor();
  await shoot("share");

  await page.keyboard.press("Escape");
  await chooseFile(page, "tests/fixtures/boards/conservatory.json");
  await rated(page);
  await press(page, "Step through a solution");
  for (let move = 0; move < 7; move++) await press(page, "Next move");
  await shoot("solution");
}

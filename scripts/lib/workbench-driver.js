// Drives the Workbench as a designer does, for tests, pictures and benchmarks.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{x: number, y: number}} Point */

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** @param {Page} page @param {Parameters<import("@playwright/test").Locator["setInputFiles"]>[0]} file */
export async function chooseFile(page, file) {
  await press(page, "Open");
  await press(page, "File or link");
  await page.getByLabel("Choose a level file").setInputFiles(file);
}

/** Waits for the board's rating, with no dialog over it. @param {Page} page */
export const rated = (page) => page.locator("#app:not(:has(dialog)) [data-rated]").waitFor();

/** Where a point of the field is on the screen. @param {Page} page @param {Point} point @returns {Promise<Point>} */
export const onScreen = (page, { x, y }) =>
  page.locator("#surface").evaluate(
    (/** @type {SVGSVGElement} */ surface, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(surface.getScreenCTM() ?? undefined);
      return { x: point.x, y: point.y };
    },
    [x, y],
  );

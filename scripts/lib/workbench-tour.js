// The steps of docs/workbench.md, for its pictures.

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {(name: string) => Promise<unknown>} shoot */
export async function workbenchTour(page, shoot) {
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const rated = () => page.locator("#app:not(:has(dialog)) [data-rated]").waitFor();
  /** @param {number} x @param {number} y */
  const pointAt = async (x, y) => {
    const place = await page.locator("#surface").evaluate(
      (surface, point) => {
        const matrix = /** @type {SVGSVGElement} */ (surface).getScreenCTM() ?? undefined;
        return DOMPoint.fromPoint(point).matrixTransform(matrix).toJSON();
      },
      { x, y },
    );
    await page.mouse.move(place.x, place.y, { steps: 4 });
  };

  await page.goto("workbench/");
  for (const shape of ["petal", "leaf", "stem"]) await press(`Add ${shape}`);
  await rated();
  await shoot("editor");

  await page.locator("#surface .screw").last().hover({ force: true });
  await page.mouse.down();
  await pointAt(280, 304);
  await page.mouse.up();
  await page.locator("[data-verdict=faulty]").waitFor();
  await shoot("fault");

  await press("Undo");
  await rated();
  await press("Share");
  await page.getByRole("img", { name: "QR code of the link" }).waitFor();
  await shoot("share");

  await page.keyboard.press("Escape");
  await press("Open");
  await press("File or link");
  await page.getByLabel("Choose a level file").setInputFiles("tests/fixtures/boards/conservatory.json");
  await rated();
  await press("Step through a solution");
  for (let move = 0; move < 7; move++) await press("Next move");
  await shoot("solution");
}

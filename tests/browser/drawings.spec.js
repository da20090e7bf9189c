// From an artist's file, through the Workbench, to a board that is solved by taps.
import { chooseFile } from "../../scripts/lib/workbench-driver.js";
import { reach, release } from "../../scripts/lib/driver.js";
import { command } from "./support/command.js";
import { expect, expectAccessible, test } from "./support/test.js";
import { LAPTOP, expectVerdict, openWorkbench, savedLevel } from "./support/workbench.js";

const drawing = (tool) => `tests/fixtures/drawings/${tool}.svg`;
const imported = (tool) => command(["import", drawing(tool), "--tier", "sprout"]);

for (const tool of ["figma", "inkscape", "illustrator"]) {
  test(`${tool}'s drawing is played from its link in its own colours, and blooms into them`, async ({ page }) => {
    const json = imported(tool);
    const { braces, certificate } = JSON.parse(json);
    await page.goto(`./${command(["link", "-"], json).trim()}`);
    await reach(page, "ready");
    const fills = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).fill));
    const wanted = braces.map(({ fill }) => `rgb(${[...Buffer.from(fill.slice(1), "hex")].join(", ")})`);
    expect(await fills(".plate .body")).toEqual(wanted);
    for (const pin of certificate.solution) await release(page, pin);
    await reach(page, "result");
    expect(await fills("#result .figure .body")).toEqual(wanted);
  });
}

test.describe(() => {
  test.use(LAPTOP);

  test("the Workbench fetches its importer only for a drawing, and makes the command's board", async ({ page }) => {
    const fetched = [];
    page.on("worker", (worker) => fetched.push(worker.url()));
    await openWorkbench(page, "sprout");
    expect(fetched.join()).not.toContain("importer");
    await chooseFile(page, drawing("illustrator"));
    await expect(page.getByRole("dialog")).toContainText("Holes were filled");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Edit the board" }).click();
    await expectVerdict(page, "solvable");
    const [{ braces, pins }, draft] = [JSON.parse(imported("illustrator")), await savedLevel(page)];
    expect(draft).toMatchObject({ braces, pins });
  });
});

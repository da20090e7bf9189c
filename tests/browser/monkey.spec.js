import { loaded, returning, snapshot, visit } from "../../scripts/lib/driver.js";
import { monkey } from "./support/monkey.js";
import { expectScreenMatchesRules } from "./support/page.js";
import { expect, test } from "./support/test.js";

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Escape", "u", "h"];
/** These erase progress on purpose, or leave the page. */
const SPARED = ["Reset", "Import", "Reload", "Export", "Kit"].map((action) => `[data-act*='"${action}"']`).join();

test("whatever a monkey does, the screen equals the rules and no solve is lost", async ({ page }) => {
  const { inputs, below, pick } = monkey();
  const solves = () => page.evaluate(() => JSON.parse(localStorage["pinbloom:progress"]).data.solves.length);
  await returning(page, { solved: 3 });
  await visit(page, "#/level/flower-8");

  async function tapOneOf(selector, times = 1) {
    const spot = await page.evaluate(
      ([selector, spared, choice]) => {
        const controls = [...document.querySelectorAll(selector)].filter(
          (each) => !each.closest("[inert]") && !each.matches(spared),
        );
        const control = controls[choice % controls.length];
        control?.scrollIntoView({ block: "nearest" });
        const box = control?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      },
      [selector, SPARED, below(1000)],
    );
    for (let tap = 0; spot && tap < times; tap++) await page.touchscreen.tap(...spot);
  }

  async function reload() {
    const before = await snapshot(page);
    await page.reload();
    await loaded(page);
    const after = await snapshot(page);
    if (before && after && before.status !== "solved") expect(after).toEqual(before);
  }

  const moves = [
    ...Array(7).fill(() => tapOneOf("[data-pin].free", 2)),
    ...Array(2).fill(() => tapOneOf("[data-pin]")),
    ...Array(5).fill(() => tapOneOf("button:not([data-pin])")),
    ...Array(3).fill(() => tapOneOf(".primary")),
    ...Array(2).fill(() => page.keyboard.press(pick(KEYS))),
    () => page.evaluate(() => history.state && history.back()),
    reload,
  ];
  let solved = await solves();
  for (let input = 0; input < inputs; input++) {
    await pick(moves)();
    await loaded(page);
    await expectScreenMatchesRules(page);
    const now = await solves();
    expect(now).toBeGreaterThanOrEqual(solved);
    solved = now;
  }
});

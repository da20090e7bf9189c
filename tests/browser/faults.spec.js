// What goes wrong in real browsers. crates/game/src/progress/tests covers every kind of damaged save.
import { CAMPAIGN, apply, loaded, pin, press, release, snapshot, solve, visit } from "../../scripts/lib/driver.js";
import { expectBoardFits, expectScreen, expectScreenMatchesRules } from "./support/page.js";
import { expect, test } from "./support/test.js";

const { solution } = CAMPAIGN[0].certificate;
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage[name]).data, `pinbloom:${key}`);

for (const [name, block] of Object.entries({
  throws: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  "is null": () => Object.defineProperty(window, "localStorage", { value: null }),
  "throws from every method": () =>
    ["getItem", "setItem", "removeItem", "key"].forEach(
      (method) =>
        (Storage.prototype[method] = () => {
          throw new Error("broken");
        }),
    ),
})) {
  test(`when storage ${name}, play goes on with a notice`, async ({ page }) => {
    await page.addInitScript(block);
    await visit(page, "");
    await expect(page.getByText("Not saving")).toBeVisible();
    await press(page, "Play");
    await release(page, solution[0]);
    await expect(page.getByText("Not saving")).toBeVisible();
    await expectBoardFits(page);
    await solve(page, { certificate: { solution: solution.slice(1) } });
    await press(page, "Shelf");
    await expect(page.getByText("1 of 20 solved")).toBeVisible();
  });
}

test("when storage fills mid-board, the last good save survives", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  await release(page, solution[0]);
  const saved = await snapshot(page);
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // Too much: try half as much.
      }
    }
  });
  await release(page, solution[1]);
  await expect(page.getByText("Not saving")).toBeVisible();
  await page.reload();
  await expectScreen(page, "resume");
  expect(await snapshot(page)).toEqual(saved);
});

test("an idle tab shows the game as another has left it", async ({ page, context }) => {
  const moves = CAMPAIGN[4].certificate.solution;
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, "#/level/flower-9");
  await apply(other, moves.slice(0, 13));
  await expect(page.getByText("Another tab played on").first()).toBeAttached();
  await expectScreenMatchesRules(page);
  await release(page, moves[13]);
  expect((await stored(other, "board:flower-9")).pins).toEqual(moves.slice(0, 14));
});

test("two tabs lose nothing from each other", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, "#/level/flower-6");
  await visit(page, "#/level/flower-1");
  await solve(page, CAMPAIGN[0]);
  await release(other, CAMPAIGN[1].certificate.solution[0]);
  await press(other, "Pause", "Settings", "Large text");
  await expect(page.locator("html")).toHaveClass(/large-text/);
  await press(page, "Next");
  await expectScreen(page, "resume");
  expect((await stored(other, "progress")).solves).toHaveLength(1);
});

test("a reload at any instant of a release, a match or the bloom is safe", async ({ page }) => {
  await page.clock.install();
  await visit(page, "#/level/flower-1");
  await page.clock.pauseAt(Date.now() + 600_000);
  for (const [index, id] of solution.entries()) {
    await pin(page, id).tap();
    await pin(page, id).tap();
    const position = await snapshot(page);
    await page.clock.runFor([0, 90, 500, 199, 1, 900][index]);
    await page.reload();
    await expectScreen(page, position.status === "solved" ? "result" : "resume");
    if (position.status === "solved") break;
    await page.getByRole("button", { name: "Resume" }).tap();
    expect(await snapshot(page)).toEqual(position);
  }
  await page.reload();
  expect((await stored(page, "progress")).solves).toEqual([{ board: "flower-1", moves: 6, seeds: 2, assisted: false }]);
});

test("hammering, cancelled animations and hours hidden leave the screen true and input working", async ({ page }) => {
  await page.clock.install();
  await visit(page, "#/level/flower-9");
  const [first, second] = CAMPAIGN[4].certificate.solution;
  await page.clock.pauseAt(Date.now() + 600_000);
  const click = (name) => page.getByRole("button", { name, exact: true }).tap({ force: true });
  const interruptions = [
    async () => {
      for (let times = 0; times < 4; times++) await click("Undo");
    },
    async () => {
      for (const name of ["Pause", "Restart", "Restart"]) await click(name);
    },
    async () => {
      await page.goBack();
      await click("Resume");
      await click("Undo");
    },
    async () => {
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
      await page.clock.fastForward("09:00:00");
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await click("Undo");
    },
  ];
  for (const interrupt of interruptions) {
    for (const id of [first, first, second, second, second]) await pin(page, id).tap();
    await expectScreen(page, "animating");
    await interrupt();
    await expectScreenMatchesRules(page);
    expect((await snapshot(page)).pins).toHaveLength(CAMPAIGN[4].pins.length);
  }
});

test("reset leaves other applications' keys and caches alone", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  await solve(page, CAMPAIGN[0]);
  await page.evaluate(() => ((localStorage["neighbour:save"] = "kept"), caches.open("neighbour")));
  await press(page, "Shelf", "Back", "Settings", "Reset", "Reset");
  await page.reload();
  await loaded(page);
  expect(await page.evaluate(async () => [{ ...localStorage }, await caches.keys()])).toEqual([
    { "neighbour:save": "kept" },
    // The game's own cache stays too: it holds the site's files, and nothing of the player's.
    expect.arrayContaining(["neighbour"]),
  ]);
});

test("nothing that moves ever catches a tap meant for a pin", async ({ page }) => {
  await visit(page, "#/level/flower-9");
  for (const id of CAMPAIGN[4].certificate.solution.slice(0, 8)) {
    await pin(page, id).tap();
    const caught = await page.evaluate((id) => {
      document.querySelector(`[data-pin="${id}"]`).click();
      const [pins, animations] = [[...document.querySelectorAll("[data-pin]")], document.getAnimations()];
      return Array.from({ length: 20 }, (_, frame) => {
        animations.forEach((animation) => (animation.currentTime = frame * 20));
        return pins.filter((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== each;
        }).length;
      });
    }, id);
    expect(caught).toEqual(Array(20).fill(0));
    await expectScreen(page, "ready");
  }
});

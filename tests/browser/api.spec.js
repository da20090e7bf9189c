// window.pinbloom.
import { readFileSync } from "node:fs";
import { CAMPAIGN, press, snapshot, visit } from "../../scripts/lib/driver.js";
import { expectScreen, expectScreenMatchesRules } from "./support/page.js";
import { expect, test } from "./support/test.js";

const fixture = (name) => readFileSync(`tests/fixtures/boards/${name}`, "utf8");

test("the recorded traces replay exactly through pinbloom.Board", async ({ page }) => {
  await visit(page, "");
  for (const { level, start, steps } of JSON.parse(fixture("traces.json"))) {
    const replayed = await page.evaluate(
      ([file, pins]) => {
        const board = new pinbloom.Board(JSON.parse(file));
        const start = board.snapshot();
        const step = (pin) => {
          try {
            return { pin, snapshot: board.apply(pin) };
          } catch (error) {
            return { pin, refused: error instanceof Error && error.code };
          }
        };
        return { start, steps: pins.map(step), restarted: board.restart(), undone: board.undo() };
      },
      [fixture(level), steps.map((step) => step.pin)],
    );
    expect(JSON.stringify(replayed)).toBe(JSON.stringify({ start, steps, restarted: start, undone: start }));
  }
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("Board solves, and names the cause of whatever it refuses", async ({ page }) => {
  await visit(page, "");
  const results = await page.evaluate(
    ([canopy, unsolvable]) => {
      const thrown = (attempt) => {
        try {
          return void attempt();
        } catch (error) {
          return `${error.code}: ${error.message}`;
        }
      };
      const board = new pinbloom.Board(canopy);
      const misplaced = JSON.parse(canopy);
      misplaced.braces[0].sockets[0].y = 3;
      const circular = {};
      circular.self = circular;
      return {
        pins: [65538, 2.5, -1, NaN, "2", null].map((pin) => thrown(() => board.apply(pin))),
        levels: [misplaced, "{", undefined, circular, " ".repeat(300_000)].map((level) =>
          thrown(() => new pinbloom.Board(level)),
        ),
        unsolvable: new pinbloom.Board(unsolvable).solve(),
        solved: board
          .solve()
          .map((pin) => board.apply(pin))
          .at(-1).status,
      };
    },
    [fixture("canopy.json"), fixture("unsolvable.json")],
  );
  expect(results).toEqual({
    pins: Array(6).fill(expect.stringMatching(/^no-such-pin/)),
    levels: [/pin 1 must be/, /line 1/, /JSON object/, /JSON object/, /256 KiB/].map((cause) =>
      expect.stringMatching(cause),
    ),
    unsolvable: null,
    solved: "solved",
  });
});

test("apply and undo act on the board on screen, saved and drawn at once", async ({ page }) => {
  await visit(page, "");
  expect(await snapshot(page)).toBeNull();
  await press(page, "Play");
  const start = await snapshot(page);
  const [first] = CAMPAIGN[0].certificate.solution;
  const seen = await page.evaluate(
    (pin) => [pinbloom.apply(pin).pins.includes(pin), document.body.dataset.screen, Object.keys(localStorage)],
    first,
  );
  expect(seen).toEqual([false, "ready", ["pinbloom:board:flower-1"]]);
  await expectScreenMatchesRules(page);
  await expect(page.evaluate((pin) => pinbloom.apply(pin), first)).rejects.toThrow("no-such-pin");
  await press(page, "Pause");
  expect(await page.evaluate(() => pinbloom.undo())).toEqual(start);
  await expectScreen(page, "ready");
});

test("level() is the file of the board on screen", async ({ page }) => {
  await visit(page, "");
  expect(await page.evaluate(() => pinbloom.level())).toBeNull();
  await visit(page, "#/level/flower-6");
  expect(await page.evaluate(() => pinbloom.level())).toEqual(CAMPAIGN[1]);
});

test("Board names the place of a fault in a level's shape, however deep the file", async ({ page }) => {
  await visit(page, "");
  const level = JSON.parse(fixture("canopy.json"));
  const faulty = [
    { ...level, pins: [level.pins[0], { ...level.pins[1], color: "teal" }] },
    { ...level, braces: [{ ...level.braces[0], z: "top" }] },
    { ...level, trays: undefined },
    "[".repeat(2000) + "]".repeat(2000),
    "{",
  ];
  const refusal = (file) => {
    try {
      new pinbloom.Board(file);
    } catch (error) {
      return `${error.code}: ${error.message}`;
    }
  };
  const causes = [
    /unknown variant `teal`.* at pins.1.color/,
    /whole number at braces.0.z/,
    /missing field `trays`/,
    /recursion/,
    /JSON/,
  ];
  for (const [index, file] of faulty.entries()) {
    expect(await page.evaluate(refusal, file)).toMatch(new RegExp(`^invalid-level: .*${causes[index].source}`));
  }
});

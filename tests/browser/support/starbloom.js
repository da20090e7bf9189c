// Ways to set up, touch and read a Starbloom page.
import { readFileSync } from "node:fs";

export const LEVELS = JSON.parse(
  readFileSync(new URL("../../../crates/starbloom/src/game/levels.json", import.meta.url), "utf8"),
);
const COLORS = { r: "poppy", y: "marigold", b: "cornflower", g: "mint", p: "plum", w: "pearl" };
const SPECIALS = { "-": "row", "|": "column", "*": "burst", "@": "prism" };
/** Its objectives are far off, so that no one move ends a test's game. */
const LONG_LEVEL = 21;

/** @typedef {import("@playwright/test").Page} Page @typedef {[number, number]} Cell */

/**
 * A saved game on a board with no move of its own and no poppies, apart from the charms given.
 * @param {Record<string, string>} charms From `"row,column"` to a colour's letter, a special's mark, or both.
 */
export function arranged(charms, { movesLeft = 20, seed = 1 } = {}) {
  const grid = Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 6 }, (_, column) => {
      const marks = charms[`${row},${column}`] ?? "ybgpw"[(2 * row + column) % 5];
      const named = (/** @type {Record<string, string>} */ names) =>
        [...marks].map((mark) => names[mark]).find(Boolean);
      return { id: row * 6 + column + 1, color: named(COLORS) ?? null, special: named(SPECIALS) ?? null };
    }),
  );
  const board = { seed, colors: 5, turns: 0, next_id: 43, grid, blight: grid.map((row) => row.map(() => 0)) };
  return { board, score: 0, moves_left: movesLeft, gathered: [0, 0, 0, 0, 0, 0] };
}

/** Poppies at these cells. @param {...string} cells */
export const poppies = (...cells) => Object.fromEntries(cells.map((cell) => [cell, "r"]));

/** Poppies that line up when the one at 2,2 moves down. */
export const THREE = poppies("2,2", "3,0", "3,1");

/** @param {Page} page */
export const dropIn = (page) => page.evaluate(() => window.starbloom.swap([2, 2], [3, 2]));

/** Plays a level's recorded win, and returns whether every swap was valid. @param {Page} page @param {{win: string}} level */
export const replayWin = (page, { win }) =>
  page.evaluate((win) => win.split(" ").every(([a, b, c, d]) => window.starbloom.swap([+a, +b], [+c, +d])), win);

/** @param {Page} page @param {string} name */
export const button = (page, name) => page.getByRole("button", { name });

/** Progress with three stars at each of the first levels. @param {number} levels */
export const progress = (levels) => ({
  records: Array.from({ length: levels }, (_, index) => ({ level: index + 1, stars: 3, score: 9000 })),
  spent: [0, 0, 0],
});

let openings = 0;

/** Loads the page with these records in storage. @param {Page} page @param {Record<string, unknown>} records */
export async function open(page, link = "", records = {}, base = "") {
  const token = `seeded-${++openings}`;
  await page.addInitScript(
    ({ records, token }) => {
      // Once only, so that a reload finds what the game saved.
      if (!location.host || sessionStorage.getItem(token)) return;
      sessionStorage.setItem(token, "yes");
      for (const [key, data] of Object.entries(records))
        localStorage.setItem(key, JSON.stringify({ version: 1, data }));
    },
    { records, token },
  );
  await page.goto("about:blank");
  await page.goto(`${base}starbloom/index.html${link}`);
  await started(page);
}

/** @param {Page} page @param {object} game @param {Record<string, unknown>} records */
export const openGame = (page, game, records = {}, base = "") =>
  open(page, `#/play/${LONG_LEVEL}`, { [`starbloom:game:${LONG_LEVEL}`]: game, ...records }, base);

/** @param {Page} page */
export const started = (page) => page.waitForFunction(() => "starbloom" in window);

/** @param {Page} page */
export const snapshot = (page) => page.evaluate(() => window.starbloom.snapshot());

/**
 * Takes over the timer that ends each beat, so that a test steps through a turn and never waits for one.
 * Call before opening the page. `freeze` also holds the board's animations at their start, to be wound by hand.
 * @param {Page} page
 */
export async function holdBeats(page, { freeze = false } = {}) {
  if (freeze) {
    await page.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(".table * { animation-play-state: paused !important }");
      document.adoptedStyleSheets = [sheet];
      Animation.prototype.play = Animation.prototype.pause;
    });
  }
  await page.addInitScript(() => {
    const [set, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
    /** @type {Map<number, () => void>} */
    const held = new Map();
    let issued = 0;
    Object.assign(window, {
      setTimeout(/** @type {() => void} */ callback, /** @type {number} */ millis, /** @type {unknown[]} */ ...rest) {
        if (!new Error().stack?.includes("wasm")) return set(callback, millis, ...rest);
        held.set(--issued, callback);
        Object.assign(window, { beatMillis: millis });
        return issued;
      },
      clearTimeout: (/** @type {number} */ id) => held.delete(id) || clear(id),
      endBeat() {
        const due = [...held.values()];
        held.clear();
        due.forEach((callback) => callback());
        return due.length > 0;
      },
    });
  });
}

/** Ends beats until the board is in this phase, or none is left. Returns the phases passed. @param {Page} page */
export const runTo = (page, wanted = "rest") =>
  page.evaluate((wanted) => {
    const phase = () => document.getElementById("board")?.dataset.phase;
    const passed = [phase()];
    while (phase() !== wanted && Reflect.get(window, "endBeat")()) passed.push(phase());
    return passed;
  }, wanted);

/** @param {Page} page @param {Cell} cell */
export const centre = (page, cell) =>
  page.evaluate((cell) => {
    const { x, y, width, height } =
      document.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect() ?? new DOMRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, cell);

/**
 * A real mouse or finger.
 * @param {Page} page @param {string} kind `mouse` or `touch`
 */
export async function hand(page, kind) {
  const session = await page.context().newCDPSession(page);
  /** @typedef {{x: number, y: number, id?: number}} Point */
  /** @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type @param {Point[]} touchPoints */
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const mouse = kind === "mouse";
  /** @param {Point} at */
  const move = (at) => (mouse ? page.mouse.move(at.x, at.y) : touch("touchMove", at));
  /** @param {Point} at */
  const press = (at) => (mouse ? move(at).then(() => page.mouse.down()) : touch("touchStart", at));
  const release = () => (mouse ? page.mouse.up() : touch("touchEnd"));
  return {
    touch,
    press,
    move,
    release,
    /** @param {Cell} cell */
    async tap(cell) {
      await press(await centre(page, cell));
      await release();
    },
    /** @param {Cell} from @param {Cell} to */
    async drag(from, to) {
      await press(await centre(page, from));
      await move(await centre(page, to));
      await release();
    },
  };
}

/** What a player sees, in the shape of a snapshot: read from where the pictures are. @param {Page} page */
export const seen = (page) =>
  page.evaluate(() => {
    const middle = (/** @type {Element} */ element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const charms = [...document.querySelectorAll(".charm")].map((charm) => {
      const painted = getComputedStyle(charm).backgroundImage;
      const named = (/** @type {string} */ kind) => painted.match(`/${kind}-(\\w+)`)?.[1] ?? null;
      const data = { id: Number(charm.id.slice("charm-".length)), color: named("charm"), special: named("special") };
      return { at: middle(charm), data };
    });
    const cells = [...document.querySelectorAll("[data-cell]")].map((cell) => {
      const { x, y } = middle(cell);
      const here = charms.filter(({ at }) => Math.hypot(at.x - x, at.y - y) < 1).map(({ data }) => data);
      return here.length === 1 ? here[0] : here;
    });
    const count = (/** @type {string} */ id) => Number(document.getElementById(id)?.textContent?.replace(",", ""));
    const grid = Array.from({ length: 7 }, (_, row) => cells.slice(row * 6, row * 6 + 6));
    // With no moves left the board shows only for an ability that may yet rescue it.
    return { status: count("moves") ? "playing" : "lost", score: count("points"), movesLeft: count("moves"), grid };
  });

/** The markup of each layer in use, whichever element holds it. @param {Page} page */
export const layers = (page) =>
  page.locator("#board > [data-keep] > [class]").evaluateAll((all) =>
    all
      .map((layer) => {
        const attributes = ["id", "class", "style"].map((name) => layer.getAttribute(name));
        const tracks = layer.getAnimations().filter((animation) => !(animation instanceof CSSAnimation));
        return [layer.parentElement?.id, ...attributes, layer.innerHTML, tracks.length].join(" | ");
      })
      .sort(),
  );

/** The first valid swap on a snapshot's grid. @param {import("../../../www/starbloom/starbloom").Charm[][]} grid @returns {[Cell, Cell]} */
export function validSwap(grid) {
  const linesUp = (/** @type {(string | null)[][]} */ colors) =>
    colors.some((line, row) =>
      line.some(
        (color, column) =>
          color &&
          ([1, 2].every((step) => line[column + step] === color) ||
            [1, 2].every((step) => colors[row + step]?.[column] === color)),
      ),
    );
  for (let index = 0; index < 84; index++) {
    const [row, column] = [Math.floor(index / 12), (index >> 1) % 6];
    const [toRow, toColumn] = index % 2 ? [row + 1, column] : [row, column + 1];
    const [a, b] = [grid[row][column], grid[toRow]?.[toColumn]];
    if (!b) continue;
    const colors = grid.map((line) => line.map((charm) => (charm === a ? b : charm === b ? a : charm).color));
    // prettier-ignore
    if (!a.color || !b.color || (a.special && b.special) || linesUp(colors)) return [[row, column], [toRow, toColumn]];
  }
  throw new Error("The board has no valid swap");
}

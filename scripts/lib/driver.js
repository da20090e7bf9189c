// Plays the built game through Playwright, for tests, screenshots and benchmarks.
import { readFileSync, readdirSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{id: string, tier: string, automaton: string, pins: {id: number, color: string}[], certificate: {solution: number[]}}} Level */

/** @param {boolean} retired @returns {Level[]} */
const bundled = (retired) =>
  readdirSync("levels", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".json") && path.startsWith("retired") === retired)
    .sort()
    .map((path) => JSON.parse(readFileSync(`levels/${path}`, "utf8")));

/** In play order. */
export const CAMPAIGN = bundled(false);
export const RETIRED = bundled(true);

/** @param {Page} page @param {string} names One screen's name, or several with `|` between. */
export const reach = (page, names) =>
  page.waitForFunction((wanted) => wanted.includes(document.body.dataset.screen ?? ""), names.split("|"));

/** @param {Page} page */
export const loaded = (page) =>
  page.waitForFunction(() => window.pinbloom && document.body.dataset.screen !== "launch");

/** Follows a link, with or without the page already open, and waits for its screen. @param {Page} page @param {string} link */
export async function visit(page, link) {
  await page.goto(`./${link}`);
  await loaded(page);
}

/** Taps buttons in turn, each found by how its name starts. @param {Page} page @param {string[]} names */
export async function press(page, ...names) {
  for (const name of names) {
    const control = (/** @type {"button" | "switch"} */ role) => page.getByRole(role, { name: new RegExp(`^${name}`) });
    await control("button").or(control("switch")).tap();
    await loaded(page);
  }
}

/**
 * The same in any language. Each is a catalogue's key, with `:` and a value for its first placeholder; or `css=` and
 * a selector.
 * @param {Page} page @param {string[]} keys
 */
export async function choose(page, ...keys) {
  for (const [key, value] of keys.map((each) => (each.startsWith("css=") ? [each] : each.split(":")))) {
    await (key.startsWith("css=") ? page.locator(key) : await controlFor(page, key, value)).first().tap();
    await page.waitForFunction(() => ![undefined, "launch"].includes(document.body.dataset.screen));
  }
}

/** @param {Page} page @param {string} key */
async function controlFor(page, key, value = ".*") {
  const sentence = await (await page.waitForFunction((key) => window.launch.speech.words[key], key)).jsonValue();
  const escaped = sentence.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s");
  const start = `^${escaped.replace(/{{\w+}}/, value).replace(/{{\w+}}/g, ".*")}`;
  const [begun, whole] = [start, `${start}$`].map((name) => page.getByRole("button", { name: new RegExp(name) }));
  await begun.first().waitFor();
  return (await whole.count()) ? whole : begun;
}

/** @param {Page} page @param {number} id */
export const pin = (page, id) => page.locator(`[data-pin="${id}"]`);

/** Two real taps, and the wait for the lock to end. @param {Page} page @param {number} id */
export async function release(page, id) {
  const box = await pin(page, id).boundingBox();
  if (!box) throw new Error(`pin ${id} is not on screen`);
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForFunction((gone) => !document.querySelector(`[data-pin="${gone}"], [data-screen="animating"]`), id);
}

/** @param {Page} page @param {number[]} pins */
export const apply = (page, pins) => page.evaluate((ids) => ids.forEach((id) => pinbloom.apply(id)), pins);

/** @param {Page} page */
export const snapshot = (page) => page.evaluate(() => pinbloom.snapshot());

/** Solves a board from its start through the API, and skips to the Result. @param {Page} page @param {Level} level */
export async function solve(page, level) {
  await apply(page, level.certificate.solution);
  await page.keyboard.press("Escape");
  await reach(page, "result|shelf");
}

/** Moves that jam a board from its start, mixing a tray as early as they can. @param {Page} page @param {Level} level */
export const jamLine = (page, level) =>
  page.evaluate((file) => {
    const board = new pinbloom.Board(file);
    /** @param {number} id */
    const color = (id) => file.pins.find((each) => each.id === id)?.color;
    /** @param {number} id */
    const mixes = (id) => {
      const mixed = board
        .apply(id)
        .trays.some((tray) => tray.includes(id) && tray.some((other) => color(other) !== color(id)));
      board.undo();
      return mixed;
    };
    const line = [];
    for (let now = board.snapshot(); now.status === "playing";) {
      line.push(now.legal.find(mixes) ?? board.solve()?.[0] ?? now.legal[0]);
      now = board.apply(line[line.length - 1]);
    }
    return line;
  }, level);

/**
 * Stores a player's earlier progress before the page first loads.
 * @param {Page} page @param {{solved?: number, owned?: string[], palette?: string, settings?: object}} player
 */
export function returning(page, { solved = 0, owned = [], palette = "", settings = {} }) {
  const solves = CAMPAIGN.slice(0, solved).map(({ id, pins }) => ({
    board: id,
    moves: pins.length,
    seeds: pins.length / 3,
    assisted: false,
  }));
  const records = { "pinbloom:progress": { solves, owned, palette, put_away: [] }, "pinbloom:settings": settings };
  return page.addInitScript((entries) => {
    for (const [key, data] of location.host ? entries : []) localStorage[key] ??= JSON.stringify({ version: 1, data });
  }, Object.entries(records));
}

/**
 * Waits until every animation that ends has ended, or holds its last pose. It looks for three frames running, since
 * the scenery follows a tap's own.
 * @param {Page} page
 */
export const stillness = (page) =>
  page.waitForFunction(
    (still) => {
      const moves = (/** @type {Animation} */ each) => {
        const { iterations, easing = "", progress } = each.effect?.getComputedTiming() ?? {};
        const isHeld = Number(progress) + 1e-6 >= Number(/([\d.]+) 100%\)$/.exec(easing)?.[1]);
        return each.playState === "running" && iterations !== Infinity && !isHeld;
      };
      still.frames = document.getAnimations().some(moves) ? 0 : still.frames + 1;
      return still.frames > 3;
    },
    { frames: 0 },
  );

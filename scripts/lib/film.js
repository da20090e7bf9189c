// Plays the end of a board by real taps on a stopped clock, so that every frame shows its exact time.
import { apply, pin, reach, returning, stillness, visit } from "./driver.js";

/** @typedef {import("@playwright/test").Page} Page */

export const FPS = 30;
export const FRAMES = 5 * FPS;
const PINS = 5;
/** In frames. */
const [FIRST_TAP, BETWEEN_TAPS] = [9, 14];
/** The game's clock stops this long after the last tap, so that the clip ends on the bloom and not on the result. */
const LAST_TICK_MS = 1800;

/** Opens a board's link as a player who releases by one tap. @param {Page} page @param {string} link */
export async function openBoard(page, link) {
  await returning(page, { settings: { one_tap: true } });
  await page.clock.install();
  await visit(page, link);
  await reach(page, "ready");
  await page.evaluate(() => document.fonts.ready);
  await stillness(page);
}

/** Runs in the page. @param {number} millis */
function advanceAnimations(millis) {
  for (const each of document.getAnimations()) {
    if (each.playState !== "running") continue;
    const time = Number(each.currentTime) + millis;
    if (time < Number(each.effect?.getComputedTiming().endTime)) each.currentTime = time;
    else each.finish();
  }
}

/** Yields each frame's number once the page shows it. @param {Page} page With a board at its start. */
export async function* film(page) {
  const solution = await page.evaluate(() => new pinbloom.Board(pinbloom.level() ?? "").solve() ?? []);
  const last = solution.slice(-PINS);
  await apply(page, solution.slice(0, -last.length));
  await stillness(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  const lastTap = FIRST_TAP + (last.length - 1) * BETWEEN_TAPS;
  const millis = (/** @type {number} */ frame) => Math.round((frame * 1000) / FPS);
  for (let frame = 0; frame < FRAMES; frame++) {
    const next = last[(frame - FIRST_TAP) / BETWEEN_TAPS];
    const box = next === undefined ? null : await pin(page, next).boundingBox();
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    yield frame;
    const step = millis(frame + 1) - millis(frame);
    await page.evaluate(advanceAnimations, step);
    if (millis(frame - lastTap) < LAST_TICK_MS) await page.clock.runFor(step);
  }
}

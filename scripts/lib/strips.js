// Frames of a release and of a bloom, each at an exact time however slow the machine is.
import { CAMPAIGN, apply, pin, reach, stillness, visit } from "./driver.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(frame: number) => Promise<unknown>} Shoot */

/**
 * Stops the game's timers and the page's animations, acts, and shows what that started at each of the times.
 * @param {Page} page @param {() => Promise<unknown>} act @param {number[]} times @param {Shoot} shoot
 */
async function step(page, act, times, shoot) {
  await stillness(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await act();
  await page.waitForFunction(() => document.getAnimations().some(({ playState }) => playState === "running"));
  let now = 0;
  for (const [frame, time] of times.entries()) {
    await page.clock.runFor(time - now);
    await page.evaluate((millis) => document.getAnimations().forEach((each) => (each.currentTime = millis)), time);
    await shoot(frame);
    now = time;
  }
}

/** Opens a campaign board, on a clock that can be stopped. @param {Page} page @param {string} id */
async function open(page, id) {
  const level = CAMPAIGN.find((board) => board.id === id);
  if (!level) throw new Error(`the campaign has no board ${id}`);
  await page.clock.install();
  await visit(page, `#/level/${id}`);
  return level;
}

/** The first move of a board that makes a match and uncovers a pin. @param {Page} page @param {string} id @param {Shoot} shoot */
export async function releaseStrip(page, id, shoot) {
  const level = await open(page, id);
  const { solution } = level.certificate;
  const move = await page.evaluate((file) => {
    const board = new pinbloom.Board(file);
    return file.certificate.solution.findIndex((next) => {
      const [before, after] = [board.snapshot(), board.apply(next)];
      return after.seeds > before.seeds && after.legal.some((free) => !before.legal.includes(free));
    });
  }, level);
  if (move < 0) throw new Error(`no move of ${id} both makes a match and uncovers a pin`);
  await apply(page, solution.slice(0, move));
  await stillness(page);
  await pin(page, solution[move]).tap();
  await step(page, () => pin(page, solution[move]).tap({ force: true }), [40, 130, 230, 390, 560, 790], shoot);
}

/** @param {Page} page @param {string} id @param {Shoot} shoot */
export async function bloomStrip(page, id, shoot) {
  const { solution } = (await open(page, id)).certificate;
  await apply(page, solution.slice(0, -1));
  const solve = () => apply(page, solution.slice(-1)).then(() => reach(page, "bloom"));
  await step(page, solve, [40, 400, 700, 1000, 1350, 1850], shoot);
}

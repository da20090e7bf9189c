// Main-thread work in each frame of a prism-and-prism cascade, with the CPU slowed four times.
//   scripts/build starbloom && node benches/starbloom-frames.js
// Fails unless 95% of frames are within 16.7 ms.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { serveSite } from "../scripts/lib/site-server.js";
import { arranged, hand, openGame } from "../tests/browser/support/starbloom.js";

const SLOWDOWN = 4;
const BUDGET_MS = 16.7;
const TARGET_SHARE = 0.95;
/** Each seed refills the emptied board differently. */
const SEEDS = [1, 2, 3, 4, 5];

/** @typedef {{name: string, ph: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number}} TraceEvent */

/**
 * Milliseconds of the main thread's CPU time in each frame between the two marks. Chromium slows a thread by
 * making it spin, so CPU time includes the slowdown, but not time lost to other programs.
 * @param {TraceEvent[]} events @param {number} plannedMs How long the turn's beats take when nothing is late.
 */
function frameCosts(events, plannedMs) {
  const [start, end] = ["turn-start", "turn-end"].map((name) => events.find((event) => event.name === name));
  if (!start || !end) throw new Error("The trace lacks its marks");
  const main = events.filter(({ pid, tid }) => pid === start.pid && tid === start.tid).sort((a, b) => a.ts - b.ts);
  const commits = main.filter(({ name }) => name === "Commit").map(({ ts }) => ts);
  const tasks = main.filter(({ name, ts, dur = 0 }) => name === "RunTask" && ts + dur >= start.ts);
  const costs = [];
  let cost = 0;
  for (const { ts, dur = 0, tdur = 0 } of tasks) {
    cost += tdur / 1000;
    // A frame owes everything since the last one, up to and including the task that commits it.
    if (!commits.some((time) => time >= ts && time <= ts + dur)) continue;
    costs.push(cost);
    cost = 0;
    if (ts > end.ts) break;
  }
  // The compositor draws the other frames alone. They are counted from the planned length, less the frames that
  // long work displaced, so that a busy machine's late timers cannot pad the result.
  const taken = costs.reduce((frames, each) => frames + Math.max(1, Math.ceil(each / BUDGET_MS)), 0);
  return [...costs, ...Array(Math.max(0, Math.floor(plannedMs / BUDGET_MS) - taken)).fill(0)];
}

function watchTurn() {
  let planned = 0;
  const wait = window.setTimeout.bind(window);
  /** @param {() => void} callback @param {number} millis */
  const setTimeout = (callback, millis) => {
    planned += millis;
    return wait(callback, millis);
  };
  addEventListener("pointerup", () => performance.mark("turn-start"), { capture: true, once: true });
  const ended = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.body.dataset.screen === "animating") return;
      performance.mark("turn-end");
      requestAnimationFrame(() => wait(() => resolve(planned)));
    }).observe(document.body, { attributeFilter: ["data-screen"] });
  });
  Object.assign(window, { ended, setTimeout });
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {number} seed */
async function measure(browser, url, seed) {
  const page = await browser.newPage({
    viewport: { width: 375, height: 553 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await openGame(page, arranged({ "2,2": "@", "3,2": "@" }, { seed }), {}, url);
  await page.waitForLoadState("networkidle");
  const finger = await hand(page, "touch");
  // A player has pressed Play by now, which is what starts the audio.
  await page.locator(".moves").tap();
  const session = await page.context().newCDPSession(page);
  await page.evaluate(watchTurn);
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"],
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await finger.drag([2, 2], [3, 2]);
  const plannedMs = await page.evaluate(() => Reflect.get(window, "ended"));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const trace = JSON.parse((await browser.stopTracing()).toString());
  await page.close();
  return frameCosts(trace.traceEvents, plannedMs);
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
/** @type {number[]} */
const costs = [];
for (const seed of SEEDS) costs.push(...(await measure(browser, site.url, seed)));
await browser.close();
site.close();

costs.sort((a, b) => a - b);
const at = (/** @type {number} */ share) => costs[Math.ceil(costs.length * share) - 1].toFixed(1);
const within = costs.filter((cost) => cost <= BUDGET_MS).length / costs.length;
console.log(`${costs.length} frames in ${SEEDS.length} cascades, CPU slowed ${SLOWDOWN} times`);
console.log(`median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
console.log(`${(within * 100).toFixed(1)}% within ${BUDGET_MS} ms (target ${TARGET_SHARE * 100}%)`);
process.exitCode = within >= TARGET_SHARE ? 0 : 1;

// Main-thread work, read from a Chromium trace. Chromium slows a thread by making it spin, so CPU time
// includes the slowdown, but not time lost to other programs.

export const SLOWDOWN = 4;
export const FRAME_MS = 16.7;

/** @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args?: {data?: {type?: string}}}} TraceEvent */

/** @param {import("@playwright/test").Page} page @param {number} rate */
export async function slow(page, rate = SLOWDOWN) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return session;
}

/**
 * The page's main-thread events while `work` runs with the CPU slowed.
 * @param {import("@playwright/test").Page} page @param {() => Promise<unknown>} work @param {number} rate
 * @returns {Promise<TraceEvent[]>}
 */
export async function traced(page, work, rate = SLOWDOWN) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"],
  });
  const session = await slow(page, rate);
  await page.evaluate(() => performance.mark("traced"));
  await work();
  await session.detach();
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mark = events.find(({ name }) => name === "traced");
  if (!mark) throw new Error("The trace lacks its mark");
  return events
    .filter(({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts >= mark.ts)
    .sort((a, b) => a.ts - b.ts);
}

/**
 * Milliseconds of work in each frame that the main thread commits between two trace times.
 * @param {TraceEvent[]} events @param {number} start @param {number} end
 */
export function frameCosts(events, start, end) {
  const commits = events.filter(({ name }) => name === "Commit").map(({ ts }) => ts);
  const costs = [];
  let cost = 0;
  for (const { ts, dur = 0, tdur = 0 } of events.filter(
    ({ name, ts, dur = 0 }) => name === "RunTask" && ts + dur >= start,
  )) {
    cost += tdur / 1000;
    // A frame owes everything since the last one, up to and including the task that commits it.
    if (!commits.some((time) => time >= ts && time <= ts + dur)) continue;
    costs.push(cost);
    cost = 0;
    if (ts > end) break;
  }
  return costs;
}

/**
 * Adds the frames that the compositor draws alone, at no cost. They are counted from the animation's planned
 * length, less the frames that long work displaced, so that a busy machine's late timers cannot pad the result.
 * @param {number[]} costs @param {number} plannedMs
 */
export function withIdleFrames(costs, plannedMs) {
  const taken = costs.reduce((frames, each) => frames + Math.max(1, Math.ceil(each / FRAME_MS)), 0);
  return [...costs, ...Array(Math.max(0, Math.floor(plannedMs / FRAME_MS) - taken)).fill(0)];
}

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** @param {number[]} costs */
export const shareOnTime = (costs) => costs.filter((cost) => cost <= FRAME_MS).length / costs.length;

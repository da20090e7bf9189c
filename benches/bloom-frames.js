// Main-thread work in each frame of every automaton's bloom, with the CPU slowed four times.
//   scripts/build && node benches/bloom-frames.js [automaton...]
// Fails unless 95% of the slowest bloom's frames are within 16.7 ms.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { CAMPAIGN, apply, stillness, visit } from "../scripts/lib/driver.js";
import { serveSite } from "../scripts/lib/site-server.js";
import { PHONE } from "./lib/phone.js";
import { FRAME_MS, SLOWDOWN, frameCosts, percentile, shareOnTime, traced, withIdleFrames } from "./lib/trace.js";

const TARGET_SHARE = 0.95;
const BLOOM_MS = 1900;

/** Waits on a timer, which unlike polling adds nothing to the trace. @param {{pin: number, millis: number}} bloom */
function watchBloom({ pin, millis }) {
  performance.mark("bloom-start");
  pinbloom.apply(pin);
  if (!document.querySelector(".blooming .automaton")) throw new Error("The last move woke no automaton");
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** @param {import("@playwright/test").Page} page @param {import("../scripts/lib/driver.js").Level} level */
async function measure(page, { id, certificate: { solution } }) {
  await visit(page, `#/level/${id}`);
  await apply(page, solution.slice(0, -1));
  await stillness(page);
  const bloom = { pin: solution[solution.length - 1], millis: BLOOM_MS };
  const events = await traced(page, () => page.evaluate(watchBloom, bloom));
  const start = events.find(({ name }) => name === "bloom-start");
  if (!start) throw new Error("The trace lacks its mark");
  const end = start.ts + BLOOM_MS * 1000;
  // The next frame draws the Result, and is no part of the bloom.
  const during = events.filter(({ ts }) => ts < end);
  return withIdleFrames(frameCosts(during, start.ts, end), BLOOM_MS);
}

const lastBoards = new Map(CAMPAIGN.map((level) => [level.automaton, level]));
const names = process.argv.length > 2 ? process.argv.slice(2) : [...lastBoards.keys()];
const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
const page = await browser.newPage({ baseURL: site.url, ...PHONE });
const blooms = [];
for (const name of names) {
  const level = lastBoards.get(name);
  if (!level) throw new Error(`No board wakes ${name}`);
  const costs = await measure(page, level);
  const within = shareOnTime(costs);
  const at = (/** @type {number} */ share) => percentile(costs, share).toFixed(1);
  console.log(
    `${name.padEnd(16)} ${(within * 100).toFixed(1)}% of ${costs.length} frames, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`,
  );
  blooms.push({ name, within });
}
await browser.close();
site.close();

const [{ name, within }] = blooms.toSorted((a, b) => a.within - b.within);
console.log(`Slowest of ${blooms.length} blooms, CPU slowed ${SLOWDOWN} times: ${name}`);
console.log(`${(within * 100).toFixed(1)}% within ${FRAME_MS} ms (target ${TARGET_SHARE * 100}%)`);
process.exitCode = within >= TARGET_SHARE ? 0 : 1;

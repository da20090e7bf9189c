// Main-thread work in each frame of a prism-and-prism cascade, with the CPU slowed four times.
//   scripts/build starbloom && node benches/starbloom-frames.js
// Fails unless 95% of frames are within 16.7 ms.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { serveSite } from "../scripts/lib/site-server.js";
import { arranged, hand, openGame } from "../tests/browser/support/starbloom.js";
import { PHONE } from "./lib/phone.js";
import { FRAME_MS, SLOWDOWN, frameCosts, percentile, shareOnTime, traced, withIdleFrames } from "./lib/trace.js";

const TARGET_SHARE = 0.95;
/** Each seed refills the emptied board differently. */
const SEEDS = [1, 2, 3, 4, 5];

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
  const page = await browser.newPage(PHONE);
  await openGame(page, arranged({ "2,2": "@", "3,2": "@" }, { seed }), {}, url);
  await page.waitForLoadState("networkidle");
  const finger = await hand(page, "touch");
  // A player has pressed Play by now, which is what starts the audio.
  await page.locator(".moves").tap();
  await page.evaluate(watchTurn);
  let plannedMs = 0;
  const events = await traced(page, async () => {
    await finger.drag([2, 2], [3, 2]);
    plannedMs = await page.evaluate(() => Reflect.get(window, "ended"));
  });
  await page.close();
  const [start, end] = ["turn-start", "turn-end"].map((mark) => events.find(({ name }) => name === mark));
  if (!start || !end) throw new Error("The trace lacks its marks");
  return withIdleFrames(frameCosts(events, start.ts, end.ts), plannedMs);
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
/** @type {number[]} */
const costs = [];
for (const seed of SEEDS) costs.push(...(await measure(browser, site.url, seed)));
await browser.close();
site.close();

const at = (/** @type {number} */ share) => percentile(costs, share).toFixed(1);
const within = shareOnTime(costs);
console.log(`${costs.length} frames in ${SEEDS.length} cascades, CPU slowed ${SLOWDOWN} times`);
console.log(`median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
console.log(`${(within * 100).toFixed(1)}% within ${FRAME_MS} ms (target ${TARGET_SHARE * 100}%)`);
process.exitCode = within >= TARGET_SHARE ? 0 : 1;

// From a tap to the next paint, by the browser's own Event Timing, with the CPU slowed.
import { setTimeout as pause } from "node:timers/promises";
import { slow } from "./trace.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{x: number, y: number}} Place */

/** Event Timing reports nothing quicker. */
const QUICKEST_MS = 16;
/** From one tap to the next: a brisk player, who does not wait for a release to finish moving. */
const PACE_MS = 450;

/** @param {import("@playwright/test").Locator} locator @returns {Promise<Place>} */
export const placeOf = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });

/**
 * Taps by position and waits outside the page, since a driver's checks and timers would run on the slowed CPU.
 * @param {Page} page @param {Place[]} places
 * @returns {Promise<number[]>} Milliseconds for each tap, in no order.
 */
export async function timeTaps(page, places) {
  const watch = await page.evaluateHandle((durationThreshold) => {
    /** @type {Map<number, number>} */
    const slowest = new Map();
    const note = (/** @type {any} */ { interactionId, duration }) =>
      interactionId && slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
    const observer = new PerformanceObserver((list) => list.getEntries().forEach(note));
    observer.observe(/** @type {any} */ ({ type: "event", durationThreshold }));
    return () => (observer.disconnect(), [...slowest.values()]);
  }, QUICKEST_MS);
  const session = await slow(page);
  for (const { x, y } of places) {
    await page.touchscreen.tap(x, y);
    await pause(PACE_MS);
  }
  await session.detach();
  const seen = await watch.evaluate((finish) => finish());
  return [...seen, ...Array(Math.max(0, places.length - seen.length)).fill(QUICKEST_MS)];
}

/** The yardstick: an unstyled button at each place, which counts its own taps. @param {Page} page @param {Place[]} places */
export async function showPlainButtons(page, places) {
  const button = (/** @type {Place} */ { x, y }) =>
    `<button style="position:absolute;left:${x - 24}px;top:${y - 24}px;width:48px;height:48px" onclick="this.textContent++">0</button>`;
  await page.setContent(
    `<meta name="viewport" content="width=device-width, initial-scale=1">${[...new Set(places.map(button))].join("")}`,
  );
}

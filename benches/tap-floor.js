// What motion alone adds to a tap's figure: plain buttons beside one sliding square, against plain buttons at rest.
//   node benches/tap-floor.js
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { PHONE } from "./lib/phone.js";
import { showPlainButtons, timeTaps } from "./lib/taps.js";
import { percentile } from "./lib/trace.js";

const PLACES = Array.from({ length: 18 }, (_, index) => ({
  x: 50 + (index % 6) * 52,
  y: 90 + Math.floor(index / 6) * 60,
}));
const ROUNDS = 8;

function slideSquare() {
  const square = document.body.appendChild(document.createElement("div"));
  square.style.cssText = "position:absolute;top:450px;width:40px;height:40px;background:red";
  return square.animate({ transform: ["none", "translateX(300px)"] }, { duration: 1000, iterations: Infinity });
}

const browser = await chromium.launch(chromiumOptions());
const open = () => browser.newPage(PHONE);
const [stillPage, movingPage] = [await open(), await open()];
for (const page of [stillPage, movingPage]) await showPlainButtons(page, PLACES);
const slide = await movingPage.evaluateHandle(slideSquare);
/** @type {number[][]} */
const [still, moving] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  await slide.evaluate((animation) => animation.play());
  moving.push(...(await timeTaps(movingPage, PLACES)));
  await slide.evaluate((animation) => animation.pause());
  still.push(...(await timeTaps(stillPage, PLACES)));
}
await browser.close();

const [p95, yardstick] = [moving, still].map((times) => percentile(times, 0.95));
console.log(`Plain buttons beside motion, p95: ${(p95 / yardstick).toFixed(2)} times, ${p95} ms against ${yardstick}`);

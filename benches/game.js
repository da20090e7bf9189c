// The game's speed and memory in Chromium, against their targets. docs/performance.md has the methods.
//   scripts/build && node benches/game.js [cold] [tap] [release] [bloom] [advice] [memory]
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import {
  CAMPAIGN,
  apply,
  jamLine,
  pin,
  press,
  release,
  returning,
  solve,
  stillness,
  visit,
} from "../scripts/lib/driver.js";
import { serveSite } from "../scripts/lib/site-server.js";
import { FRAME_MS, frameCosts, percentile, shareOnTime, slow, traced, withIdleFrames } from "./lib/trace.js";

/** @typedef {import("@playwright/test").Page} Page */

const FULLEST = CAMPAIGN.reduce((fullest, each) => (each.pins.length > fullest.pins.length ? each : fullest));
/** From the confirming tap until a freed brace has gone, and the length of a bloom. */
const [RELEASE_MS, BLOOM_MS] = [700, 1900];

/** @param {string} figure @param {string} measured @param {string} target @param {boolean} met */
function report(figure, measured, target, met) {
  console.log(`${met ? "ok  " : "MISS"} ${figure}: ${measured} (target ${target})`);
  if (!met) process.exitCode = 1;
}

/** @param {string} figure @param {number[]} costs */
function reportFrames(figure, costs) {
  const share = shareOnTime(costs);
  const measured = `${(share * 100).toFixed(1)}% of ${costs.length} within ${FRAME_MS} ms, p95 ${percentile(costs, 0.95).toFixed(1)} ms`;
  report(figure, measured, "95%", share >= 0.95);
}

/** Waits in the page on a timer, which unlike polling adds nothing to a trace. @param {Page} page @param {number} millis */
const idle = (page, millis) => page.evaluate((wait) => new Promise((done) => setTimeout(done, wait)), millis);

/** @param {import("./lib/trace.js").TraceEvent[]} events */
const clicks = (events) => events.filter(({ name, args }) => name === "EventDispatch" && args?.data?.type === "click");

/** @type {Record<string, (open: () => Promise<Page>) => Promise<void>>} */
const BENCHMARKS = {
  async cold(open) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await open();
      const session = await slow(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 90_000,
      });
      await page.goto("./#/level/flower-1", { waitUntil: "commit" });
      const painted = () =>
        document.querySelector("[data-pin]") &&
        new Promise((done) => requestAnimationFrame(() => done(performance.now())));
      times.push(Number(await (await page.waitForFunction(painted)).jsonValue()));
      await page.close();
    }
    const median = percentile(times, 0.5);
    report("Cold link to playable board", `${Math.round(median)} ms`, "2000 ms", median <= 2000);
  },

  async tap(open) {
    const page = await open();
    await visit(page, `#/level/${FULLEST.id}`);
    const slowest = await page.evaluateHandle(() => {
      const byInteraction = new Map();
      const note = (/** @type {any} */ { interactionId, duration }) =>
        interactionId && byInteraction.set(interactionId, Math.max(duration, byInteraction.get(interactionId) ?? 0));
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(
        /** @type {any} */ ({ type: "event", durationThreshold: 16 }),
      );
      return byInteraction;
    });
    await slow(page);
    const taps = FULLEST.certificate.solution.flatMap((id) => [id, id]);
    for (const id of taps) {
      await pin(page, id).tap();
      await idle(page, 450);
    }
    // Event Timing reports nothing quicker than 16 ms.
    const seen = await slowest.evaluate((map) => [...map.values()]);
    const p95 = percentile([...seen, ...Array(Math.max(0, taps.length - seen.length)).fill(16)], 0.95);
    report("Tap to next paint, p95", `${p95} ms over ${taps.length} taps`, "100 ms", p95 <= 100);
  },

  async release(open) {
    const page = await open();
    await visit(page, `#/level/${FULLEST.id}`);
    const moves = FULLEST.certificate.solution.slice(0, -1);
    const events = await traced(page, async () => {
      for (const id of moves) {
        const box = /** @type {{x: number, y: number}} */ (await pin(page, id).boundingBox());
        for (const wait of [300, RELEASE_MS + 50]) {
          await page.touchscreen.tap(box.x + 24, box.y + 24);
          await idle(page, wait);
        }
      }
    });
    const confirming = clicks(events).filter((_, index) => index % 2);
    reportFrames(
      "Frames during a release",
      confirming.flatMap(({ ts }) => withIdleFrames(frameCosts(events, ts, ts + RELEASE_MS * 1000), RELEASE_MS)),
    );
  },

  async bloom(open) {
    const page = await open();
    /** @type {[string, number[]][]} */
    const blooms = [];
    for (const level of CAMPAIGN.filter(({ automaton }, index) => CAMPAIGN[index + 1]?.automaton !== automaton)) {
      const { solution } = level.certificate;
      await visit(page, `#/level/${level.id}`);
      await apply(page, solution.slice(0, -1));
      await stillness(page);
      const events = await traced(page, async () => {
        await apply(page, solution.slice(-1));
        await idle(page, BLOOM_MS - 100);
      });
      blooms.push([level.automaton, frameCosts(events, events[0].ts, events[0].ts + BLOOM_MS * 1000)]);
    }
    const [name, costs] = blooms.toSorted((a, b) => shareOnTime(a[1]) - shareOnTime(b[1]))[0];
    reportFrames(`Frames during the slowest of ${blooms.length} blooms (${name})`, costs);
  },

  async advice(open) {
    const page = await open();
    await visit(page, `#/level/${FULLEST.id}`);
    await release(page, FULLEST.certificate.solution[0]);
    const handlers = [];
    for (const level of CAMPAIGN.filter(({ tier }) => tier === "conservatory")) {
      await visit(page, `#/level/${level.id}`);
      await page.evaluate(() => [...Array(42)].forEach(() => pinbloom.undo()));
      const line = await jamLine(page, level);
      const events = await traced(page, async () => {
        await press(page, "Hint");
        await apply(page, line);
        await press(page, "Rewind");
      });
      handlers.push(...clicks(events).map(({ tdur = 0 }) => tdur / 1000));
    }
    console.log(
      `     Hint or Rewind with its save and redraw: median ${percentile(handlers, 0.5).toFixed(1)} ms, worst ${percentile(handlers, 1).toFixed(1)} ms`,
    );

    await slow(page);
    const { worst, positions } = await page.evaluate((levels) => {
      let [seed, worst, positions] = [1, 0, 0];
      for (const level of levels) {
        const board = new pinbloom.Board(level);
        for (let game = 0; game < 20; game++) {
          for (let { legal } = board.restart(); legal.length; positions++) {
            const time = () => {
              const start = performance.now();
              board.solve();
              return performance.now() - start;
            };
            // A second try tells a slow search from an interrupted one.
            const first = time();
            if (first > worst) worst = Math.max(worst, Math.min(first, time()));
            legal = board.apply(legal[(seed = (seed * 48271) % 2147483647) % legal.length]).legal;
          }
        }
      }
      return { worst, positions };
    }, CAMPAIGN);
    console.log(`     The search alone: worst ${worst.toFixed(1)} ms over ${positions} positions`);
    const slowest = percentile(handlers, 1);
    report("Hint or Rewind", `${slowest.toFixed(1)} ms`, "16 ms", Math.max(slowest, worst) <= 16);
  },

  async memory(open) {
    const page = await open();
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (source, imports) =>
        instantiate(source, imports).then(
          (result) => (Object.assign(window, { memory: result.instance.exports.memory }), result),
        );
    });
    await returning(page, { owned: ["full-game"] });
    const session = await page.context().newCDPSession(page);
    const readings = [];
    for (let played = 1; played <= 200; played++) {
      const level = CAMPAIGN[(played - 1) % CAMPAIGN.length];
      await visit(page, `#/level/${level.id}`);
      await solve(page, level);
      // Boards 80 and 200 are the same one, each after every board has been seen.
      if (played % 120 !== 80) continue;
      await stillness(page);
      await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      readings.push([
        await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength / 2 ** 20),
        nodes,
        jsEventListeners,
      ]);
    }
    const [early, late] = readings;
    const measured = ["MiB of wasm", "nodes", "listeners"].map(
      (unit, index) => `${+early[index].toFixed(2)} then ${+late[index].toFixed(2)} ${unit}`,
    );
    report(
      "After 80 and 200 boards",
      measured.join(", "),
      "flat, under 16 MB",
      late[0] < 16 && late.every((value, index) => value <= early[index]),
    );
  },
};

/** A copy of the site with each file gzipped beside it, as a static host would serve it. */
function compressedSite() {
  const folder = mkdtempSync(`${tmpdir()}/pinbloom-`);
  cpSync("dist", folder, { recursive: true });
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."))) {
    writeFileSync(`${folder}/${path}.gz`, gzipSync(readFileSync(`${folder}/${path}`)));
  }
  return folder;
}

const folder = compressedSite();
const [site, browser] = await Promise.all([serveSite(folder, { gzip: true }), chromium.launch(chromiumOptions())]);
const open = () =>
  browser.newPage({
    baseURL: site.url,
    viewport: { width: 375, height: 553 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
  await BENCHMARKS[name](open);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
site.close();
rmSync(folder, { recursive: true });

// The game's speed and memory in Chromium, against their targets. docs/performance.md has the methods.
//   scripts/build && node benches/game.js [cold] [tap] [help] [release] [layers] [search] [stall] [memory]
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { CAMPAIGN, apply, jamLine, pin, returning, snapshot, solve, stillness, visit } from "../scripts/lib/driver.js";
import { serveSite } from "../scripts/lib/site-server.js";
import { PHONE } from "./lib/phone.js";
import { placeOf, showPlainButtons, timeTaps } from "./lib/taps.js";
import { FRAME_MS, frameCosts, percentile, shareOnTime, slow, traced, withIdleFrames } from "./lib/trace.js";

/** @typedef {import("@playwright/test").Page} Page */

const BY_SIZE = CAMPAIGN.toSorted((a, b) => b.pins.length - a.pins.length);
const FULLEST = BY_SIZE[0];
/** From the confirming tap until a freed plate has gone. */
const RELEASE_MS = 800;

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

/** @param {string} figure @param {number[]} times @param {number[]} plain @param {number} limit */
function compareTaps(figure, times, plain, limit) {
  const [p95, yardstick] = [times, plain].map((each) => percentile(each, 0.95));
  const detail = (/** @type {number[]} */ each) =>
    `${percentile(each, 0.95)} ms (median ${percentile(each, 0.5)}, ${each.length} taps)`;
  const measured = `${(p95 / yardstick).toFixed(2)} times plain buttons: ${detail(times)} against ${detail(plain)}`;
  report(`${figure} to next paint, p95`, measured, `${limit} times`, p95 <= yardstick * limit);
}

/** @param {import("./lib/trace.js").TraceEvent[]} events */
const clicks = (events) => events.filter(({ name, args }) => name === "EventDispatch" && args?.data?.type === "click");

/** @type {Record<string, (open: (options?: object) => Promise<Page>) => Promise<void>>} */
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
      // The page times itself, since a driver's polling would run on the slowed CPU.
      await page.addInitScript(() => {
        const playable = new Promise((done) => {
          const check = () =>
            document.querySelector("[data-pin]") && requestAnimationFrame(() => done(performance.now()));
          new MutationObserver(check).observe(document, { subtree: true, childList: true });
        });
        Object.assign(window, { playable });
      });
      await page.goto("./#/level/flower-1", { waitUntil: "commit" });
      times.push(await page.evaluate(() => Reflect.get(window, "playable")));
      await page.close();
    }
    const median = percentile(times, 0.5);
    report("Cold link to playable board", `${Math.round(median)} ms`, "2000 ms", median <= 2000);
  },

  async tap(open) {
    /** @type {number[][]} */
    const [game, plain] = [[], []];
    const [page, plainPage] = [await open(), await open()];
    // The two take turns, so that both meet the same machine.
    for (const level of BY_SIZE.slice(0, 3)) {
      await visit(page, `#/level/${level.id}`);
      const places = await Promise.all(level.certificate.solution.map((id) => placeOf(pin(page, id))));
      await showPlainButtons(plainPage, places);
      for (let move = 0; move < places.length; move += 9) {
        const taps = places.slice(move, move + 9).flatMap((place) => [place, place]);
        game.push(...(await timeTaps(page, taps)));
        await stillness(page);
        plain.push(...(await timeTaps(plainPage, taps)));
      }
    }
    compareTaps("Tap", game, plain, 1.75);
  },

  async help(open) {
    /** @type {Record<string, number[]>} */
    const { plain, ...game } = { plain: [], Hint: [], Undo: [], Rewind: [] };
    const [page, plainPage] = [await open(), await open()];
    for (const level of CAMPAIGN.filter(({ tier }) => tier === "conservatory")) {
      await visit(page, `#/level/${level.id}`);
      /** @type {import("./lib/taps.js").Place[]} */
      const places = [];
      const tap = async (/** @type {string[]} */ ...names) => {
        for (const name of names) {
          await stillness(page);
          places.push(await placeOf(page.getByRole("button", { name })));
          game[name].push(...(await timeTaps(page, places.slice(-1))));
        }
      };
      await tap("Hint");
      await apply(page, await jamLine(page, level));
      await tap("Undo", "Rewind", "Hint");
      await apply(page, (await snapshot(page))?.legal.slice(0, 1) ?? []);
      await tap("Undo");
      await stillness(page);
      await showPlainButtons(plainPage, places);
      plain.push(...(await timeTaps(plainPage, places)));
    }
    for (const [name, times] of Object.entries(game)) compareTaps(name, times, plain, 2.5);
  },

  async release(open) {
    const page = await open();
    await visit(page, `#/level/${FULLEST.id}`);
    const moves = FULLEST.certificate.solution.slice(0, -1);
    const places = await Promise.all(moves.map((id) => placeOf(pin(page, id))));
    const events = await traced(page, async () => {
      for (const { x, y } of places) {
        for (const wait of [300, RELEASE_MS + 50]) {
          await page.touchscreen.tap(x, y);
          await pause(wait);
        }
      }
    });
    const confirming = clicks(events).filter((_, index) => index % 2);
    reportFrames(
      "Frames during a release",
      confirming.flatMap(({ ts: start }) => {
        const end = start + RELEASE_MS * 1000;
        // A later frame is the next tap's.
        return withIdleFrames(
          frameCosts(
            events.filter(({ ts }) => ts < end),
            start,
            end,
          ),
          RELEASE_MS,
        );
      }),
    );
  },

  async layers(open) {
    const density = 3;
    const page = await open({ viewport: { width: 430, height: 932 }, deviceScaleFactor: density });
    const session = await page.context().newCDPSession(page);
    let peak = { bytes: 0, count: 0 };
    session.on("LayerTree.layerTreeDidChange", ({ layers = [] }) => {
      const drawn = layers.filter(({ drawsContent }) => drawsContent);
      const bytes = drawn.reduce((sum, { width, height }) => sum + width * height * density ** 2 * 4, 0);
      if (bytes > peak.bytes) peak = { bytes, count: drawn.length };
    });
    await visit(page, `#/level/${FULLEST.id}`);
    await session.send("LayerTree.enable");
    for (const id of FULLEST.certificate.solution.slice(0, -1)) {
      await pin(page, id).tap();
      await stillness(page);
      await pin(page, id).tap();
      await stillness(page);
    }
    const measured = `${(peak.bytes / 1e6).toFixed(0)} MB in ${peak.count} layers`;
    report("Layer memory at its peak", measured, "100 MB", peak.count > 0 && peak.bytes < 100e6);
  },

  async search(open) {
    const page = await open();
    await visit(page, `#/level/${FULLEST.id}`);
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
    report("The solver in the page", `worst ${worst.toFixed(1)} ms over ${positions} positions`, "16 ms", worst <= 16);
  },

  async stall(open) {
    const link = readFileSync("tests/fixtures/boards/undecidable-link.txt", "utf8").trim();
    for (const [figure, route, answer] of [
      ["a link", link, "cannot be played"],
      ["a Hint", link.replace("#/board/", "#/draft/"), "Undecided"],
    ]) {
      const page = await open();
      await visit(page, "");
      const search = async () => {
        await page.evaluate((hash) => (location.hash = hash), route);
        if (route !== link) await page.getByRole("button", { name: "Hint" }).tap();
        await page.getByText(answer).first().waitFor({ timeout: 300_000 });
      };
      const events = await traced(page, search, 1);
      const slices = events.filter(({ name }) => name === "TimerFire").map(({ tdur = 0 }) => tdur / 1000);
      const worst = Math.max(...slices);
      const measured = `${worst.toFixed(0)} ms at worst, median ${percentile(slices, 0.5).toFixed(1)}, of ${slices.length}`;
      report(
        `One slice of a search that exhausts the solver, at full speed, for ${figure}`,
        measured,
        "50 ms",
        worst <= 50,
      );
    }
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
const open = (options = {}) => browser.newPage({ baseURL: site.url, ...PHONE, ...options });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
  await BENCHMARKS[name](open);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
site.close();
rmSync(folder, { recursive: true });

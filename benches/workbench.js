// Times the Workbench on Conservatory boards in Chromium, from an edit to its verdict and rating on
// the page. Processor time is given too, since a busy machine stretches only the clock.
// Needs a release site: scripts/build && node benches/workbench.js [LEVEL...]
import { readFileSync, readdirSync } from "node:fs";
import { loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { serveSite } from "../scripts/lib/site-server.js";
import { chooseFile, rated } from "../scripts/lib/workbench-driver.js";

/** Each between two marks, with its target in milliseconds. */
const MEASURES = [
  { start: "edit", end: "verdict", target: 50 },
  { start: "edit", end: "rating", target: 500 },
  { start: "step", end: "drag step" },
];
const EDITS = 5;
const DRAG_STEPS = 20;

function conservatoryBoards() {
  const bundled = readdirSync("levels", { recursive: true, encoding: "utf8" }).map((path) => `levels/${path}`);
  const isConservatory = (/** @type {string} */ path) =>
    path.endsWith(".json") &&
    !path.includes("retired") &&
    JSON.parse(readFileSync(path, "utf8")).tier === "conservatory";
  return ["tests/fixtures/boards/conservatory.json", ...bundled.sort()].filter(isConservatory);
}

/**
 * Runs in the page. Takes the top brace away and balances the rest, then times the Undo that brings the
 * board back: an edit that redraws it, and solves and rates it afresh.
 */
async function editAndUndo() {
  /** @param {string} selector @param {string} mark */
  const appears = (selector, mark) =>
    new Promise((done) => {
      const look = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        done(console.timeStamp(mark));
      };
      const observer = new MutationObserver(look);
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      look();
    });
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  /** @param {string} key */
  const press = (key, ctrlKey = false) => document.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey }));
  for (const key of ["Escape", "n", "Delete", "b"]) press(key);

  while (document.querySelector("[aria-label=Undo]:enabled")) {
    await appears(".findings:not(:has(progress))", "idle");
    await painted();
    console.timeStamp("edit");
    press("z", true);
  }
  if (!document.querySelector("[data-verdict=working]")) throw new Error("The edit asked for no new verdict.");
  await Promise.all([appears("[data-verdict=solvable]", "verdict"), appears("[data-rated]", "rating")]);
}

/** Drags the top brace. @param {import("@playwright/test").Page} page */
async function drag(page) {
  const box = await page.locator('#surface [data-part^="plate-"]').last().boundingBox();
  if (!box) throw new Error("The board has no brace on screen.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 60, { steps: DRAG_STEPS });
  await page.mouse.up();
}

function markDragSteps() {
  addEventListener("pointermove", (event) => event.buttons && console.timeStamp("step"), true);
  addEventListener("pointermove", (event) => event.buttons && console.timeStamp("drag step"));
}

/**
 * Microseconds: `ts` on the clock, `tts` and `tdur` on the thread's own processor time.
 * @typedef {{name: string, tid: number, ts: number, tts: number, tdur?: number, args: {name?: string, data?: {message?: string}}}} Traced
 */

/** Milliseconds to each `end` mark from the last `start` before it. @param {Traced[]} trace @param {string} start @param {string} end */
function spans(trace, start, end) {
  const marks = (/** @type {string} */ name) => trace.filter((event) => event.args?.data?.message === name);
  const workers = trace.filter((event) => event.args?.name === "DedicatedWorker thread").map((event) => event.tid);
  return marks(end).map((to) => {
    const from = marks(start).findLast((mark) => mark.ts <= to.ts) ?? to;
    const tasks = trace.filter(
      ({ name, tid, ts }) => name === "RunTask" && workers.includes(tid) && ts >= from.ts && ts <= to.ts,
    );
    // The rating's worker has already begun when the verdict is drawn.
    const awaited = end === "verdict" ? tasks.filter(({ tid }) => tid === tasks[0].tid) : tasks;
    const worked = awaited.reduce((sum, task) => sum + (task.tdur ?? 0), 0);
    return { clock: (to.ts - from.ts) / 1000, processor: (to.tts - from.tts + worked) / 1000 };
  });
}

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
const boards = process.argv.length > 2 ? process.argv.slice(2) : conservatoryBoards();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
await page.addInitScript(markDragSteps);
await page.goto(`${site.url}workbench/`);
await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
for (const board of boards) {
  await chooseFile(page, board);
  await rated(page);
  for (let edit = 0; edit < EDITS; edit++) await page.evaluate(editAndUndo);
  await drag(page);
}
/** @type {Traced[]} */
const trace = JSON.parse(String(await browser.stopTracing())).traceEvents;
trace.sort((a, b) => a.ts - b.ts);
await browser.close();
site.close();

console.log(`${boards.length} boards, ${EDITS} edits each, in milliseconds; load average ${loadavg()[0].toFixed(1)}`);
for (const { start, end, target } of MEASURES) {
  const measured = spans(trace, start, end);
  for (const kind of /** @type {const} */ (["clock", "processor"])) {
    const times = measured.map((span) => span[kind]).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times[times.length - 1]].map((time) => time.toFixed(1));
    const within = target && times.filter((time) => time <= target).length;
    console.log(
      `${end}, ${kind}: median ${median}, worst ${worst}${target ? `; ${within} of ${times.length} within ${target}` : ""}`,
    );
    if (target && within !== times.length) process.exitCode = 1;
  }
}

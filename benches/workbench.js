// Times the Workbench on Conservatory boards in Chromium, from an edit to its verdict and rating on
// the page. Needs a release site: scripts/build && node benches/workbench.js [LEVEL...]
import { readFileSync, readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/chromium.js";
import { serveSite } from "../scripts/lib/site-server.js";

const TARGETS_MS = { verdict: 50, rating: 500 };
const EDITS = 5;
const DRAG_STEPS = 20;

function conservatoryBoards() {
  const bundled = readdirSync("levels", { recursive: true, encoding: "utf8" }).map((path) => `levels/${path}`);
  const isConservatory = (/** @type {string} */ path) =>
    path.endsWith(".json") && JSON.parse(readFileSync(path, "utf8")).tier === "conservatory";
  return ["tests/fixtures/boards/conservatory.json", ...bundled.sort()].filter(isConservatory);
}

/**
 * Runs in the page. Changes the tier and undoes that, which solves and rates the board afresh.
 * @returns {Promise<{verdict: number, rating: number}>}
 */
async function timeEdit() {
  /** @param {string} selector @returns {Promise<number>} */
  const appears = (selector) =>
    new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        done(performance.now());
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const tier = /** @type {HTMLSelectElement} */ (document.querySelector("select:has([value=canopy])"));
  tier.value = "canopy";
  tier.dispatchEvent(new Event("input", { bubbles: true }));
  await appears("[data-rated]");
  await painted();

  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
  const [verdict, rating] = await Promise.all([appears("[data-verdict=solvable]"), appears("[data-rated]")]);
  return { verdict: verdict - start, rating: rating - start };
}

/** The page's own work for each step of dragging the top brace. @param {import("@playwright/test").Page} page */
async function timeDrag(page) {
  const steps = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    let start = 0;
    addEventListener("pointermove", () => (start = performance.now()), true);
    addEventListener("pointermove", (event) => event.buttons && times.push(performance.now() - start));
    return times;
  });
  const box = await page.locator("#surface .plate").last().boundingBox();
  if (!box) throw new Error("The board has no brace on screen.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 60, { steps: DRAG_STEPS });
  await page.mouse.up();
  return steps.jsonValue();
}

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
const boards = process.argv.length > 2 ? process.argv.slice(2) : conservatoryBoards();
/** @type {Record<string, number[]>} */
const times = { verdict: [], rating: [], "drag step": [] };
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
await page.goto(`${site.url}workbench/`);
for (const board of boards) {
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("button", { name: "File or link" }).click();
  await page.getByLabel("Choose a level file").setInputFiles(board);
  await page.locator("#app:not(:has(dialog)) [data-rated]").waitFor();
  for (let edit = 0; edit < EDITS; edit++) {
    const { verdict, rating } = await page.evaluate(timeEdit);
    times.verdict.push(verdict);
    times.rating.push(rating);
  }
  times["drag step"].push(...(await timeDrag(page)));
}
await browser.close();
site.close();

console.log(`${boards.length} boards, ${EDITS} edits each, in milliseconds:`);
for (const [name, samples] of Object.entries(times)) {
  samples.sort((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => samples[Math.ceil(share * samples.length) - 1]);
  const target = /** @type {Record<string, number | undefined>} */ (TARGETS_MS)[name];
  const met = target
    ? `; ${samples.filter((time) => time <= target).length} of ${samples.length} within ${target}`
    : "";
  console.log(
    `${name}: median ${median.toFixed(1)}, 95th percentile ${high.toFixed(1)}, worst ${worst.toFixed(1)}${met}`,
  );
  if (target && high > target) process.exitCode = 1;
}

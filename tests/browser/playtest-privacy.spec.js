// Consent, the collector, and the ways that results leave a phone.
import { API_KEY, serveCollector } from "./support/collector.js";
import { NO_PROBES, button, download, onScreen, openStudy, press, solve } from "./support/playtest.js";
import { expect, expectAccessible, test } from "./support/test.js";

const STUDY = { boards: ["flower-1", "flower-2"], probes: NO_PROBES };
const AN_ID = /[0-9a-f]{8}-[0-9a-f]{4}-/;

const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }) + document.cookie);

async function withCollector(page, troubles, api_key = API_KEY) {
  const collector = await serveCollector(troubles);
  page.on("close", collector.close);
  const json = { collector: { url: collector.url, api_key } };
  await page.route("**/config.json", (route) => route.fulfill({ json }));
  await page.clock.install();
  return collector;
}

test("ordinary play asks nothing and never fetches the kit, until Settings offers to record", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("#/level/flower-1");
  await solve(page, "flower-1");
  expect(requests.filter((url) => url.includes("playtest"))).toEqual([]);
  await press(page, "Next", "Pause", "Settings", "Allow recording");
  await expect(page.locator(".kit-counts")).toHaveText("Boards started1");
  await page.getByText("Everything recorded").click();
  await expect(page.locator("pre")).toContainText("level_start");
  await expectAccessible(page);
  await press(page, "Stop and erase");
  await expect(button(page, "Allow recording")).toBeVisible();
  expect(await stored(page)).not.toMatch(AN_ID);
  expect(await stored(page)).not.toContain(":playtest:");
});

test("without a yes there is no request and no record", async ({ page, site }) => {
  const collector = await withCollector(page);
  const elsewhere = [];
  page.on("request", (request) => request.url().startsWith(site.url) || elsewhere.push(request.url()));
  await page.goto("");
  await onScreen(page, "consent");
  await page.clock.fastForward("10:00");
  expect(await stored(page)).toBe("{}");
  await press(page, "No, just play");
  await onScreen(page, "home");

  await openStudy(page, STUDY);
  await press(page, "No, just play");
  await solve(page, "flower-1");
  await expect(button(page, "Send results")).toHaveCount(0);
  await page.clock.fastForward("10:00");
  await page.reload();
  await solve(page, "flower-2");
  await page.clock.fastForward("10:00");
  expect([collector.requests, elsewhere]).toEqual([0, []]);
  expect(await stored(page)).not.toMatch(AN_ID);
  expect(await stored(page)).not.toMatch(/:playtest:|level_start|pin_release/);
});

test.describe("a collector in trouble", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("gets every event once, through failures, a stall, a rate limit, a reload and no network", async ({ page }) => {
    const collector = await withCollector(page, [500, "stall", 429]);
    const passTimeUntil = (read) => expect.poll(() => page.clock.fastForward(21_000).then(read), { intervals: [100] });
    await openStudy(page, STUDY);
    await press(page, "Yes, record");
    await solve(page, "flower-1");
    await passTimeUntil(() => collector.batches).toBeGreaterThanOrEqual(3);
    await page.reload();
    await onScreen(page, "ready");
    await page.context().setOffline(true);
    await solve(page, "flower-2");
    const { pages } = JSON.parse((await download(page, "Send results")).buffer.toString());
    const recorded = pages.flatMap(({ events }) => events.map(({ event, at }) => [event, new Date(at).toISOString()]));
    await page.context().setOffline(false);
    await passTimeUntil(() => collector.events.size).toBe(recorded.length);
    expect([...collector.events.values()].map(({ event, timestamp }) => [event, timestamp])).toEqual(recorded);
    expect(collector.faults).toEqual([]);
  });
});

test("a collector with the wrong key takes nothing, and results can still be sent", async ({ page }) => {
  const collector = await withCollector(page, [], "phc_wrong");
  await openStudy(page, { ...STUDY, boards: ["flower-1"] });
  await press(page, "Yes, record");
  await solve(page, "flower-1");
  await press(page, "Next");
  await expect.poll(() => collector.batches).toBeGreaterThan(0);
  expect((await download(page, "Send results")).buffer.toString()).toContain("level_complete");
  expect(collector.events.size).toBe(0);
});

test("a study link's title and preview answer no probe", async ({ page }) => {
  await openStudy(page, STUDY);
  const preview = await page.evaluate(() => [
    document.title,
    ...[...document.querySelectorAll("meta")].map((tag) => tag.content),
  ]);
  expect(preview.join(" ")).not.toMatch(/screw|bolt|mechanic|alive|to life|wake/i);
});

test("results go to the share sheet where there is one", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files[0].name);
  });
  await openStudy(page, STUDY);
  await press(page, "Yes, record", "Pause", "Send results");
  await expect(page.getByText("Shared. Thank you.")).toBeVisible();
  expect(await page.evaluate(() => window.shared)).toMatch(/^pinbloom-results-\w+\.txt$/);
});

test.describe("in a chat app's own browser", () => {
  test.use({
    userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Instagram",
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("results are copied, or else shown to select", async ({ page }) => {
    await openStudy(page, STUDY);
    await press(page, "Yes, record", "Pause", "Send results");
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("study_start");
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
    await press(page, "Send results");
    await expect(page.getByLabel("Your results", { exact: true })).toHaveValue(/study_start/);
    await press(page, "Done");
    await onScreen(page, "pause");
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load resource/ });

  test("the kit is there though it was never used online", async ({ page, context }) => {
    await page.clock.install();
    await page.goto("");
    await onScreen(page, "home");
    await page.clock.fastForward(5000);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await press(page, "Settings", "Allow recording");
    await expect(button(page, "Stop and erase")).toBeVisible();
  });
});

// The site is replaced while someone is playing.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { HASH, PICTURE, cached, filesIn, press, returnToTab, test, visit } from "./support/host.js";
import { expectScreen } from "./support/page.js";
import { expect } from "./support/test.js";

const BOARD = "#/level/flower-7";
const WASM = /^game-.*wasm$/;

const deployed = (host) => basename(host.path(WASM));
const running = (page) => page.locator("script[data-wasm]").getAttribute("data-wasm");
const picture = (page) => page.evaluate(async (name) => (await fetch(name)).text(), PICTURE);
const snapshot = (page) => page.evaluate(() => pinbloom.snapshot());

/** The next move of a solution, by two real taps. */
async function move(page) {
  const level = JSON.parse(readFileSync("levels/1-paper-conservatory/03-flower-7.json", "utf8"));
  const { pins } = await snapshot(page);
  const pin = page.locator(`[data-pin="${level.certificate.solution.find((id) => pins.includes(id))}"]`);
  await pin.click();
  await expectScreen(page, "inspecting");
  await pin.click();
  await expect(pin).toHaveCount(0);
  await expectScreen(page, "ready");
}

/** Deploys, does what makes the page look, and waits until the new worker has every file. */
async function deployAndNotice(page, host, prompt = returnToTab) {
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (window.noticed = true)),
  );
  host.redeploy();
  await prompt(page);
  await page.waitForFunction(() => window.noticed);
}

async function goHomeIntoUpdate(page, host) {
  await press(page, "Pause");
  await press(page, "Home");
  await expect(page.locator("script[data-wasm]")).toHaveAttribute("data-wasm", deployed(host));
  await expectScreen(page, "home");
}

async function expectResumes(page, position) {
  await press(page, "Continue");
  await press(page, "Resume");
  await expectScreen(page, "ready");
  expect(await snapshot(page)).toEqual(position);
}

/** The hashed files that the present document has asked for and that a deployment does not hold. */
async function strangers(page, host, files) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const hashed = urls.map((url) => url.replace(host.url, "")).filter((path) => path.match(HASH));
  expect(hashed).not.toEqual([]);
  return hashed.filter((path) => !files.includes(path));
}

test("a deployment waits for the board, arrives whole, and resumes the save", async ({ page, host }) => {
  await visit(page, BOARD);
  const [old, oldFiles] = [deployed(host), filesIn(host.folder)];
  await deployAndNotice(page, host);
  expect(deployed(host)).not.toBe(old);

  // The first move fetches the second part of the wasm, which only the cache still has.
  await move(page);
  await move(page);
  const position = await snapshot(page);
  expect(await running(page)).toBe(old);
  expect(await strangers(page, host, oldFiles)).toEqual([]);
  expect(await picture(page)).toBe(readFileSync(`dist/${PICTURE}`, "utf8"));

  await goHomeIntoUpdate(page, host);
  await expectResumes(page, position);
  expect(await strangers(page, host, filesIn(host.folder))).toEqual([]);
  expect(await picture(page)).toBe(readFileSync(`${host.folder}/${PICTURE}`, "utf8"));

  const leftOver = async () =>
    Object.values(await cached(page, host.url))
      .flat()
      .filter((path) => !filesIn(host.folder).includes(path));
  await expect.poll(leftOver).toEqual([]);
});

test("a player who never leaves the tab still gets a deployment", async ({ page, host }) => {
  await visit(page);
  await deployAndNotice(page, host, () => press(page, "Play"));
  await goHomeIntoUpdate(page, host);
});

const BROKEN = {
  "whose wasm is missing": (host) => rmSync(host.path(WASM)),
  "whose wasm is half uploaded": (host) =>
    writeFileSync(host.path(WASM), readFileSync(host.path(WASM)).subarray(0, 999)),
  "whose page is still the old one": (host) => writeFileSync(host.path(/^index/), readFileSync("dist/index.html")),
};

for (const [fault, spoil] of Object.entries(BROKEN)) {
  test(`a deployment ${fault} leaves the old version playing`, async ({ page, host }) => {
    await visit(page, BOARD);
    const old = deployed(host);
    await move(page);
    const position = await snapshot(page);
    host.redeploy();
    spoil(host);

    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
    expect(fate).toBe("redundant");

    await page.goto("");
    await expectResumes(page, position);
    await move(page);
    expect(await running(page)).toBe(old);
  });
}

test("a second tab plays on with its own files while the first updates", async ({ page, context, host }) => {
  await visit(page, "#/level/flower-6");
  const [old, oldFiles] = [deployed(host), filesIn(host.folder)];
  const second = await context.newPage();
  await visit(second, BOARD);
  await deployAndNotice(page, host);
  await goHomeIntoUpdate(page, host);

  await move(second);
  const position = await snapshot(second);
  await press(second, "Pause");
  await press(second, "Settings");
  await expectScreen(second, "settings");
  expect(await running(second)).toBe(old);
  expect(await strangers(second, host, oldFiles)).toEqual([]);

  await press(second, "Back");
  await press(second, "Resume");
  await goHomeIntoUpdate(second, host);
  await expectResumes(second, position);
});

test("a deployment does not reload a game that could not be saved", async ({ page, host }) => {
  await visit(page, BOARD);
  const old = deployed(host);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await move(page);
  const position = await snapshot(page);
  await deployAndNotice(page, host);
  await press(page, "Pause");
  await press(page, "Home");
  await press(page, "Leave");
  await expectResumes(page, position);
  expect(await running(page)).toBe(old);
});

import { readFileSync } from "node:fs";
import { expectScreen } from "./support/page.js";
import {
  LEVELS,
  THREE,
  arranged,
  button,
  dropIn,
  hand,
  holdBeats,
  layers,
  open,
  openGame,
  progress,
  replayWin,
  runTo,
  seen,
  snapshot,
  started,
  validSwap,
} from "./support/starbloom.js";
import { expect, expectAccessible, test } from "./support/test.js";

const WORDS = JSON.parse(readFileSync("dist/locales/en.json", "utf8")).starbloom;

async function expectAccessibleAtRest(page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  await expectAccessible(page);
}

test("a win in real time wakes the map, and axe finds nothing in any scene", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("link", { name: "Pin & Bloom" })).toHaveAttribute("href", "../index.html");
  await expect(button(page, "Level 1, First Light")).toBeInViewport();
  await expectAccessibleAtRest(page);
  await button(page, "Level 1, First Light").tap();
  await expectAccessibleAtRest(page);
  await button(page, "Play").tap();
  await expectAccessibleAtRest(page);
  await button(page, "Pause").tap();
  await expectAccessibleAtRest(page);
  for (const name of ["Guide", "Settings"]) {
    await button(page, name).tap();
    await expectAccessibleAtRest(page);
    await button(page, "Done").tap();
    await expect(button(page, name)).toBeFocused();
  }
  await button(page, "Resume").tap();
  expect(await replayWin(page, LEVELS[0])).toBe(true);
  await expect(button(page, "Next")).toBeVisible({ timeout: 60_000 });
  await expectAccessibleAtRest(page);
  await page.goBack();
  await expect(page.locator(".plot .awake")).toHaveCount(1);
  await expect(button(page, "Level 2, Bluebell Bank")).toBeEnabled();
});

test("links open intros while the page is open, and wasm deals the same games as native Rust", async ({ page }) => {
  await open(page);
  for (const level of [LEVELS[6], LEVELS[23]]) {
    await page.goto(`starbloom/index.html#/level/${level.number}`);
    await expect(page.getByRole("heading")).toContainText(WORDS.level[`title_${level.number}`]);
    await button(page, "Play").tap();
    expect(
      await page.evaluate(() => [[9, 9], "a", null, [0.5, 0]].map((to) => starbloom.swap([0, 0], to))),
    ).not.toContain(true);
    expect(await replayWin(page, level)).toBe(true);
    expect((await snapshot(page)).status).toBe("won");
  }
});

test("a listener of a scene event can swap, and read the result at once", async ({ page }) => {
  await open(page, "#/level/1");
  const heard = await page.evaluate(({ win }) => {
    let heard;
    addEventListener("level:started", () => {
      const valid = win.split(" ").every(([a, b, c, d]) => starbloom.swap([+a, +b], [+c, +d]));
      heard = [valid, starbloom.snapshot().status, document.body.dataset.screen];
    });
    document.querySelector(".primary").click();
    return heard;
  }, LEVELS[0]);
  expect(heard).toEqual([true, "won", "animating"]);
});

test("every visit starts at a heading, and Tab reaches the guide's sheet", async ({ page }) => {
  await open(page);
  const choose = (name) => button(page, name).press("Enter");
  for (let visit = 0; visit < 2; visit++) {
    await choose("Guide");
    await expect(page.getByRole("heading", { name: "Guide" })).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(page.getByRole("group", { name: "Rules" })).toBeFocused();
    await choose("Done");
    await choose("Level 1, First Light");
    await expect(page.getByRole("heading", { name: "First Light" })).toBeFocused();
    await choose("Map");
    await expect(page.getByRole("heading", { name: "Starbloom" })).toBeFocused();
  }
});

test("each field in Settings changes the shared record", async ({ page }) => {
  await open(page);
  await button(page, "Settings").tap();
  await page.getByLabel("Effects").fill("30");
  await page.getByLabel("Chimes").fill("0");
  await page.getByLabel("Haptics").uncheck();
  await page.getByLabel("Motion").selectOption("reduced");
  await page.getByLabel("Simulate colour blindness").selectOption("tritanopia");
  await expect(page.locator("html")).toHaveClass("vision-tritanopia reduced-motion");
  expect(await page.evaluate(() => JSON.parse(localStorage["pinbloom:settings"]).data)).toMatchObject({
    effects_volume: 30,
    chimes_volume: 0,
    haptics: false,
    reduced_motion: true,
    vision: "tritanopia",
  });
});

test("a reload mid-cascade resumes on the settled board", async ({ page }) => {
  await holdBeats(page);
  await openGame(page, arranged({ "2,2": "@", "3,2": "@" }));
  await dropIn(page);
  await runTo(page, "recognise");
  const after = await snapshot(page);
  await page.reload();
  await expectScreen(page, "ready");
  expect(await seen(page)).toEqual(after);
});

test("turns and restarts reuse the board's elements, and leave it as a fresh page would draw it", async ({ page }) => {
  await holdBeats(page, { freeze: true });
  await open(page, "#/level/24");
  await button(page, "Play").tap();
  await expectScreen(page, "ready");
  const start = await layers(page);
  expect(start.filter((layer) => layer.startsWith("blight"))).not.toEqual([]);
  await page.evaluate(() => {
    window.removed = 0;
    const watcher = new MutationObserver((records) =>
      records.forEach((each) => (window.removed += each.removedNodes.length)),
    );
    for (const tier of document.querySelectorAll("#board > [data-keep]")) watcher.observe(tier, { childList: true });
  });
  async function playSixMoves() {
    for (let move = 0; move < 6; move++) {
      await page.evaluate((swap) => starbloom.swap(...swap), validSwap((await snapshot(page)).grid));
      // Every other turn is cut short by the next.
      await runTo(page, move % 2 ? "rest" : "resolve");
    }
  }
  await playSixMoves();
  await button(page, "Pause").tap();
  await button(page, "Restart").tap();
  await page.getByRole("dialog", { name: "Restart this level?" }).getByRole("button", { name: "Restart" }).tap();
  await expect.poll(() => layers(page)).toEqual(start);
  await playSixMoves();
  expect(await page.evaluate(() => window.removed)).toBe(0);
  const played = await layers(page);
  await page.reload();
  await started(page);
  expect(await layers(page)).toEqual(played);
});

test("a pause holds every track of a cascade, and Resume lets them go on", async ({ page }) => {
  await holdBeats(page);
  await openGame(page, arranged({ "2,2": "@", "3,2": "@" }));
  const states = await page.evaluate(() => {
    starbloom.swap([2, 2], [3, 2]);
    window.endBeat();
    const tracks = document.getElementById("board").getAnimations({ subtree: true });
    const states = () => [...new Set(tracks.map((track) => track.playState))];
    const afterEscape = () => {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
      return states();
    };
    return [states(), afterEscape(), afterEscape()];
  });
  expect(states).toEqual([["running"], ["paused"], ["running"]]);
});

test("a round looks the same where tracks must hold by keyframes, as in Safari", async ({ page }) => {
  await holdBeats(page, { freeze: true });
  async function film() {
    await openGame(page, arranged({ ...THREE, "3,1": "r|", "3,3": "r" }));
    await dropIn(page);
    await runTo(page, "resolve");
    return page.evaluate(() => {
      const tracks = document.getElementById("board").getAnimations({ subtree: true });
      const poses = [0, 150, 300, 500, 800, 1100, 2000].flatMap((millis) => {
        tracks.forEach((track) => (track.currentTime = millis));
        return tracks.flatMap(({ effect: { target } }) => {
          const { x, y, width } = target.getBoundingClientRect();
          return [x, y, width, 100 * getComputedStyle(target).opacity];
        });
      });
      return { poses, isEased: tracks.some(({ effect }) => effect.getTiming().easing !== "linear") };
    });
  }
  const eased = await film();
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  const keyed = await film();
  expect([eased.isEased, keyed.isEased]).toEqual([true, false]);
  expect(keyed.poses).toEqual(eased.poses.map((value) => expect.closeTo(value, 0)));
});

test("a turn clears its effects away, and the last move loses the level", async ({ page }) => {
  await openGame(page, arranged(THREE, { movesLeft: 2 }));
  await dropIn(page);
  await expectScreen(page, "ready");
  await expect(page.locator("#effects > :visible, .ghost")).toHaveCount(0);
  await (await hand(page, "touch")).drag(...validSwap((await snapshot(page)).grid));
  await expect(page.getByRole("heading")).toContainText("Out of moves");
  await expectAccessibleAtRest(page);
  await button(page, "Try again").tap();
  expect((await snapshot(page)).movesLeft).toBe(LEVELS[20].moves);
});

test("the keyboard swaps and uses an ability", async ({ page }) => {
  await holdBeats(page);
  await openGame(page, arranged(THREE), { "starbloom:progress": progress(1) });
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("Tab", "ArrowUp", "Enter", "ArrowDown");
  await expect(page.locator("#announcer")).toContainText("Moves left: 19");
  await runTo(page);
  const snipped = (await snapshot(page)).grid[3][2].id;
  await type("Tab", "Enter", "Shift+Tab", "Space");
  await runTo(page);
  await expect(button(page, "Shears, 1 left")).toBeVisible();
  await expect(page.locator(`#charm-${snipped}`)).toHaveCount(0);
  await expect(page.locator('[data-cell="3,2"]')).toBeFocused();
  expect((await snapshot(page)).movesLeft).toBe(19);
});

test("a turn animates only transform and opacity, and with reduced motion only opacity", async ({ page }) => {
  await holdBeats(page);
  for (const [reducedMotion, properties] of [
    ["no-preference", ["opacity", "transform"]],
    ["reduce", ["opacity"]],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, arranged({ "2,2": "@", "3,2": "r*", "1,1": "b-", "1,3": "g|" }));
    const animated = await page.evaluate(() => {
      const names = new Set();
      starbloom.swap([2, 2], [3, 2]);
      do {
        const frames = document.getAnimations().flatMap((animation) => animation.effect.getKeyframes());
        frames.flatMap(Object.keys).forEach((name) => names.add(name));
      } while (window.endBeat());
      return [...names].filter((name) => !/offset|easing|composite/i.test(name)).sort();
    });
    expect(animated).toEqual(properties);
  }
});

test("a turn sounds at the shared volumes, and not at all when they are off", async ({ page }) => {
  await holdBeats(page);
  await page.addInitScript(() => {
    const { createGain } = BaseAudioContext.prototype;
    window.notes = 0;
    BaseAudioContext.prototype.createGain = function () {
      window.notes++;
      return createGain.call(this);
    };
  });
  for (const volume of [70, 0]) {
    await openGame(page, arranged(THREE), { "pinbloom:settings": { effects_volume: volume, chimes_volume: volume } });
    await (await hand(page, "touch")).drag([2, 2], [3, 2]);
    await runTo(page);
    expect(await page.evaluate(() => window.notes > 0)).toBe(volume > 0);
  }
});

test("blocked storage is announced, and play goes on", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto("starbloom/index.html#/level/5");
  await expect(page.getByText("Not saving")).toBeVisible();
  await button(page, "Play").tap();
  await (await hand(page, "touch")).drag(...validSwap((await snapshot(page)).grid));
  expect((await snapshot(page)).score).toBeGreaterThan(0);
  await expect(page.getByText("Not saving")).toBeVisible();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the game and its drawings load from the service worker", async ({ page, context }) => {
    await open(page, "#/level/3");
    await page.evaluate(() => navigator.serviceWorker.register("sw.js"));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await started(page);
    await button(page, "Play").tap();
    expect(await page.evaluate(() => fetch("blight-2.svg").then((reply) => reply.ok))).toBe(true);
    expect(await seen(page)).toEqual(await snapshot(page));
  });
});

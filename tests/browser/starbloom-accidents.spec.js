// Careless hands and other people's browsers: double taps, slips, reloads, a second tab, Back and odd keys.
import { expectScreen } from "./support/page.js";
import {
  LEVELS,
  THREE,
  arranged,
  button,
  centre,
  dropIn,
  hand,
  holdBeats,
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
import { expect, test } from "./support/test.js";

const ABILITIES = { "starbloom:progress": progress(20) };

/** All that a stray tap could change. */
const state = (page) =>
  page.evaluate(() => [document.querySelector("#app").innerHTML, JSON.stringify({ ...localStorage })]);

/** Stops the clock that animations run on, and so the guard's, until the returned function is called. */
async function stopAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => session.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

const windOn = (page, millis) =>
  page.evaluate((millis) => document.getAnimations().forEach((each) => (each.currentTime += millis)), millis);

/** A real tap, which returns once its click has been handled. */
async function tapAt(page, { x, y }) {
  await page.evaluate(() => {
    window.clicked = new Promise((heard) => addEventListener("click", () => heard(), { capture: true, once: true }));
  });
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => window.clicked);
}

/** Expects the first tap to do something and the second nothing. Returns the control that the second would have met. */
async function doubleTap(page, control, gap, across = 0.5) {
  const { width, height } = await control.boundingBox();
  const position = { x: width * across, y: height * 0.25 };
  // The last tap's guard may lie over this spot and not over the control's middle.
  await control.tap({ trial: true, position });
  const { x, y } = await control.boundingBox();
  const spot = { x: x + position.x, y: y + position.y };
  const [restart, before] = [await stopAnimations(page), await state(page)];
  await tapAt(page, spot);
  const after = await state(page);
  expect(after).not.toEqual(before);
  await windOn(page, gap);
  const beneath = await page.evaluate(({ x, y }) => {
    const control = document.elementsFromPoint(x, y).find((each) => each.matches("button"));
    return control?.dataset.cell ? "a cell" : (control?.ariaLabel ?? control?.textContent);
  }, spot);
  await tapAt(page, spot);
  expect(await state(page)).toEqual(after);
  await restart();
  return beneath;
}

for (const gap of [120, 320]) {
  test(`a second tap ${gap} ms after the first does nothing, on any screen`, async ({ page }) => {
    await holdBeats(page);
    await openGame(page, arranged(THREE, { movesLeft: 2 }), ABILITIES);
    await dropIn(page);
    await runTo(page);
    const played = await snapshot(page);
    const twice = (name, across) => doubleTap(page, button(page, name).last(), gap, across);

    expect(await twice("Shears")).toContain("Shears");
    await twice("Pause");
    expect(await twice("Resume")).toBe("a cell");
    await expect(page.locator('[aria-pressed="true"]')).toHaveCount(0);
    for (const name of ["Pause", "Restart", "Cancel", "Guide", "Done", "Settings", "Done", "Map"]) await twice(name);
    await twice("Level 21");
    await twice("Map");
    expect(await twice("21 · ", 0.3)).toBe("Restart");
    await twice("Restart");
    await twice("Cancel");
    await twice("Play");
    expect(await snapshot(page)).toEqual(played);

    await page.evaluate((swap) => starbloom.swap(...swap), validSwap(played.grid));
    await runTo(page);
    expect(await twice("Comet")).toBe("a cell");
    await twice("Comet");
    await twice("Try again");
    await expectScreen(page, "ready");
  });
}

test("cells take taps as fast as they come", async ({ page }) => {
  await openGame(page, arranged(THREE));
  await stopAnimations(page);
  for (const cell of [[2, 2], [2, 2], [2, 2], [3, 2]]) await tapAt(page, await centre(page, cell)); // prettier-ignore
  expect((await snapshot(page)).movesLeft).toBe(19);
});

test("a tap on its way to an ability does not press the result that has just arrived", async ({ page }) => {
  await holdBeats(page);
  await openGame(page, arranged(THREE, { movesLeft: 1 }), ABILITIES);
  await stopAnimations(page);
  await dropIn(page);
  await runTo(page);
  await windOn(page, 320);
  const { x, y, width, height } = await button(page, "Try again").boundingBox();
  await tapAt(page, { x: x + width / 2, y: y + height / 2 });
  expect((await snapshot(page)).status).toBe("lost");
});

test("a tap that slips 9 to 15 px picks up the charm or swaps it", async ({ page }) => {
  await holdBeats(page);
  const finger = await hand(page, "touch");
  for (const slip of [9, 11, 13, 15]) {
    await openGame(page, arranged(THREE));
    const home = await centre(page, [2, 2]);
    await finger.press(home);
    await finger.move({ x: home.x, y: home.y + slip });
    await finger.release();
    if (slip < 14) await expect(page.locator('[data-cell="2,2"]')).toHaveAttribute("aria-pressed", "true");
    else await expectScreen(page, "animating");
  }
});

test("a finger that comes to rest leaves a pen's drag alone", async ({ page }) => {
  await openGame(page, arranged(THREE));
  const [session, finger] = [await page.context().newCDPSession(page), await hand(page, "touch")];
  const pen = async (type, cell) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      pointerType: "pen",
      button: "left",
      clickCount: 1,
      ...(await centre(page, cell)),
    });
  await pen("mousePressed", [2, 2]);
  await pen("mouseMoved", [3, 2]);
  await finger.press(await centre(page, [6, 5]));
  await pen("mouseReleased", [3, 2]);
  await finger.release();
  expect((await snapshot(page)).movesLeft).toBe(19);
});

test("arrows with Alt, Control or Command are left to the browser", async ({ page }) => {
  await openGame(page, arranged(THREE));
  await page.locator('[data-cell="2,2"]').press("Enter");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (key) => key.key === "ArrowDown" && window.taken.push(key.defaultPrevented));
  });
  for (const modifier of ["Alt", "Control", "Meta"]) await page.keyboard.press(`${modifier}+ArrowDown`);
  expect((await snapshot(page)).movesLeft).toBe(20);
  await page.keyboard.press("ArrowDown");
  expect(await page.evaluate(() => window.taken)).toEqual([false, false, false, true]);
  expect((await snapshot(page)).movesLeft).toBe(19);
});

test("a tab that slept through another's moves takes them up at the first touch", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await openGame(page, arranged(THREE));
  const other = await context.newPage();
  await other.goto(page.url());
  await started(other);
  for (let move = 0; move < 3; move++)
    await other.evaluate((swap) => starbloom.swap(...swap), validSwap((await snapshot(other)).grid));
  const [newer, save] = [await snapshot(other), await other.evaluate(() => localStorage["starbloom:game:21"])];
  await page.waitForFunction((save) => localStorage["starbloom:game:21"] === save, save);
  await (await hand(page, "touch")).drag([2, 2], [3, 2]);
  await expect(page.locator(".tip", { hasText: "Another tab" })).toBeInViewport();
  expect([await seen(page), await snapshot(other)]).toEqual([newer, newer]);
});

test("a reload keeps the reward, or the loss and its rescue", async ({ page }) => {
  await holdBeats(page);
  async function reloadResult(words) {
    await runTo(page);
    const card = await page.locator(".card").innerHTML();
    await page.reload();
    await expect(page.locator(".card")).toContainText(words);
    expect(await page.locator(".card").innerHTML()).toBe(card);
  }
  await open(page, "#/level/1");
  await button(page, "Play").tap();
  await expectScreen(page, "ready");
  await replayWin(page, LEVELS[0]);
  await reloadResult("Shears +2");
  await openGame(page, arranged(THREE, { movesLeft: 1 }));
  await dropIn(page);
  await reloadResult("Out of moves");
  await button(page, "Shears, 2 left").tap();
  await page.locator('[data-cell="0,0"]').tap();
  await reloadResult("Out of moves");
  await expect(button(page, "Shears, 1 left")).toBeVisible();
});

for (const listsEntries of [true, false]) {
  test(`one Back leaves the map after many visits, ${listsEntries ? "with" : "without"} the Navigation API`, async ({
    page,
  }) => {
    await page.addInitScript((listsEntries) => {
      window.entry = (
        (list) => () =>
          list.currentEntry.index
      )(navigation);
      if (!listsEntries) window.navigation = undefined;
    }, listsEntries);
    await open(page);
    for (const path of [["Map"], ["Play", "Pause", "Map"], ["Map"]]) {
      await button(page, "Level 1,").tap();
      await expectScreen(page, "preview");
      if (listsEntries) await page.reload();
      for (const name of path) await button(page, name).tap();
      await page.waitForFunction(() => window.entry() === 0);
      await expectScreen(page, "home");
    }
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });
}

// What only a browser shows of the board: that it is drawn once, moves in a machine's order, and stays in view.
import {
  CAMPAIGN,
  apply,
  jamLine,
  pin,
  press,
  reach,
  release,
  returning,
  snapshot,
  stillness,
  visit,
} from "../../scripts/lib/driver.js";
import { expectBoardFits, expectScreenMatchesRules } from "./support/page.js";
import { expect, test } from "./support/test.js";

const CANOPY = CAMPAIGN[4];

/** The status line is whole, and stands clear of the field and the screen's edge. */
const statusFault = (page) =>
  page.evaluate(() => {
    const line = document.querySelector(".status p");
    const [box, field] = [line, document.querySelector(".field")].map((part) => part.getBoundingClientRect());
    const isClear = box.bottom <= field.top + 4 || box.top >= field.bottom;
    return isClear && box.top >= 0 && box.bottom <= innerHeight ? [] : [line.textContent];
  });

test("play adds and removes nothing on the board, and moves only whole layers by transform and opacity", async ({
  page,
}) => {
  await visit(page, `#/level/${CANOPY.id}`);
  await page.evaluate(() => {
    Object.assign(window, { redrawn: 0, moved: new Set() });
    const observer = new MutationObserver((records) => (window.redrawn += records.length));
    for (const part of document.querySelectorAll(".field, .trays"))
      observer.observe(part, { childList: true, subtree: true });
    const watch = () => {
      for (const { effect } of document.getAnimations()) {
        if (!effect.target.closest(".field, .trays, #flights")) continue;
        if (effect.target.ownerSVGElement) window.moved.add("a shape inside a picture");
        effect
          .getKeyframes()
          .flatMap(Object.keys)
          .forEach((property) => window.moved.add(property));
      }
      requestAnimationFrame(watch);
    };
    watch();
  });
  for (const id of CANOPY.certificate.solution.slice(0, 12)) await release(page, id);
  await press(page, "Undo", "Undo", "Hint", "Pause", "Resume");
  await expectScreenMatchesRules(page);
  const { redrawn, moved } = await page.evaluate(() => ({ redrawn: window.redrawn, moved: [...window.moved] }));
  const timing = ["offset", "computedOffset", "easing", "composite"];
  expect(redrawn).toBe(0);
  expect(moved.filter((property) => !timing.includes(property)).sort()).toEqual(["opacity", "scale", "transform"]);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a track ends as its layer rests, and leaves nothing behind (${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await visit(page, `#/level/${CANOPY.id}`);
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const id of CANOPY.certificate.solution.slice(0, 7)) {
      await release(page, id);
      await page.waitForFunction(() => document.getAnimations().some((each) => each.constructor === Animation));
      const [last, resting] = await page.evaluate(() => {
        const tracks = document.getAnimations().filter((each) => each.constructor === Animation);
        const look = ({ effect: { target } }) =>
          target.checkVisibility({ opacityProperty: true }) &&
          +getComputedStyle(target).opacity > 0.01 && [
            Math.round(getComputedStyle(target).opacity * 100),
            ...Object.values(target.getBoundingClientRect().toJSON()).map(Math.round),
          ];
        tracks.forEach((track) => (track.currentTime = 1500));
        const last = tracks.map(look);
        tracks.forEach((track) => track.finish());
        return [last, tracks.map(look)];
      });
      expect(last).toEqual(resting);
      await expectScreenMatchesRules(page);
    }
    await expect(page.locator(".copy")).toHaveCount(0);
  });
}

test("a bolt comes out before its plate glides, and the plate is on its way before the pins beneath rise", async ({
  page,
}) => {
  const level = CAMPAIGN[1];
  await visit(page, `#/level/${level.id}`);
  const { solution } = level.certificate;
  const uncovering = await page.evaluate((file) => {
    const board = new pinbloom.Board(file);
    return file.certificate.solution.findIndex((id) => board.snapshot().legal.length <= board.apply(id).legal.length);
  }, level);
  await apply(page, solution.slice(0, uncovering));
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.starts = {};
    Element.prototype.animate = function (poses, timing) {
      const kind = [".copy", ".plate", ".seat .bolt"].find((selector) => this.matches(selector));
      const waits = poses.findLast(({ transform }) => transform === poses[0].transform);
      window.starts[kind] ??= waits.offset * timing.duration;
      return animate.call(this, poses, timing);
    };
  });
  await release(page, solution[uncovering]);
  await expect.poll(() => page.evaluate(() => Object.keys(window.starts))).toContain(".seat .bolt");
  const starts = await page.evaluate(() => window.starts);
  expect(starts[".copy"]).toBeLessThan(starts[".plate"]);
  expect(starts[".plate"]).toBeLessThan(starts[".seat .bolt"]);
});

test("a release's animations and copies go by themselves, however late they start", async ({ page }) => {
  await page.clock.install();
  await visit(page, `#/level/${CANOPY.id}`);
  const devtools = await page.context().newCDPSession(page);
  const moves = [...CANOPY.certificate.solution];
  const leftovers = () =>
    page.evaluate(() => [
      ...[...document.querySelectorAll(".copy")].map(() => "copy"),
      ...document.getAnimations().flatMap(({ id, effect }) => (effect.getTiming().duration > 10_000 ? [id] : [])),
    ]);
  while (!(await snapshot(page)).seeds) {
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await release(page, moves.shift());
    await expect.poll(leftovers).toContain("copy");
    await page.clock.runFor(2000);
    expect(await leftovers()).toContain("copy");
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await expect.poll(leftovers).toEqual([]);
  }
  await expect(page.locator(".bed .grown")).toBeVisible();
});

test("each match leaves a sprout that stays, and Undo takes it back", async ({ page }) => {
  for (const level of [CAMPAIGN[0], CANOPY]) {
    await visit(page, `#/level/${level.id}`);
    const moves = [...level.certificate.solution];
    while (!(await snapshot(page)).seeds) await release(page, moves.shift());
    await stillness(page);
    await expect(page.locator(".bed .grown")).toBeInViewport();
    await press(page, "Undo");
    await expect(page.locator(".copy")).toHaveCount(0);
    await expect(page.locator(".bed .grown")).toHaveCount(0);
  }
});

test("Finish plays the rest out to the result", async ({ page }) => {
  await visit(page, `#/level/${CANOPY.id}`);
  const [finish, moves] = [page.getByRole("button", { name: "Finish" }), [...CANOPY.certificate.solution]];
  while (!(await finish.isVisible())) await apply(page, [moves.shift()]);
  await expectBoardFits(page);
  await finish.tap();
  await reach(page, "result");
  await expect(page.getByRole("main")).toContainText(String(CANOPY.pins.length));
  expect((await snapshot(page)).status).toBe("solved");
});

for (const [width, height] of [
  [320, 454],
  [320, 548],
  [375, 553],
  [430, 932],
]) {
  test(`at ${width}x${height} a jam leaves every pin and tray in view, and no line or title is cut`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await returning(page, { settings: { reduced_motion: true } });
    const faults = [];
    for (const level of CAMPAIGN) {
      await visit(page, `#/level/${level.id}`);
      faults.push(...(await statusFault(page)));
      const isCut = (title) =>
        title.offsetWidth > 1 && (title.scrollHeight > title.clientHeight + 1 || title.scrollWidth > title.clientWidth);
      if (height > 454 && (await page.locator("main h1").evaluate(isCut))) faults.push(level.title);
    }
    for (const level of CAMPAIGN.filter(({ tier }) => tier === "conservatory").slice(0, 2)) {
      await visit(page, `#/level/${level.id}`);
      for (const id of await jamLine(page, level)) {
        await pin(page, id).dispatchEvent("click");
        faults.push(...(await statusFault(page)));
        await apply(page, [id]);
      }
      await reach(page, "jammed");
      await expectBoardFits(page);
      await expect(
        page
          .getByText(/\d+ moves/)
          .filter({ visible: true })
          .last(),
      ).toBeInViewport();
      await pin(page, (await snapshot(page)).pins[0]).tap();
      for (const button of ["Undo", "Rewind", "Hint"]) {
        await press(page, button);
        faults.push(...(await statusFault(page)));
      }
    }
    expect(faults).toEqual([]);
  });
}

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
  expect(moved.filter((property) => !timing.includes(property)).sort()).toEqual([
    "opacity",
    "rotate",
    "scale",
    "transform",
    "translate",
  ]);
});

test("a bolt comes out before its plate glides, and the plate is on its way before the pins beneath rise", async ({
  page,
}) => {
  const level = CAMPAIGN[1];
  await visit(page, `#/level/${level.id}`);
  const starts = await page.evaluate((solution) => {
    const covered = () => document.querySelectorAll(".covered").length;
    for (const [atFirst, moves] = [covered(), [...solution]]; covered() === atFirst;) {
      document.getAnimations().forEach((each) => each.effect.getTiming().iterations < Infinity && each.finish());
      pinbloom.apply(moves.shift());
    }
    const delay = (selector, property) =>
      document
        .getAnimations()
        .find(({ effect }) => effect.target.matches(selector) && property in effect.getKeyframes()[0])
        .effect.getTiming().delay;
    return [delay("#flights > div", "transform"), delay(".plate.gone", "translate"), delay(".free .bolt", "opacity")];
  }, level.certificate.solution);
  expect(starts[0]).toBeLessThan(starts[1]);
  expect(starts[1]).toBeLessThan(starts[2]);
});

test("each match leaves a sprout that stays, and Undo takes it back", async ({ page }) => {
  for (const level of [CAMPAIGN[0], CANOPY]) {
    await visit(page, `#/level/${level.id}`);
    const moves = [...level.certificate.solution];
    while (!(await snapshot(page)).seeds) await release(page, moves.shift());
    await stillness(page);
    await expect(page.locator(".bed .grown")).toBeInViewport();
    await expect(page.locator("#flights > div")).toHaveCount(0);
    await press(page, "Undo");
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
      if (height > 454 && (await page.locator("h1").evaluate(isCut))) faults.push(level.title);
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

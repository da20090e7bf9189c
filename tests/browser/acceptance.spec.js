// The design's acceptance tests that need a browser. 1, 2, 4 and the rest of 3 and 10 are native.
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
import { expectBoardFits, expectScreen, expectScreenMatchesRules, winByLooking } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { paints, redOrGreen } from "./support/vision.js";

const CANOPY = CAMPAIGN[4];
const json = (page) => page.evaluate(() => JSON.stringify(pinbloom.snapshot()));

test("acceptance 3: undo restores a byte-equivalent prior rules state", async ({ page }) => {
  await visit(page, `#/level/${CANOPY.id}`);
  const earlier = [];
  for (const id of CANOPY.certificate.solution.slice(0, 10)) {
    earlier.push(await json(page));
    await release(page, id);
  }
  while (earlier.length) {
    await press(page, "Undo");
    expect(await json(page)).toBe(earlier.pop());
    await expectScreenMatchesRules(page);
  }
});

test("acceptance 5: save and reload resume the same board state, with its undo history", async ({ page }) => {
  await visit(page, "");
  await press(page, "Play");
  const [first, second] = CAMPAIGN[0].certificate.solution;
  await release(page, first);
  const afterOne = await json(page);
  await release(page, second);
  const afterTwo = await json(page);
  await page.reload();
  await expect(page.getByRole("dialog", { name: "First Petals" })).toContainText(/Saved \w+ at \d+:\d\d/);
  await press(page, "Resume");
  expect(await json(page)).toBe(afterTwo);
  await press(page, "Undo");
  expect(await json(page)).toBe(afterOne);
  await expectScreenMatchesRules(page);
});

test("acceptance 6: colour-blind mode is playable from the drawn symbols alone", async ({ page }) => {
  await returning(page, { settings: { vision: "deuteranopia" } });
  await visit(page, "#/level/flower-8");
  await expect.poll(async () => redOrGreen(await paints(page))).toEqual([]);
  const look = async () => {
    await stillness(page);
    return page.evaluate(() => {
      const all = (selector, root = document) => [...root.querySelectorAll(selector)];
      const shapes = (selector, root) =>
        all(selector, root).map((use) => document.querySelector(use.href.baseVal).getAttribute("d"));
      return {
        pins: all("[data-pin]").map((pin) => ({
          id: Number(pin.dataset.pin),
          symbol: shapes(".symbol", pin)[0],
          free: pin.querySelector(".bolt").checkVisibility({ opacityProperty: true }),
        })),
        trays: all("[data-tray]").map((tray) => ({
          takes: [...new Set(shapes(".crest use", tray))],
          holds: shapes(".slot.landed .symbol", tray),
        })),
      };
    });
  };
  await winByLooking({ look, release: ({ id }) => release(page, id), undo: () => press(page, "Undo") });
  await expectScreen(page, "result");
});

for (const [width, height, large_text] of [
  [320, 454, false],
  [320, 454, true],
  [320, 548, true],
  [430, 932, false],
  [667, 375, false],
]) {
  test(`acceptance 9: a full board plays at ${width}x${height}${large_text ? " with large text" : ""} without overlap or scroll`, async ({
    page,
  }) => {
    const level = CAMPAIGN.reduce((fullest, each) => (each.pins.length > fullest.pins.length ? each : fullest));
    await page.setViewportSize({ width, height });
    await returning(page, { settings: { large_text } });
    await visit(page, `#/level/${level.id}`);
    const trays = await page.locator(".trays").boundingBox();
    await apply(page, await jamLine(page, level));
    for (const button of ["Undo", "Rewind", "Hint"]) {
      await press(page, button);
      await expectBoardFits(page);
    }
    await press(page, "Pause", "Restart", "Restart");
    for (const id of level.certificate.solution) {
      await pin(page, id).tap();
      await expectBoardFits(page);
      expect(await page.locator(".trays").boundingBox()).toEqual(trays);
      await apply(page, [id]);
    }
    await reach(page, "bloom|result");
  });
}

test("acceptance 10: no timer, life loss, mid-board interstitial or pay-required recovery", async ({ page }) => {
  await page.clock.install();
  await visit(page, `#/level/${CANOPY.id}`);
  await apply(page, CANOPY.certificate.solution.slice(0, 2));
  const [position, text] = [await snapshot(page), await page.locator("#app").innerText()];
  await page.clock.fastForward("48:00:00");
  expect([await snapshot(page), await page.locator("#app").innerText()]).toEqual([position, text]);
  await press(page, "Pause", "Restart", "Restart");
  for (let losses = 0; losses < 6; losses++) {
    await apply(page, await jamLine(page, CANOPY));
    await expect(page.getByRole("button").filter({ hasText: /./ })).toHaveText([
      "Pause",
      "Hint",
      "Rewind",
      "Restart",
      "Undo",
    ]);
    await press(page, "Restart", "Restart");
    await expectScreen(page, "ready");
  }
});

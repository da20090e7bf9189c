// What fits on which screen, and in which colours.
import { expectScreen } from "./support/page.js";
import {
  LEVELS,
  THREE,
  arranged,
  button,
  dropIn,
  holdBeats,
  open,
  openGame,
  progress,
  replayWin,
  runTo,
} from "./support/starbloom.js";
import { expect, test } from "./support/test.js";

const UPRIGHT = ["320x454", "375x553", "390x740", "430x932", "1280x720", "1440x900"];
/** Phones on their sides, between the browser's bars. */
const SIDEWAYS = ["568x260", "667x331", "667x375", "844x340"];

const finishAnimations = (page) =>
  page.evaluate(() => {
    for (const each of document.getAnimations())
      each[each.effect.getTiming().iterations === Infinity ? "cancel" : "finish"]();
  });

/** Runs in the page. */
function faults(smallestCell) {
  const main = document.querySelector("main");
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetWidth > 1;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const boxes = all("main :is(.round, .plaque, .ability, .tip, #board, .notice, .primary, .secondary)").map(
    (element) => ({ name: element.id || element.className, box: element.getBoundingClientRect(), element }),
  );
  const meet = (a, b) =>
    a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  const hasWords = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  return [
    main.scrollHeight > main.clientHeight && "scrolls",
    ...all("main button").map(
      (each) =>
        Math.min(each.offsetWidth, each.offsetHeight) < (each.dataset.cell ? smallestCell : 48) &&
        `${each.ariaLabel} is small`,
    ),
    ...all("main *").map(
      (each) =>
        hasWords(each) && parseFloat(getComputedStyle(each).fontSize) < 12 && `${each.textContent} is under 12 px`,
    ),
    ...boxes.flatMap(({ name, box, element }, index) => [
      (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) && `${name} is off screen`,
      element.matches(".plaque, .tip") && element.scrollWidth > element.clientWidth + 1 && `${name} overflows`,
      ...boxes.slice(index + 1).map((other) => meet(box, other.box) && `${name} meets ${other.name}`),
    ]),
  ].filter(Boolean);
}

async function expectFit(page, scene) {
  for (const size of [...UPRIGHT, ...SIDEWAYS]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await finishAnimations(page);
    expect.soft(await page.evaluate(faults, height < 375 ? 32 : 48), `${scene} at ${size}`).toEqual([]);
  }
}

for (const large of [false, true]) {
  const settings = { "pinbloom:settings": { large_text: large } };

  test(`play fits every size in ${large ? "large" : "normal"} text, with no row hidden`, async ({ page }) => {
    for (const number of [1, 3, 22]) {
      await open(page, `#/level/${number}`, { "starbloom:progress": progress(21), ...settings });
      await button(page, "Play").tap();
      await expectScreen(page, "ready");
      await expectFit(page, `level ${number}`);
    }
  });
}

test("the map, an intro and both results fit every size, notices and all", async ({ page }) => {
  await holdBeats(page);
  await open(page);
  await button(page, "Level 2,").tap({ force: true });
  await expect(page.locator(".notice")).toHaveText("Win level 1 to open level 2.");
  await expectFit(page, "the map");
  await open(page, "#/level/1", { "starbloom:game:1": "damaged" });
  await expect(page.locator(".notice")).toContainText("set aside");
  await expectFit(page, "an intro");
  await button(page, "Play").tap();
  await expectScreen(page, "ready");
  await replayWin(page, LEVELS[0]);
  await runTo(page);
  await expectFit(page, "a win");
  await openGame(page, arranged(THREE, { movesLeft: 1 }), { "starbloom:progress": progress(20) });
  await dropIn(page);
  await runTo(page);
  await expectFit(page, "a loss");
});

test("Settings and the guide open at their tops, however they were left", async ({ page }) => {
  await open(page);
  for (const name of ["Settings", "Guide", "Settings", "Guide"]) {
    await button(page, name).tap();
    const [top, bottom] = await page.locator(".sheet").evaluate((sheet) => {
      const top = sheet.scrollTop;
      sheet.scrollTop = sheet.scrollHeight;
      return [top, sheet.scrollTop];
    });
    expect([top, bottom > 0]).toEqual([0, true]);
    await button(page, "Done").tap();
  }
});

test("the page tells dark-mode tools to leave its colours alone", async ({ page }) => {
  await open(page);
  await expect(page.locator('meta[name="darkreader-lock"]')).toHaveCount(1);
  await expect(page.locator('meta[name="color-scheme"]')).toHaveAttribute("content", /dark/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", /dark/);
});

/** From Machado, Oliveira and Fernandes (2009). Chromium can apply them to a whole picture, as a reference. */
const MATRICES = {
  deuteranopia: ".367 .861 -.228 0 0 .28 .673 .047 0 0 -.012 .043 .969 0 0 0 0 0 1 0",
  tritanopia: "1.256 -.077 -.179 0 0 -.078 .931 .148 0 0 .005 .691 .304 0 0 0 0 0 1 0",
};

/** Runs in a blank page. The share of pixels in which `simulated` is visibly unlike `plain` under the matrix. */
async function shareUnlike({ plain, simulated, matrix }) {
  document.body.innerHTML = `<svg><filter id="seen"><feColorMatrix values="${matrix}"/></filter></svg>`;
  async function pixels(png, filter) {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const { width, height } = picture;
    const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    canvas.filter = filter;
    canvas.drawImage(picture, 0, 0);
    return canvas.getImageData(0, 0, width, height).data;
  }
  const [wanted, shown] = [await pixels(plain, "url(#seen)"), await pixels(simulated, "none")];
  const differ = (one, other, at, shift, by) =>
    [0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + shift + channel]) > by);
  let unlike = 0;
  // An edge or a glow is blended after it is recoloured, and the reference before, so only flat colour can agree.
  for (let at = 0; at < wanted.length; at += 4)
    unlike += differ(wanted, shown, at, 0, 20) && !differ(wanted, wanted, at, 4, 2);
  return unlike / (wanted.length / 4);
}

test("a colour-blindness simulation recolours all of every scene", async ({ page, context }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  const judge = await context.newPage();
  const game = arranged({ ...THREE, "0,0": "@", "0,2": "b-", "0,4": "g*", "5,1": "y|" });
  game.board.blight[6] = [1, 2, 1, 2, 1, 2];
  async function photograph() {
    await finishAnimations(page);
    // A sleeping landmark is drained to one hue after it is recoloured, so its greys differ a little.
    return (await page.screenshot({ style: ".asleep { visibility: hidden }" })).toString("base64");
  }
  for (const link of ["", "#/level/2", "#/level/9", "#/play/21"]) {
    const records = { "starbloom:progress": progress(2), "starbloom:game:21": game };
    await open(page, link, { ...records, "pinbloom:settings": {} });
    const plain = await photograph();
    for (const [vision, matrix] of Object.entries(MATRICES)) {
      await open(page, link, { "pinbloom:settings": { vision } });
      const unlike = async () => judge.evaluate(shareUnlike, { plain, simulated: await photograph(), matrix });
      await expect.poll(unlike, `${vision} at "${link}"`).toBeLessThan(0.002);
    }
  }
});

// The design's verification list, with a real mouse and a real finger.
import {
  THREE,
  arranged,
  centre,
  hand,
  holdBeats,
  openGame,
  poppies,
  runTo,
  seen,
  snapshot,
} from "./support/starbloom.js";
import { expect, test } from "./support/test.js";

/** Every board here is played by moving the charm at 2,2 down. */
const [FROM, TO] = [
  [2, 2],
  [3, 2],
];
const [DRAGGED, NEIGHBOUR] = [15, 21];

/** The middle of each element and its opacity, with its animations wound to a time in milliseconds. */
const places = (page, selector, millis) =>
  page.locator(selector).evaluateAll(
    (elements, millis) =>
      elements.map((element) => {
        for (const animation of element.getAnimations()) {
          animation.pause();
          animation.currentTime = millis;
        }
        const { x, y, width, height } = element.getBoundingClientRect();
        const opacity = Number(getComputedStyle(element).opacity);
        return { id: element.id, x: Math.round(x + width / 2), y: Math.round(y + height / 2), opacity };
      }),
    millis,
  );
const opacities = async (page, selector, millis) => (await places(page, selector, millis)).map((each) => each.opacity);
/** How long the present beat lasts. Its timer is set for a millisecond more. */
const beatLength = (page) => page.evaluate(() => window.beatMillis - 1);
const placeOf = async (page, id, millis = 0) => (await places(page, `#charm-${id}`, millis))[0];
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Puts another board under the open page, as a second tab's move would. */
const deal = (page, game) =>
  page.evaluate((data) => {
    localStorage.setItem("starbloom:game:21", JSON.stringify({ version: 1, data }));
    dispatchEvent(new StorageEvent("storage"));
  }, game);

async function expectSettled(page) {
  await runTo(page);
  expect(await seen(page)).toEqual(await snapshot(page));
}

for (const kind of ["mouse", "touch"]) {
  test.describe(kind, () => {
    test.use({ hasTouch: kind === "touch", isMobile: kind === "touch" });
    let player;

    test.beforeEach(async ({ page }) => {
      await holdBeats(page, { freeze: true });
      await openGame(page, arranged(THREE));
      player = await hand(page, kind);
    });

    test("a charm follows a slow drag each way while its neighbour yields, and swaps carry on from there", async ({
      page,
    }) => {
      const [before, home] = [await snapshot(page), await centre(page, FROM)];
      for (const [across, down] of [
        [1, 0],
        [-1, 0],
        [0, -1],
        [0, 1],
      ]) {
        const along = (pixels) => ({ x: home.x + across * pixels, y: home.y + down * pixels });
        const neighbour = DRAGGED + across + down * 6;
        await player.press(home);
        for (const pixels of [18, 33]) {
          await player.move({ x: along(pixels).x + down * 5, y: along(pixels).y + across * 5 });
          await expect.poll(async () => distance(await placeOf(page, DRAGGED), along(pixels))).toBeLessThan(2.5);
          expect(distance(await placeOf(page, neighbour), along(48 - pixels))).toBeLessThan(2.5);
        }
        await expect(page.locator(`#charm-${DRAGGED}`)).toHaveCSS("z-index", "2");
        expect(await snapshot(page)).toEqual(before);

        await player.release();
        expect(distance(await placeOf(page, DRAGGED, 0), along(33))).toBeLessThan(2.5);
        expect(distance(await placeOf(page, neighbour, 0), along(15))).toBeLessThan(2.5);
        expect(distance(await placeOf(page, DRAGGED, await beatLength(page)), along(48))).toBeLessThan(2.5);
        if (down === 1) break;
        expect(await runTo(page, "return")).toEqual(["try", "return"]);
        expect(distance(await placeOf(page, DRAGGED, 0), along(48))).toBeLessThan(2.5);
        await runTo(page);
        expect(await seen(page)).toEqual(before);
      }
      expect((await snapshot(page)).movesLeft).toBe(before.movesLeft - 1);
      await expectSettled(page);
    });

    test("a match is recognised, then blooms, refills by identity, and its motes light the score", async ({ page }) => {
      await player.tap(FROM);
      await player.tap(TO);
      const [element, above] = [await page.$(`#charm-${NEIGHBOUR}`), await placeOf(page, NEIGHBOUR, 999)];
      expect(await runTo(page, "recognise")).toEqual(["swap", "recognise"]);
      const matched = [DRAGGED, 19, 20];
      const lit = (await places(page, ".recognised", 0)).map(({ id }) => id);
      expect(lit.sort()).toEqual(matched.map((id) => `charm-${id}`));
      const recognition = await beatLength(page);
      expect(await opacities(page, ".recognised", recognition)).toEqual([1, 1, 1]);
      expect(await opacities(page, ".mote, .points", recognition)).toEqual([0, 0, 0, 0]);

      await runTo(page, "resolve");
      const end = recognition + (await beatLength(page));
      await expect(page.locator(".ghost.poppy")).toHaveCount(3);
      expect(await opacities(page, ".ghost", end)).toEqual([0, 0, 0]);
      expect(await element.evaluate((charm) => charm.isConnected && charm.id)).toBe(`charm-${NEIGHBOUR}`);
      expect(await placeOf(page, NEIGHBOUR, recognition)).toEqual(above);
      expect(distance(await placeOf(page, NEIGHBOUR, end), await centre(page, TO))).toBeLessThan(1.5);
      expect((await placeOf(page, 43, 0)).y).toBeLessThan((await page.locator("#board").boundingBox()).y);

      const [panel] = await places(page, "#score", 0);
      for (const id of matched) {
        const [mote] = await places(page, `#mote-${id}.poppy`, end - 1);
        expect(distance(mote, panel)).toBeLessThan(4);
        expect(mote.opacity).toBe(1);
      }
      await expect(page.locator(".glow")).toHaveCount(0);
      await expect(page.locator("#points")).toHaveText("0");
      await page.evaluate(() => window.endBeat());
      await expect(page.locator("#points")).toHaveText("60");
      await places(page, "#score .glow.poppy", 200);
      expect(await page.locator(".glow").evaluate((glow) => +getComputedStyle(glow).opacity)).toBeGreaterThan(0.8);
      await expectSettled(page);
    });

    test("in a crowd, every charm's starlight reaches the score, and most of it shares a track", async ({ page }) => {
      await deal(page, arranged({ "2,2": "@", "3,2": "@" }));
      await player.drag(FROM, TO);
      await runTo(page, "recognise");
      const [recognition, starlight] = [await beatLength(page), "#effects > :is(.flock, .mote)"];
      expect(new Set(await opacities(page, starlight, recognition))).toEqual(new Set([0]));
      await runTo(page, "resolve");
      const end = recognition + (await beatLength(page));
      const flying = await opacities(page, starlight, end - 1);
      expect(new Set(flying)).toEqual(new Set([1]));
      expect(flying.length).toBeLessThan(14);
      const [[panel], motes] = [await places(page, "#score", 0), await places(page, ".mote", end - 1)];
      const cell = distance(await centre(page, FROM), await centre(page, TO));
      expect(motes).toHaveLength(40);
      expect(motes.filter((mote) => distance(mote, panel) > cell)).toEqual([]);
    });

    test("every shape resolves, and every special and pair of specials shows its effect", async ({ page }) => {
      const pair = (a, b) => ({ "2,2": a, "3,2": b });
      const cases = [
        [poppies("2,2", "4,2", "5,2"), { ".ghost": 3, ".born": 0 }],
        [{ ...THREE, ...poppies("3,3") }, { ".ghost": 4, ".born.row": 1 }],
        [{ ...THREE, ...poppies("3,3", "3,4") }, { ".ghost": 5, ".born.prism": 1 }],
        [poppies("2,2", "3,1", "3,3", "4,2", "5,2"), { ".ghost": 5, ".born.burst": 1 }],
        [{ ...THREE, ...poppies("4,2", "5,2") }, { ".ghost": 5, ".born.burst": 1 }],
        [{ ...THREE, "3,1": "r-" }, { ".ghost": 6, ".beam.across": 1 }],
        [{ ...THREE, "3,1": "r|" }, { ".ghost": 9, ".beam.down": 1 }],
        [{ ...THREE, "3,1": "r*" }, { ".ghost": 9, ".ring": 1 }],
        [{ ...pair("@", "r"), ...poppies("6,5") }, { ".ghost": 3, ".wave": 1, ".ray": 2 }],
        [pair("r-", "r-"), { ".ghost": 18, ".beam.across": 3 }],
        [pair("r-", "r|"), { ".ghost": 12, ".beam.across": 1, ".beam.down": 1 }],
        [pair("r|", "r|"), { ".ghost": 21, ".beam.down": 3 }],
        [pair("r-", "r*"), { ".ghost": 22, ".beam.across": 3, ".beam.down": 1 }],
        [pair("r|", "r*"), { ".ghost": 24, ".beam.across": 1, ".beam.down": 3 }],
        [pair("r*", "r*"), { ".ghost": 25, ".ring": 1 }],
        [{ ...pair("@", "r-"), ...poppies("6,5") }, { ".wave": 1, ".beam.across": 2 }],
        [{ ...pair("@", "r|"), ...poppies("6,5") }, { ".wave": 1, ".beam.down": 2 }],
        [{ ...pair("@", "r*"), ...poppies("6,5") }, { ".wave": 1, ".ring": 2 }],
        [pair("@", "@"), { ".ghost": 42, ".wave": 2 }],
      ]; // prettier-ignore
      for (const [charms, shown] of cases) {
        await deal(page, arranged(charms));
        await player.drag(FROM, TO);
        // In one go, so that a busy machine need not paint nineteen explosions.
        const found = await page.evaluate((selectors) => {
          while (document.getElementById("board").dataset.phase !== "resolve" && window.endBeat());
          const all = (selector) => [...document.querySelectorAll(selector)];
          const counts = Object.fromEntries(selectors.map((selector) => [selector, all(selector).length]));
          const moteless = all(".ghost:not(.prism)").filter(({ id }) => !all(`#${id.replace("charm", "mote")}`)[0]);
          while (window.endBeat());
          return { ...counts, moteless: moteless.length };
        }, Object.keys(shown));
        expect(found, JSON.stringify(charms)).toEqual({ ...shown, moteless: 0 });
        await expectSettled(page);
      }
    });

    test("a dead board reshuffles by moving the same elements", async ({ page }) => {
      await deal(page, arranged({ ...poppies("2,3", "3,2"), "3,1": "r-" }));
      await player.drag([2, 3], [3, 3]);
      await runTo(page, "score");
      const before = await places(page, ".charm", 0);
      await page.locator(".charm").evaluateAll((charms) => charms.forEach((charm) => (charm.marked = true)));
      expect(await runTo(page, "reshuffle")).toEqual(["score", "reshuffle"]);
      expect(await places(page, ".charm", 0)).toEqual(before);
      expect(await places(page, ".charm", await beatLength(page))).not.toEqual(before);
      await expectSettled(page);
      expect(await page.locator(".charm").evaluateAll((charms) => charms.filter((charm) => charm.marked).length)).toBe(
        42,
      );
    });

    test("pausing mid-cascade covers the game, centres its labels and loses nothing", async ({ page }) => {
      // Chromium often makes no click of a tap that closely follows a flick.
      await player.tap(FROM);
      await player.tap(TO);
      await runTo(page, "resolve");
      const after = await snapshot(page);
      const press = (name) => page.getByRole("button", { name })[kind === "mouse" ? "click" : "tap"]();
      await press("Pause");
      // The click that a tap makes can arrive after the tap returns.
      await expect(page.locator("#overlay")).toBeVisible();
      const faults = await page.evaluate(() => {
        const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
        const offCentre = [...document.querySelectorAll("#overlay button")].filter((button) => {
          const label = new Range();
          label.selectNodeContents(button);
          const [a, b] = [label, button].map((each) => middle(each.getBoundingClientRect()));
          return Math.hypot(a[0] - b[0], a[1] - b[1]) > 1.5;
        });
        // Hit testing follows paint order, once nothing is excused from it.
        const main = document.querySelector("main");
        const style = Object.assign(document.createElement("style"), {
          textContent: "*{pointer-events:auto!important}",
        });
        document.head.append(style);
        main.inert = false;
        const above = [...main.querySelectorAll("*")].filter((element) =>
          main.contains(document.elementFromPoint(...middle(element.getBoundingClientRect()))),
        );
        main.inert = true;
        style.remove();
        return [...offCentre, ...above].map((element) => element.outerHTML);
      });
      expect(faults).toEqual([]);
      await expect(page.locator("#overlay button")).toHaveCount(5);
      expect((await runTo(page)).at(-1)).toBe("resolve");
      await press("Resume");
      await runTo(page);
      expect(await seen(page)).toEqual(after);
    });

    test("no stray pointer loses a move or locks the board", async ({ page }) => {
      const [before, home] = [await snapshot(page), await centre(page, FROM)];
      // A cancelled touch reaches the page some time after it is sent.
      const expectUnmoved = () => expect.poll(() => runTo(page).then(() => seen(page))).toEqual(before);
      const edge = await centre(page, [3, 0]);
      await player.press(edge);
      await player.move({ x: 0, y: edge.y });
      await player.release();
      await expectUnmoved();

      await player.press(home);
      await player.move({ x: home.x, y: home.y + 40 });
      if (kind === "touch") await player.touch("touchCancel");
      else
        await page.keyboard
          .press("Escape")
          .then(player.release)
          .then(() => page.keyboard.press("Escape"));
      await expectUnmoved();

      const [held, second] = [
        { x: home.x, y: 450, id: 0 },
        { ...edge, id: 1 },
      ];
      await player.press(home);
      await player.move(held);
      if (kind === "touch") {
        await player.touch("touchStart", held, second);
        await player.touch("touchMove", held, { ...second, x: edge.x + 48 });
        await player.touch("touchEnd", { ...second, x: edge.x + 48 });
        expect(await snapshot(page)).toEqual(before);
      }
      await player.release();
      expect((await snapshot(page)).movesLeft).toBe(before.movesLeft - 1);
      await expectSettled(page);
    });
  });
}

// How a finger's tap on a pin is answered: what changes at once, and what may follow a frame later.
import { CAMPAIGN, apply, pin, release, returning, snapshot, stillness, visit } from "../../scripts/lib/driver.js";
import { expectScreenMatchesRules } from "./support/page.js";
import { expect, test } from "./support/test.js";

const CANOPY = CAMPAIGN[4];

/** Sends the parts of a touch one at a time. */
async function touchscreen(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Opens a board and releases pins until some would mix a tray. Their motion never ends. */
async function openInMotion(page) {
  await visit(page, `#/level/${CANOPY.id}`);
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const id of CANOPY.certificate.solution) {
    await release(page, id);
    await expect(page.locator(".status p")).not.toContainText("Tap again");
    if (await page.locator(".free.waits").count()) return;
  }
}

/** No frame comes between a finger's touch and its lifting, however the driver sends them. */
const makeTapsQuick = (page) => page.evaluate(() => void (window.requestAnimationFrame = () => 0));

/** Taps, and tells what had changed by the end of the click. */
async function answerTo(page, tap) {
  const watch = await page.evaluateHandle(() => {
    const words = () => document.querySelector(".status p").textContent;
    const before = words();
    const look = ({ target }) => ({
      isRinged: target.lastElementChild.checkVisibility() && getComputedStyle(target.lastElementChild).opacity > 0.5,
      hasWords: words() !== before,
      screen: document.body.dataset.screen,
    });
    return { seen: new Promise((see) => addEventListener("click", (event) => see(look(event)), { once: true })) };
  });
  await tap();
  return watch.evaluate(({ seen }) => seen);
}

test("a tap changes the page's hooks at once, and a preview's words; the rest follows by the next frames", async ({
  page,
}) => {
  await visit(page, `#/level/${CANOPY.id}`);
  const [id] = CANOPY.certificate.solution;
  await page.evaluate((id) => {
    window.seen = [];
    const look = () => [
      document.body.dataset.screen,
      !!document.querySelector(`[data-pin="${id}"]`),
      document.querySelector(".status p").textContent,
    ];
    addEventListener("click", () => window.seen.push(look()));
  }, id);
  await release(page, id);
  expect(await page.evaluate(() => window.seen)).toEqual([
    ["inspecting", true, expect.stringContaining("Tap again")],
    ["animating", false, expect.any(String)],
  ]);
  await expect(page.locator(".status p")).not.toContainText("Tap again");
  await expect(page.locator(".slot.landed")).toHaveCount(1);
});

test("what waits for a tap's answer never lands on top of a later change", async ({ page }) => {
  await visit(page, `#/level/${CANOPY.id}`);
  const [id] = CANOPY.certificate.solution;
  const words = () =>
    page.evaluate(() => [
      document.querySelector(".status p").textContent,
      ...[...document.querySelectorAll("[data-part]")].map((part) => [part.ariaLabel, part.ariaDisabled, part.hidden]),
    ]);
  await apply(page, [id]);
  await page.evaluate(() => pinbloom.undo());
  const undone = await words();
  await page.evaluate(() =>
    addEventListener("click", () => document.body.dataset.screen === "animating" && pinbloom.undo()),
  );
  for (let taps = 0; taps < 2; taps++) await pin(page, id).tap();
  await stillness(page);
  expect(await words()).toEqual(undone);
  await expectScreenMatchesRules(page);
});

test("a finger that slides off a pin taps nothing", async ({ page }) => {
  await visit(page, `#/level/${CANOPY.id}`);
  const [first, second] = CANOPY.certificate.solution;
  const [{ x, y }, touch] = [await pin(page, first).boundingBox(), await touchscreen(page)];
  await pin(page, first).tap();
  await touch("touchStart", { x: x + 24, y: y + 24 });
  await touch("touchMove", { x: x + 24, y: y + 70 });
  await touch("touchEnd");
  await pin(page, second).tap();
  await expect(pin(page, second)).toHaveAttribute("aria-pressed", "true");
  expect((await snapshot(page)).pins).toContain(first);
});

test("a bolt is ringed from touch-down until its preview, and no way of leaving it leaves a ring", async ({ page }) => {
  await visit(page, `#/level/${CANOPY.id}`);
  const [first, second] = (await snapshot(page)).legal;
  const touch = await touchscreen(page);
  const [here, there] = await Promise.all(
    [first, second].map(async (id) => {
      const { x, y } = await pin(page, id).boundingBox();
      return { id, x: x + 24, y: y + 24 };
    }),
  );
  const watch = await page.evaluateHandle(() => {
    const ringed = () =>
      [...document.querySelectorAll("[data-pin]")]
        .filter((button) => getComputedStyle(button.lastElementChild).opacity > 0.5)
        .map((button) => Number(button.dataset.pin));
    const seen = { ringed, atClick: [] };
    addEventListener("click", () => seen.atClick.push(ringed()));
    return seen;
  });
  const expectRinged = (...ids) => expect.poll(() => watch.evaluate(({ ringed }) => ringed())).toEqual(ids);

  for (const leave of [
    () => touch("touchEnd"),
    () => touch("touchCancel"),
    () => touch("touchMove", { ...here, y: here.y + 50 }).then(() => touch("touchEnd")),
    async () => {
      await touch("touchStart", here, there);
      await expectRinged(second);
      await touch("touchCancel");
    },
  ]) {
    await touch("touchStart", here);
    await expectRinged(first);
    await leave();
    await expectRinged();
  }
  expect(await watch.evaluate(({ atClick }) => atClick)).toEqual([[first]]);
  await expect(pin(page, first)).toHaveClass(/inspected/);
});

test("amid motion a quick tap on a clean pin is ringed first, and a warning or a refusal never waits", async ({
  page,
}) => {
  await openInMotion(page);
  await makeTapsQuick(page);
  for (const [kind, isRinged, hasWords] of [
    [".free:not(.waits)", true, false],
    [".free.waits", true, true],
    [".covered", false, true],
  ]) {
    const target = page.locator(`[data-pin]${kind}`).first();
    expect(await answerTo(page, () => target.tap()), kind).toEqual({ isRinged, hasWords, screen: "inspecting" });
    await expect(target).toHaveAttribute("aria-pressed", "true");
    if (!hasWords) await expect(page.locator(".status p")).toContainText("Tap again");
  }
});

test("a finger that has seen its ring gets its words as it lifts, even amid motion", async ({ page }) => {
  await openInMotion(page);
  const [target, touch] = [page.locator(".free:not(.waits)").first(), await touchscreen(page)];
  const { x, y } = await target.boundingBox();
  await touch("touchStart", { x: x + 24, y: y + 24 });
  await expect(target).toHaveAttribute("data-touched");
  expect(await answerTo(page, () => touch("touchEnd"))).toMatchObject({ isRinged: true, hasWords: true });
});

for (const mode of ["tap-twice", "one-tap"]) {
  test(`quick taps amid motion leave the words, the board and the focus right (${mode})`, async ({ page }) => {
    await returning(page, { settings: { one_tap: mode === "one-tap" } });
    await visit(page, `#/level/${CANOPY.id}`);
    await makeTapsQuick(page);
    const moves = CANOPY.certificate.solution.slice(0, 5);
    for (const id of moves) {
      await pin(page, id).focus();
      for (let taps = mode === "one-tap" ? 1 : 2; taps > 0; taps--) await pin(page, id).tap();
      await expect(pin(page, id)).toHaveCount(0);
      await expect(page.locator("[data-pin]:focus")).toHaveCount(1);
      await expect(page.locator("[data-screen=animating]")).toHaveCount(0);
    }
    await expect(page.locator(".play > .heading p")).toContainText(`${moves.length} moves`);
    await expect(page.locator("#announcer")).toContainText(`${CANOPY.pins.length - moves.length} pins left`);
    await expectScreenMatchesRules(page);
  });
}

// Each setting really changes the game, and lasts.
import { readFileSync } from "node:fs";
import { CAMPAIGN, pin, press, release, returning, snapshot, solve, visit } from "../../scripts/lib/driver.js";
import { expectScreen } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { paints, redOrGreen } from "./support/vision.js";

const [FIRST, SECOND] = CAMPAIGN[0].certificate.solution;

/** Changes settings from Pause, reloads, and returns to the board. */
async function playWith(page, ...names) {
  await visit(page, "#/level/flower-1");
  await press(page, "Pause", "Settings", ...names);
  await page.reload();
  await expectScreen(page, "ready");
}

test("large text and bolder symbols", async ({ page }) => {
  await playWith(page, "Large text", "Bolder symbols");
  await expect(page.locator("html")).toHaveCSS("font-size", "19.52px");
  await expect(page.locator("[data-pin] .symbol").first()).toHaveCSS("stroke-width", "2px");
});

test("a colour-vision simulation changes every colour itself, with no filter, and can be undone", async ({ page }) => {
  await visit(page, "#/level/flower-9");
  const typical = await paints(page);
  expect(redOrGreen(typical)).not.toEqual([]);
  await press(page, "Pause", "Settings", "deuteranopia");
  for (const link of ["#/", "#/daily", "#/level/flower-9"]) {
    await visit(page, link);
    await expect.poll(async () => redOrGreen(await paints(page))).toEqual([]);
  }
  await page.reload();
  await expectScreen(page, "ready");
  await expect.poll(async () => redOrGreen(await paints(page))).toEqual([]);
  await expect(page.locator("html")).toHaveCSS("filter", "none");
  await press(page, "Pause", "Settings", "off", "Back", "Resume");
  await expect.poll(() => paints(page)).toEqual(expect.arrayContaining(redOrGreen(typical)));
});

test("Settings opens at its top, however it was left", async ({ page }) => {
  await visit(page, "");
  await press(page, "Settings", "Reset", "Cancel", "Back", "Settings");
  await expect(page.locator("#settings .content")).toHaveJSProperty("scrollTop", 0);
});

test("a notice is in view from anywhere in a long screen", async ({ page }) => {
  await visit(page, "");
  await press(page, "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await page.locator("#settings .content").evaluate((content) => (content.scrollTop = 0));
  await chooser.setFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("notes") });
  await expect(page.getByText("Nothing was changed").first()).toBeInViewport({ ratio: 1 });
});

test("the sliders set the sound and the switch stops haptics", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = { notes: 0, pulses: 0 };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.heard.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++window.heard.pulses > 0;
  });
  const hear = async (id) => {
    await page.evaluate(() => (window.heard = { notes: 0, pulses: 0 }));
    await release(page, id);
    return page.evaluate(() => window.heard);
  };
  await visit(page, "#/level/flower-1");
  const loud = await hear(FIRST);
  expect([loud.notes > 2, loud.pulses]).toEqual([true, 2]);
  await press(page, "Pause", "Settings", "Haptics");
  for (const slider of await page.getByRole("slider").all()) await slider.fill("0");
  await page.reload();
  await press(page, "Resume");
  expect(await hear(SECOND)).toEqual({ notes: 0, pulses: 0 });
});

test("reduced motion follows the system until it is set, and leaves only fades", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "#/level/flower-1");
  await page.evaluate(() => {
    window.moved = new Set();
    const watch = () => {
      for (const frame of document.getAnimations().flatMap((each) => each.effect.getKeyframes())) {
        ["transform", "translate", "rotate", "scale"]
          .filter((property) => property in frame)
          .forEach((property) => window.moved.add(property));
      }
      requestAnimationFrame(watch);
    };
    watch();
  });
  for (const id of CAMPAIGN[0].certificate.solution) await release(page, id);
  await expectScreen(page, "result");
  expect(await page.evaluate(() => [...window.moved])).toEqual([]);
  await visit(page, "#/");
  await press(page, "Settings", "Reduced motion");
  await expect(page.locator("html")).not.toHaveClass(/reduced-motion/);
});

test("with hold-to-confirm a hold releases and two taps do not", async ({ page }) => {
  await page.clock.install();
  await playWith(page, "Hold to confirm");
  await page.clock.pauseAt(Date.now() + 600_000);
  await pin(page, FIRST).tap();
  await pin(page, FIRST).tap();
  await page.clock.runFor(1000);
  await expectScreen(page, "inspecting");
  await pin(page, FIRST).hover();
  await page.mouse.down();
  await page.clock.runFor(1000);
  await page.mouse.up();
  expect((await snapshot(page)).pins).toHaveLength(5);
});

test("with one-tap release a tap releases, a long press or the focus previews, and Enter releases", async ({
  page,
}) => {
  const THIRD = CAMPAIGN[0].certificate.solution[2];
  const left = async () => (await snapshot(page)).pins;
  await playWith(page, "One tap");
  await pin(page, FIRST).hover();
  await page.mouse.down();
  await expectScreen(page, "inspecting");
  await page.mouse.up();
  expect(await left()).toHaveLength(6);
  await pin(page, SECOND).tap();
  expect(await left()).not.toContain(SECOND);
  await pin(page, THIRD).focus();
  await expect(pin(page, THIRD)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Enter");
  expect(await left()).toHaveLength(4);
  expect(await left()).toContain(FIRST);
});

test("a zoomed board pans without touching a pin", async ({ page }) => {
  await playWith(page, "Board zoom");
  const before = await page.locator(".field").boundingBox();
  expect(before.width).toBeGreaterThan(450);
  await page.locator(".stage").evaluate((stage) => stage.scrollTo(0, 0));
  const target = page.locator("[data-pin]").first();
  await target.hover();
  const box = await target.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x - 20, box.y + 20, { steps: 6 });
  await page.mouse.up();
  expect((await target.boundingBox()).x).toBeLessThan(box.x - 20);
  await expectScreen(page, "ready");
  await target.tap();
  await expectScreen(page, "inspecting");
});

test("a zoomed board pans to its hint", async ({ page }) => {
  await returning(page, { settings: { zoom: true } });
  await visit(page, "#/level/flower-9");
  for (const corner of [0, 9999]) {
    await page.locator(".stage").evaluate((stage, corner) => stage.scrollTo(corner, corner), corner);
    await press(page, "Hint");
    await expect(page.locator("[data-pin]").and(page.getByRole("button", { name: /hint|suggested/i }))).toBeInViewport({
      ratio: 0.9,
    });
  }
});

test("a palette restyles paper, plates and automata but not pins; a decoration stands on the shelf", async ({
  page,
}) => {
  const look = async () => {
    await visit(page, "#/level/flower-9");
    const style = (selector, property) =>
      page
        .locator(selector)
        .evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]).join(), property);
    const [paper, plates, pins] = [
      await style("body", "backgroundColor"),
      await style(".plate .body", "fill"),
      await style("[data-pin] .screw", "fill"),
    ];
    await press(page, "Pause", "Home");
    return { paper, plates, pins, automaton: await style(".automaton .rose", "fill") };
  };
  await returning(page, { solved: 8 });
  const before = await look();
  await press(page, "Chapters", "\\d+ +seeds", "Meadow", "Snail", "Back");
  await expect(page.getByRole("img", { name: "Snail" })).toHaveJSProperty("complete", true);
  const after = await look();
  expect(Object.keys(before).filter((part) => before[part] === after[part])).toEqual(["pins"]);
});

test("progress is exported as a file and imported after a reset", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  await solve(page, CAMPAIGN[0]);
  await press(page, "Shelf", "Back", "Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const buffer = readFileSync(await download.path());
  await press(page, "Reset", "Reset", "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "text/plain", buffer });
  await expect(page.getByText("Progress imported")).toBeVisible();
  await press(page, "Back", "Chapters");
  await expect(page.getByText("1 of 20 solved")).toBeVisible();
});

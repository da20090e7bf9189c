import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/test.js";
import {
  LAPTOP,
  TABLET,
  chooseFile,
  drag,
  expectVerdict,
  onScreen,
  openWorkbench,
  press,
  savedLevel,
} from "./support/workbench.js";

test.use(LAPTOP);

async function release(game, pin) {
  await expect(game.locator("body")).toHaveAttribute("data-screen", "ready");
  const button = game.locator(`[data-pin="${pin}"]`);
  await button.click();
  await expect(game.locator("body")).toHaveAttribute("data-screen", "inspecting");
  await button.click();
}

test("a board made from blank is mended, shared, and solved on a fresh phone", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openWorkbench(page);
  await expect(page.getByRole("heading", { name: "A blank board" })).toBeVisible();
  await press(page, "Add broad petal");
  await press(page, "Add long leaf");
  await page.getByLabel("Title", { exact: true }).fill("<i>Two</i> leaves");
  await expectVerdict(page, "solvable");

  const [pin] = (await savedLevel(page)).braces[1].sockets;
  await drag(page, pin, { x: 280, y: 304 });
  await expectVerdict(page, "faulty");
  await expect(page.locator("#status")).toHaveText(`Pin ${pin.id} is outside its own brace 2.`);
  const [mark, dropped] = [
    await page.locator(".mark circle").first().boundingBox(),
    await onScreen(page, { x: 280, y: 304 }),
  ];
  expect(Math.hypot(mark.x + mark.width / 2 - dropped.x, mark.y + mark.height / 2 - dropped.y)).toBeLessThan(4);
  await drag(page, { x: 280, y: 304 }, { x: pin.x + 4, y: pin.y - 3 });
  await expectVerdict(page, "solvable");

  await page.getByRole("button", { name: /^Paint poppy/ }).click();
  await expect(page.locator("#status")).toContainText("not a multiple of three");
  await press(page, "Balance colours");
  await expect(page.getByText("In the Seedling band")).toBeVisible();
  await press(page, "Share");
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await press(page, "Copy link");
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download level")]);
  expect(download.suggestedFilename()).toBe("i-two-i-leaves.json");
  const { certificate } = JSON.parse(readFileSync(await download.path(), "utf8"));

  const phone = await browser.newContext({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });
  const game = await phone.newPage();
  await game.goto(link);
  await expect(game.getByText("<i>Two</i> leaves").first()).toBeAttached();
  for (const each of certificate.solution) await release(game, each);
  await expect(game.locator("body")).toHaveAttribute("data-screen", "result");
  await phone.close();
});

test("handles turn and resize a brace, shortcuts undo, and a reload keeps the draft", async ({ page }) => {
  await openWorkbench(page);
  await press(page, "Add broad petal");
  const outline = async () => (await savedLevel(page)).braces[0].outline;
  const span = (points, axis) => Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));
  const pull = async (handle, to) => {
    const box = await page.locator(`[data-handle=${handle}]`).first().boundingBox();
    const end = await onScreen(page, to);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  };
  const level = await outline();
  await pull("resize", { x: 256, y: 238 });
  const stout = await outline();
  expect(span(stout, 0)).toBeGreaterThan(span(level, 0));
  expect(Math.abs(span(stout, 0) - 200)).toBeLessThan(3);
  expect(Math.abs(span(stout, 1) - 140)).toBeLessThan(3);
  await pull("turn", { x: 300, y: 168 });
  expect(Math.abs(span(await outline(), 1) - span(stout, 0))).toBeLessThan(3);

  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await outline()).toEqual(level);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.reload();
  await expectVerdict(page, "solvable");
  expect(await outline()).toEqual(stout);
});

test("a draft plays in the real game at phone sizes, and saves nothing", async ({ page }) => {
  await openWorkbench(page, "unsolvable");
  await expectVerdict(page, "unsolvable");
  await press(page, "Play");
  const game = page.frameLocator("iframe");
  await game.locator("[data-pin]").first().waitFor();
  const snapshot = () => game.locator("body").evaluate(() => pinbloom.snapshot());
  const before = await snapshot();
  await release(game, before.legal[0]);
  await page.getByRole("button", { name: /^Smallest/ }).click();
  await expect.poll(() => game.locator("body").evaluate(() => [innerWidth, innerHeight])).toEqual([320, 454]);
  expect((await snapshot()).pins).toHaveLength(before.pins.length - 1);
  await press(page, "Back to editing");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !key.startsWith("pinbloom:workbench:"))).toEqual([]);
});

test("the forge runs in a worker, can be cancelled, and runs again", async ({ page }) => {
  await openWorkbench(page);
  await press(page, "Forge one");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Tier").selectOption("conservatory");
  await dialog.getByLabel("Seed", { exact: true }).fill("3");
  // Cancelled from within the page, as soon as the worker reports, so that it cannot finish first.
  const cancelled = page.evaluate(
    () =>
      new Promise((done) => {
        new MutationObserver((_, observer) => {
          const progress = document.querySelector("dialog progress");
          if (!progress?.value) return;
          observer.disconnect();
          done(progress.nextElementSibling.click());
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
  );
  await press(page, "Forge a board");
  await cancelled;
  await dialog.getByLabel("Tier").selectOption("seedling");
  await press(page, "Forge a board");
  await expect(page.getByText("In the Seedling band")).toBeVisible();
  expect((await savedLevel(page)).id).toBe("flower-seedling-3");
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test("a bad file leaves the draft alone; a refused copy selects the link; a link opens for editing", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    navigator.share = async ({ text }) => void (window.sent = text);
  });
  await openWorkbench(page, "canopy");
  const draft = await savedLevel(page);
  await chooseFile(page, { name: "<b>.json", mimeType: "application/json", buffer: Buffer.from('{"format": 1,') });
  await expect(page.getByRole("alert")).toContainText("<b>.json was not opened");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await savedLevel(page)).toEqual(draft);

  await expectVerdict(page, "solvable");
  await press(page, "Share");
  await press(page, "Copy link");
  const field = page.getByRole("textbox", { name: /^Link, / });
  await expect(field).toBeFocused();
  const link = await field.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  await expect(page.getByText("Copied")).toHaveCount(0);
  await press(page, "Send");
  expect(await page.evaluate(() => window.sent)).toBe(link);
  await expectAccessible(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link.replace("index.html#", "workbench/#"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await savedLevel(page)).braces.map((brace) => brace.outline)).toEqual(
    draft.braces.map((brace) => brace.outline),
  );
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("a finger drags a brace of a bundled board, and the page fits a phone too", async ({ page, context }) => {
    await openWorkbench(page);
    await page.getByRole("button", { name: "Start from a board" }).tap();
    await page.locator(".tile:has(.painted)").first().tap();
    await page.locator("[data-rated]").waitFor();
    await expectAccessible(page);

    const top = (await savedLevel(page)).braces.at(-1);
    const [first, second] = top.sockets;
    const grip = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    const screen = await context.newCDPSession(page);
    const touch = async (type, down) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: down === undefined ? [] : [await onScreen(page, { x: grip.x, y: grip.y + down })],
      });
    await touch("touchStart", 0);
    for (const down of [15, 30, 45]) await touch("touchMove", down);
    await touch("touchEnd");
    await expect
      .poll(async () => (await savedLevel(page)).braces.at(-1).outline[0][1] - top.outline[0][1])
      .toBeGreaterThan(30);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a dialog gives focus back to the field or button that had it", async ({ page }) => {
  await openWorkbench(page);
  const dropJunk = () =>
    page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["junk"], "junk.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
  for (const control of [page.getByLabel("Title", { exact: true }), page.getByRole("button", { name: "Study" })]) {
    await control.focus();
    await dropJunk();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(control).toBeFocused();
  }
});

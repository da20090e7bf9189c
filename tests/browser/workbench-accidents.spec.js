// What a hurried hand, another keyboard or a small window does to the Workbench.
import { doubleTap } from "./support/taps.js";
import { expect, test } from "./support/test.js";
import { LAPTOP, TABLET, expectVerdict, onScreen, openWorkbench, press, savedLevel } from "./support/workbench.js";

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("a double tap on a bin deletes one draft, which can be restored", async ({ page }) => {
    await openWorkbench(page, "sprout");
    const bins = page.getByRole("dialog").getByRole("button", { name: /^Delete / });
    for (const drafts of [1, 2]) {
      await press(page, "Open");
      await press(page, "Drafts");
      await expect(bins).toHaveCount(drafts);
      await page
        .getByRole("button", { name: /^Duplicate / })
        .first()
        .tap();
    }
    await press(page, "Open");
    await doubleTap(bins.first());
    await expect(bins).toHaveCount(2);
    await press(page, "Restore");
    await expect(bins).toHaveCount(3);
  });

  test("a resting finger does not take over a pen's drag", async ({ page, context }) => {
    await openWorkbench(page, "sprout");
    const sockets = async () => (await savedLevel(page)).braces.at(-1).sockets;
    const [held, other] = await sockets();
    const screen = await context.newCDPSession(page);
    const pen = async (type, down) =>
      screen.send("Input.dispatchMouseEvent", {
        type,
        pointerType: "pen",
        button: "left",
        buttons: 1,
        ...(await onScreen(page, { x: held.x, y: held.y + down })),
      });
    await pen("mousePressed", 0);
    await pen("mouseMoved", 12);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await onScreen(page, other)] });
    await pen("mouseMoved", 24);
    await pen("mouseReleased", 24);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await sockets())[0].y - held.y).toBeGreaterThan(15);
    expect((await sockets())[1]).toEqual(other);
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("the verdict is in view in a small window", async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 690 });
    await openWorkbench(page, "conservatory");
    await expectVerdict(page, "solvable");
    await expect(page.locator("#verdict")).toBeInViewport({ ratio: 1 });
    await expect(page.locator('meta[name="darkreader-lock"]')).toHaveCount(1);
  });

  test("a Hebrew title runs from the right", async ({ page }) => {
    await openWorkbench(page, "sprout");
    const title = page.getByLabel("Title", { exact: true });
    await title.fill("פרח קטן!");
    await expect(title).toHaveCSS("direction", "rtl");
  });

  test("Down only browses the boards, and a reload keeps the Study tab and its form", async ({ page }) => {
    await openWorkbench(page);
    await press(page, "Study");
    const boards = page.locator(".study-boards li");
    const count = await boards.count();
    await page.getByLabel("Name", { exact: true }).fill("late-may");
    await page.getByLabel("Add a board").focus();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowDown");
    await expect(boards).toHaveCount(count);
    await press(page, "Add");
    await expect(boards).toHaveCount(count + 1);
    await page.reload();
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("late-may");
    await expect(boards).toHaveCount(count + 1);
  });

  test("playing a draft leaves nothing in the browser's history", async ({ page }) => {
    await openWorkbench(page, "sprout");
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await press(page, "Play");
    const pin = page.frameLocator("iframe").locator("[data-pin]").first();
    await pin.click();
    await expect(page.frameLocator("iframe").locator("body")).toHaveAttribute("data-screen", "inspecting");
    await press(page, "Back to editing");
    expect(await entries()).toBe(before);
  });
});

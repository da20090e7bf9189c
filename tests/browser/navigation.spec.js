// Links, sharing, Back and the date.
import { CAMPAIGN, apply, pin, press, release, snapshot, solve, visit } from "../../scripts/lib/driver.js";
import { expectScreen } from "./support/page.js";
import { expect, test } from "./support/test.js";

test("Back during play opens Pause, from Home or from a link", async ({ page }) => {
  await visit(page, "");
  await press(page, "Play");
  for (const level of CAMPAIGN.slice(0, 2)) {
    await release(page, level.certificate.solution[0]);
    const position = await snapshot(page);
    for (let times = 0; times < 2; times++) {
      await page.goBack();
      await expectScreen(page, "pause");
      await expect(page).toHaveURL(new RegExp(`${level.id}$`));
      await press(page, "Resume");
    }
    expect(await snapshot(page)).toEqual(position);
    await page.evaluate(() => (location.hash = "#/level/flower-6"));
    await expect(page.getByRole("heading", { name: CAMPAIGN[1].title })).toBeAttached();
  }
});

test("Back steps out screen by screen, and leaves only from Home", async ({ page, site }) => {
  await page.goto("icon.svg");
  await visit(page, "");
  await press(page, "Chapters", "1, ", "Play", "Pause", "Settings");
  for (const screen of ["pause", "ready", "pause"]) {
    await page.goBack();
    await expectScreen(page, screen);
  }
  await press(page, "Home", "Chapters", "1, ");
  for (const screen of ["shelf", "home"]) {
    await page.goBack();
    await expectScreen(page, screen);
  }
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(`${site.url}icon.svg`);
});

test("a reload on a result shows the result", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  await solve(page, CAMPAIGN[0]);
  const before = await page.locator("#result").innerText();
  await page.reload();
  await expectScreen(page, "result");
  expect(await page.locator("#result").innerText()).toBe(before);
});

test("shortcuts work with Caps Lock, a Russian layout and AZERTY", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  const start = await snapshot(page);
  const devtools = await page.context().newCDPSession(page);
  const CONTROL = 2;
  const type = (key, code, modifiers) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  for (const keys of [
    ["U", "KeyU"],
    ["г", "KeyU"],
    ["я", "KeyZ", CONTROL],
    ["z", "KeyW", CONTROL],
  ]) {
    await apply(page, start.legal.slice(0, 1));
    await type(...keys);
    expect(await snapshot(page), keys.join()).toEqual(start);
  }
  await type("з", "KeyP");
  await expectScreen(page, "pause");
});

test("a shared position opens in another browser; Copied shows only when it was", async ({
  page,
  context,
  browser,
}) => {
  await visit(page, "#/level/flower-8");
  await apply(page, CAMPAIGN[3].certificate.solution.slice(0, 4));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.reload();
  await press(page, "Resume", "Pause", "Settings", "Back");
  await press(page, "Share");
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await press(page, "Share");
  await expect(page.getByRole("textbox")).toHaveValue(link);
  await expect(page.getByText("Copied")).toHaveCount(0);

  const friend = await browser.newPage();
  await friend.goto(`${link}.`);
  await expectScreen(friend, "ready");
  expect(await snapshot(friend)).toEqual(await snapshot(page));
  await friend.close();
});

test("two quick taps never zoom, and cannot mix a tray", async ({ page }) => {
  await visit(page, "#/level/flower-9");
  await expect(page.locator("[data-pin]").first()).toHaveCSS("touch-action", "none");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCSS("touch-action", "manipulation");
  const mixing = page.getByRole("button", { name: /free, would mix/ }).first();
  for (const id of CAMPAIGN[4].certificate.solution) if (!(await mixing.count())) await apply(page, [id]);
  const [id, before] = [await mixing.getAttribute("data-pin"), await snapshot(page)];
  // However slow the machine, both taps land within the guard.
  await page.evaluate(() => (performance.now = () => 0));
  await pin(page, id).tap();
  await pin(page, id).tap();
  expect(await snapshot(page)).toEqual(before);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

for (const [timezoneId, moments] of Object.entries({
  "America/New_York": {
    "2027-03-14T04:59Z": 13,
    "2027-03-14T05:00Z": 14,
    "2027-03-15T03:59Z": 14,
    "2027-03-15T04:00Z": 15,
    "2027-11-07T04:00Z": 7,
    "2027-11-08T04:59Z": 7,
    "2027-11-08T05:00Z": 8,
  },
  // Here the clocks change at midnight itself.
  "America/Santiago": {
    "2027-04-04T02:59Z": 3,
    "2027-04-04T03:30Z": 3,
    "2027-04-04T04:00Z": 4,
    "2027-09-05T03:59Z": 4,
    "2027-09-05T04:00Z": 5,
  },
  "Pacific/Kiritimati": { "2027-03-13T09:59Z": 13, "2027-03-13T10:00Z": 14 },
  "Asia/Kathmandu": { "2027-03-13T18:14Z": 13, "2027-03-13T18:15Z": 14 },
})) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("the daily follows the local date across midnight and clock changes", async ({ page }) => {
      const board = async (link) => {
        await visit(page, link);
        await press(page, "Play");
        return [new URL(page.url()).hash, await page.locator(".field").ariaSnapshot()];
      };
      for (const [moment, day] of Object.entries(moments)) {
        await page.clock.setFixedTime(moment);
        const today = await board("#/daily");
        await visit(page, "#/");
        expect(today).toEqual(await board(`#/daily/${moment.slice(0, 8)}${String(day).padStart(2, "0")}`));
      }
    });
  });
}

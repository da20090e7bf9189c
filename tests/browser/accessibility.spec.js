import { CAMPAIGN, press, reach, visit } from "../../scripts/lib/driver.js";
import { tour } from "../../scripts/lib/tour.js";
import { expectScreen, winByLooking } from "./support/page.js";
import { expect, expectAccessible, hurry, test } from "./support/test.js";

test("axe finds nothing on any screen", async ({ page }) => {
  test.slow();
  await hurry(page);
  await tour(page, (name) => test.step(name, () => name === "bloom" || expectAccessible(page)));
});

test("axe finds nothing during a release or the bloom", async ({ page }) => {
  await visit(page, "#/level/flower-1");
  // The game's clock stops, so each passing state stays for as long as axe needs.
  await page.evaluate(() => (performance.now = () => 0));
  const [last, ...others] = CAMPAIGN[0].certificate.solution.toReversed();
  await page.evaluate((pins) => pins.forEach(pinbloom.apply), others.reverse());
  await page.locator("[data-pin]").dblclick();
  await expectScreen(page, "animating");
  await expectAccessible(page);
  await page.evaluate((pin) => (pinbloom.undo(), pinbloom.apply(pin)), last);
  await expectScreen(page, "bloom");
  await expectAccessible(page);
});

test("a Canopy board is solved by keyboard from the accessibility tree alone", async ({ page }) => {
  expect(CAMPAIGN[4].tier).toBe("canopy");
  await visit(page, `#/level/${CAMPAIGN[4].id}`);
  const devtools = await page.context().newCDPSession(page);
  const tree = async () => (await devtools.send("Accessibility.getFullAXTree")).nodes.filter((node) => !node.ignored);
  const symbols = (text) => text.match(/triangle|star|drop|cross|crescent/g) ?? [];
  const isPin = (node) => node.role.value === "button" && /, plate \d+, /.test(node.name.value);
  const isFocused = (node) => node.properties.some(({ name, value }) => name === "focused" && value.value);
  const pinsHeard = async () => (await tree()).filter(isPin);

  const look = async () => {
    const nodes = await tree();
    const pins = nodes.filter(isPin).map(({ name: { value } }, place) => ({
      id: value.split(", ").slice(0, 2).join(),
      place,
      symbol: symbols(value)[0],
      free: value.includes(", free"),
    }));
    const trays = nodes
      .filter((node) => node.role.value === "image" && node.name.value.startsWith("Tray"))
      .map(({ name: { value } }) => {
        const [takes, holds = ""] = value.split("holds");
        return { takes: symbols(takes), holds: symbols(holds) };
      });
    return { pins, trays };
  };
  const release = async ({ place }) => {
    const focused = (await pinsHeard()).findIndex(isFocused);
    for (let at = focused; at !== place; at += Math.sign(place - at))
      await page.keyboard.press(at < place ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");
    await expect(page.locator("[aria-live]")).toContainText(/^Released .* Tray \d, takes .* left\./);
    await reach(page, "ready|bloom");
  };
  test.slow();
  await winByLooking({ look, release, undo: () => page.keyboard.press("u") });
  await expectScreen(page, "result");
});

test("arrow keys move between pins in the direction pressed", async ({ page }) => {
  await visit(page, "#/level/flower-9");
  const focusedTop = async (key) => {
    await page.keyboard.press(key);
    return (await page.locator("[data-pin]:focus").boundingBox()).y;
  };
  const [first, below] = [await focusedTop("ArrowDown"), await focusedTop("ArrowDown")];
  expect(below).toBeGreaterThan(first);
  expect(await focusedTop("ArrowUp")).toBeLessThan(below);
});

test("dialogs hold focus and give it back", async ({ page }) => {
  await visit(page, "#/level/flower-6");
  await page.evaluate((pin) => pinbloom.apply(pin), CAMPAIGN[1].certificate.solution[0]);
  const button = (name) => page.getByRole("button", { name });
  await button("Pause").press("Enter");
  await expect(button("Resume")).toBeFocused();
  for (const key of [...Array(7).fill("Tab"), ...Array(9).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog").locator(":focus")).toHaveCount(1);
  }
  await button("Restart").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button("Restart")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button("Pause")).toBeFocused();
});

test("forced colours and a dark system theme leave the board its paper and enamels", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await visit(page, "");
  await press(page, "Play");
  await expect(page.locator(".stage")).toHaveCSS("background-color", "rgb(247, 239, 220)");
  await expect(page.locator("[data-pin] .poppy").first()).toHaveCSS("fill", "rgb(200, 64, 47)");
  await page.emulateMedia({ forcedColors: "none" });
  await expect(page.locator("body")).toHaveCSS("color", "rgb(47, 58, 52)");
});

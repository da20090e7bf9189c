// The campaign from end to end.
import { CAMPAIGN, apply, press, reach, release, returning, solve, visit } from "../../scripts/lib/driver.js";
import { expectBoardFits, expectScreen } from "./support/page.js";
import { expect, test } from "./support/test.js";

test("from first launch through chapter 1 and three tries at the unlock into chapter 2", async ({ page }) => {
  await visit(page, "");
  await press(page, "Play");
  for (const [index, level] of CAMPAIGN.slice(0, 20).entries()) {
    if (index < 5) {
      for (const id of level.certificate.solution) await release(page, id);
      await expect(page.locator(".blooming .automaton")).toBeAttached();
      await reach(page, "result");
    } else {
      await solve(page, level);
    }
    await press(page, "Next");
  }
  await expectScreen(page, "unlock");
  await expect(page.getByText("no money is taken")).toBeVisible();
  for (const [answer, outcome, onward] of [
    ["Cancel", "cancelled", "Try again"],
    ["Simulate failure", "failed", "Try again"],
    ["Confirm", "Unlocked", "Shelf"],
  ]) {
    await press(page, "Unlock", answer);
    await expectScreen(page, "purchase-result");
    await expect(page.getByRole("heading")).toContainText(outcome);
    await press(page, onward);
  }
  await press(page, "Chapter 1");
  await expect(page.getByText("20 of 20 solved")).toBeVisible();
  await press(page, "Moth: Alive");
  await expect(page.locator(".blooming")).toHaveCount(1);
  await press(page, "Chapter 2", "21, ", "Play");
  await release(page, CAMPAIGN[20].certificate.solution[0]);
  await expect(page.locator("html")).toHaveClass(/chapter-2/);
});

test("all sixty boards are solved at 320 pixels with no overlap or scroll", async ({ page }) => {
  expect(CAMPAIGN).toHaveLength(60);
  await returning(page, { owned: ["full-game"] });
  await visit(page, "#/level/flower-1");
  for (const level of CAMPAIGN) {
    await expect(page).toHaveURL(new RegExp(`${level.id}$`));
    await expectBoardFits(page);
    const { solution } = level.certificate;
    await apply(page, solution.slice(0, 4));
    await expectBoardFits(page);
    await solve(page, { certificate: { solution: solution.slice(4) } });
    await press(page, "Next");
  }
  await expect(page.getByRole("button", { name: /: Alive$/ })).toHaveCount(5);
});

test("a solve wakes only the stage that it earned, and the last wakes all", async ({ browser, baseURL }) => {
  for (const [solved, stages] of [
    [0, ["1"]],
    [2, ["3"]],
    [4, ["1", "2", "3", "4", "5"]],
  ]) {
    const page = await browser.newPage({ baseURL });
    await returning(page, { solved });
    await visit(page, `#/level/${CAMPAIGN[solved].id}`);
    await expect(page.locator(".beneath .figure")).toHaveAttribute("data-restored", String(solved));
    const waking = await page.evaluate(async (solution) => {
      for (const pin of solution) window.pinbloom.apply(pin);
      while (!document.querySelector(".blooming")) await new Promise(requestAnimationFrame);
      const parts = [...document.querySelectorAll(".blooming .part")];
      return [...new Set(parts.filter((part) => part.getAnimations().length).map((part) => part.dataset.wakes))];
    }, CAMPAIGN[solved].certificate.solution);
    expect(waking.sort()).toEqual(stages);
    await page.close();
  }
});

test("the smallest phone shows the whole room and the boards of the automaton in hand", async ({ page }) => {
  await returning(page, { solved: 18, owned: ["snail", "cat"] });
  await visit(page, "");
  await press(page, "Chapters");
  await expect(page.getByRole("button", { name: "Seed Clock: 1 of 3 restored", pressed: true })).toBeVisible();
  await expect(page.locator(".exhibit, .tag, .ornaments img")).toHaveCount(10);
  for (const part of await page.locator(".exhibit, .tag, .ornaments img").all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

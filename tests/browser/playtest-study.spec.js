// From a link made in the Workbench, through scripted testers, to a report that says what they did.
import { button, download, level, onScreen, play, press, solve } from "./support/playtest.js";
import { expect, expectAccessible, test } from "./support/test.js";

const LAPTOP = { width: 1280, height: 800 };
const WORDS = "=1+1 <img src=x onerror=alert(1)>";
const RIGHT_PREDICTIONS = [
  "Clears a tray",
  "Cannot move",
  "Frees a plate",
  "Just waits in a tray",
  "Spoils a tray",
  "Spoils a tray",
];

/** Fits the smallest phone with no scrolling, with full-size targets and nothing for axe to find. */
async function expectFinished(page) {
  const faults = await page.evaluate(() => {
    const scene = document.querySelector(".scrim") ?? document.querySelector("main");
    const boxes = [...scene.querySelectorAll("button")].map((each) => [each.textContent, each.getBoundingClientRect()]);
    return boxes.filter(([, box]) => Math.min(box.width, box.height) < 47.9 || box.bottom > innerHeight);
  });
  expect(faults).toEqual([]);
  await expectAccessible(page);
}

/** The moves up to and including the first that mixes a tray, along the board's solution. */
function wayToSpoil(page, file) {
  return page.evaluate((file) => {
    const color = (id) => file.pins.find((pin) => pin.id === id).color;
    const board = new window.pinbloom.Board(file);
    for (const [played, next] of file.certificate.solution.entries()) {
      const { legal, trays } = board.snapshot();
      const waiting = (pin) => trays[file.trays.findIndex((family) => family.includes(color(pin)))];
      const fatal = legal.find((pin) => waiting(pin).some((other) => color(other) !== color(pin)));
      if (fatal !== undefined) return [...file.certificate.solution.slice(0, played), fatal];
      board.apply(next);
    }
  }, file);
}

async function thorough(page) {
  await expectFinished(page);
  await press(page, "Yes, record", "Watch");
  const teaser = await page.locator(".kit-teaser .field").boundingBox();
  expect(teaser.x + teaser.width / 2).toBeCloseTo(page.viewportSize().width / 2, 0);
  await page.getByRole("textbox").fill(WORDS);
  await expectFinished(page);
  await press(page, "Continue", "Something comes to life");
  await solve(page, "flower-1");
  await press(page, "Next");
  await expectFinished(page);
  await press(page, "Continue");
  await solve(page, "flower-7");
  await press(page, "Next");
  await expectFinished(page);
  await press(page, ...RIGHT_PREDICTIONS, "No", "Screws or fasteners", "Yes", "Yes", "No", "Yes", "Skip", "Yes");
  await expectFinished(page);
  await press(page, "One more board", "Pause");
  return download(page, "Send results");
}

async function stumbling(page) {
  await press(page, "Yes, record", "Skip");
  await solve(page, "flower-1");
  await press(page, "Next", "Continue");
  const moves = await wayToSpoil(page, level("flower-7"));
  await play(page, moves);
  await page.reload();
  await press(page, "Resume", ...moves.map(() => "Undo"));
  await solve(page, "flower-7");
  await press(page, "Next", ...RIGHT_PREDICTIONS.map(() => "Cannot move"), "Yes", "Skip", "Skip", "No");
  await press(page, "Skip", "Skip", "Skip", "No", "No, thanks");
  return { moves, file: await download(page, "Send results") };
}

async function quitting(page) {
  await press(page, "Yes, record", "Skip");
  await page.locator(`[data-pin="${level("flower-1").certificate.solution[0]}"]`).click();
  await press(page, "Pause");
  const file = await download(page, "Send results");
  await expect(button(page, "Copy as text")).toBeVisible();
  return file;
}

test("the report's figures equal what scripted testers did through a study link", async ({ page, context }) => {
  await page.setViewportSize(LAPTOP);
  await page.goto("workbench/");
  await press(page, "Study", ...[6, 8, 9].map((board) => `Remove ${level(`flower-${board}`).title}`));
  await page.getByLabel("Offer").selectOption("Free with placeholder ads for all");
  const link = await page.getByLabel("Study link").inputValue();
  await expectAccessible(page);

  const asNewTester = async (script) => {
    await page.evaluate(() => localStorage.clear());
    const phone = await context.newPage();
    await phone.goto(link);
    await onScreen(phone, "consent");
    const outcome = await script(phone);
    await phone.close();
    return outcome;
  };
  const first = await asNewTester(thorough);
  const { moves, file: second } = await asNewTester(stumbling);
  const third = await asNewTester(quitting);

  await press(page, "Results");
  const damaged = { ...first, name: "damaged.txt", buffer: first.buffer.subarray(0, 400) };
  await page
    .getByLabel("Choose files")
    .setInputFiles([first, second, third, damaged, { ...second, name: "again.txt" }]);
  await expect(page.locator(".skipped")).toHaveText(/^damaged\.txt: skipped/);
  await expect(page.locator(".round h2")).toContainText("3 testers, 0 returning");
  const lost = '[data-board="flower-7"]';
  const figures = {
    '[data-measure="started"]': "3 of 3",
    '[data-measure="solved_2"]': "2 of 3",
    '[data-check="tutorial"]': "1 of 3",
    '[data-check="prediction"]': "1 of 2",
    '[data-check="payoff"]': "1 of 1",
    '[data-check="fairness"]': "1 of 2",
    '[data-check="one_more"]': "1 of 2",
    '.bars [data-measure="prediction_accuracy"]': "7 of 12",
    '[data-measure="accepted_offer"]': "1 of 2",
    '[data-board="flower-1"] [data-measure="completion"]': "2 of 3",
    '[data-measure="prediction_shared_tray_said_stuck"]': "1 of 2",
    [`${lost} [data-measure="flawless"]`]: "1 of 2",
    [`${lost} [data-measure="met_dead_end"]`]: "1 of 2",
    [`${lost} [data-measure="met_jam"]`]: "0 of 2",
    [`${lost} .caption`]: `pin ${moves.at(-1)} (1)`,
    '[data-question="about"]': WORDS,
  };
  for (const [figure, reading] of Object.entries(figures)) await expect(page.locator(figure)).toContainText(reading);
  const total = (measure) => page.locator(`${lost} [data-measure="${measure}"] dd`);
  await expect(total("undos")).toHaveText(`${moves.length}`);
  await expect(total("moves")).toHaveText(`${2 * level("flower-7").pins.length + moves.length}`);

  // The downloaded page stands alone, and replays the lost game as the Workbench does.
  const report = await download(page, "Report page");
  const alone = await context.newPage();
  await alone.setViewportSize(LAPTOP);
  await alone.setContent(report.buffer.toString());
  for (const view of [page, alone]) {
    const card = view.locator(lost);
    await view.getByRole("heading", { name: "Testers", exact: true }).click();
    const timeline = view.locator(".timeline", { hasText: "dead end" });
    await timeline.locator("summary").click();
    await timeline.locator("li", { hasText: "dead end" }).getByRole("link", { name: "Replay" }).click();
    await card.getByRole("slider").fill(`${moves.length - 1}`);
    await card.getByRole("button", { name: "Forward" }).click();
    await expect(card.locator(".caption")).toContainText(`released pin ${moves.at(-1)}, which lost the game`);
    const standing = await card
      .locator(".replay")
      .locator('[data-part^="bolt-"], [data-part^="sunk-"]')
      .evaluateAll((parts) => {
        const pinOf = (part) => part.dataset.part.split("-")[1];
        const left = parts.filter((part) => !part.matches(".gone, .released")).map(pinOf);
        return [new Set(parts.map(pinOf)).size, new Set(left).size];
      });
    expect(standing[0] - standing[1]).toBe(moves.length);
  }
  await alone.getByRole("heading", { name: "In their own words" }).click();
  await alone.locator('[data-question="about"]').getByRole("link").click();
  await expect(alone.locator(".timeline[open]", { hasText: WORDS })).toBeInViewport();
  await expectAccessible(alone);
});

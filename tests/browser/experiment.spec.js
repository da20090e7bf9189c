// Designers' own boards, sent by one link: as a two-arm study, and as a set.
import { readFileSync } from "node:fs";
import { chooseFile, rated } from "../../scripts/lib/workbench-driver.js";
import { button, download, onScreen, press } from "./support/playtest.js";
import { expect, expectAccessible, test } from "./support/test.js";

const LAPTOP = { width: 1280, height: 800 };
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true, serviceWorkers: "block" };
const DRAFTS = ["sprout", "canopy"].map((name) =>
  JSON.parse(readFileSync(`tests/fixtures/boards/${name}.json`, "utf8")),
);
const [SPROUT, CANOPY] = DRAFTS;
const QUESTION = "<b>Too hard?</b>";
const PLANTED = {
  "two-taps": { board: SPROUT, misses: 8, refusals: 4, stall: 15 },
  "one-tap": { board: CANOPY, misses: 3, refusals: 1, stall: 40 },
};

async function makeDrafts(page) {
  await page.setViewportSize(LAPTOP);
  await page.goto("workbench/");
  for (const name of ["sprout", "canopy"]) {
    await chooseFile(page, `tests/fixtures/boards/${name}.json`);
    await expect(page.getByLabel("Id", { exact: true })).toHaveValue(`sample-${name}`);
    await rated(page);
  }
}

async function addBoard(list, { title }) {
  await list.getByLabel("Add a board").selectOption({ label: title });
  await button(list, "Add").click();
}

async function makeStudy(page) {
  await press(page, "Study");
  while (await page.locator(".study-boards li").count())
    await page
      .getByRole("button", { name: /^Remove / })
      .first()
      .click();
  await addBoard(page, SPROUT);
  for (const probe of ["Five-second test", "Predictions", "Questions"])
    await page.getByRole("checkbox", { name: probe }).uncheck();
  await press(page, "Compare two arms", "Add a question");
  const [first, second] = [1, 2].map((number) => page.getByRole("group", { name: `Arm ${number}` }));
  await first.getByLabel("Arm’s name").fill("two-taps");
  await second.getByLabel("Arm’s name").fill("one-tap");
  await second.getByLabel("Release").selectOption("One tap");
  await second.getByLabel("Its own boards").check();
  await addBoard(second, CANOPY);
  await button(second, `Remove ${SPROUT.title}`).click();
  await page.getByRole("textbox", { name: "Question", exact: true }).pressSequentially(QUESTION);
  await page.getByLabel("Choices").pressSequentially("Yes, a bit\nNo");
  await expectAccessible(page);
  return page.getByLabel("Study link").inputValue();
}

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const tapPin = async (phone, id) =>
  phone.touchscreen.tap(...centre(await phone.locator(`[data-pin="${id}"]`).boundingBox()));

/** The place nearest to a pin that is clear of every pin's target, on the screen and on the field. */
const besidePin = (phone) =>
  phone.evaluate(() => {
    const field = document.querySelector(".field").getBoundingClientRect();
    const pins = [...document.querySelectorAll("[data-pin]")].map((pin) => pin.getBoundingClientRect());
    const gap = (x, y) =>
      Math.min(...pins.map((box) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom)));
    const places = Array.from({ length: 26 * 28 }, (_, cell) => [(cell % 26) * 12 + 6, Math.floor(cell / 26) * 12 + 6]);
    const onScreen = ([x, y]) => [field.x + (x * field.width) / 312, field.y + (y * field.width) / 312];
    // A browser moves a finger's tap onto a button that is very near.
    const clear = places.filter((place) => gap(...onScreen(place)) > 16);
    const [units] = clear.sort((one, other) => gap(...onScreen(one)) - gap(...onScreen(other)));
    return { units, pixels: onScreen(units) };
  });

async function solveByTaps(phone, taps, beforeMove = async () => {}) {
  const solution = await phone.evaluate(() => new pinbloom.Board(pinbloom.level()).solve());
  for (const [move, id] of solution.entries()) {
    await beforeMove(move);
    for (let tap = 0; tap < taps; tap++) await tapPin(phone, id);
    await phone.waitForFunction(
      (gone) => !document.querySelector(`[data-pin="${gone}"], [data-screen="animating"]`),
      id,
    );
  }
  await onScreen(phone, "result");
}

/** Plays the arm that chance deals, unless it is in `seen`. */
async function simulatedTester(browser, link, seen) {
  const context = await browser.newContext(PHONE);
  const phone = await context.newPage();
  await phone.clock.install();
  await phone.goto(link);
  await press(phone, "Yes, record");
  await onScreen(phone, "ready");
  const { id } = await phone.evaluate(() => pinbloom.level());
  const [arm, { misses, refusals, stall }] = Object.entries(PLANTED).find(([, { board }]) => board.id === id);
  if (!seen[arm]) {
    const { units, pixels } = await besidePin(phone);
    const covered = await phone.evaluate(() =>
      pinbloom.snapshot().pins.find((pin) => !pinbloom.snapshot().legal.includes(pin)),
    );
    await solveByTaps(phone, arm === "one-tap" ? 1 : 2, async (move) => {
      for (let tap = 0; move === 0 && tap < refusals; tap++) await tapPin(phone, covered);
      for (let tap = 0; move === 0 && tap < misses; tap++) await phone.touchscreen.tap(...pixels);
      if (move === 2) await phone.clock.fastForward(stall * 1000);
    });
    await press(phone, "Next");
    await expect(phone.getByRole("heading")).toHaveText(QUESTION);
    await press(phone, arm === "one-tap" ? "No" : "Yes, a bit");
    await expect(button(phone, "Send results")).toHaveCount(0);
    await press(phone, "No, thanks");
    seen[arm] = { units, covered, file: await download(phone, "Send results") };
  }
  await context.close();
}

test("planted misses, refusals and stalls in a two-arm study of drafts are found under the right arms", async ({
  page,
  browser,
}) => {
  await makeDrafts(page);
  const [link, seen] = [await makeStudy(page), {}];
  while (Object.keys(seen).length < 2) await simulatedTester(browser, link, seen);

  await press(page, "Results");
  await page.getByLabel("Choose files").setInputFiles(Object.values(seen).map(({ file }) => file));
  await expect(page.locator(".findings")).toContainText("Too little data to tell the arms apart.");
  await expect(page.locator(".struggle")).toHaveCount(2);
  for (const [arm, { board, misses, refusals, stall }] of Object.entries(PLANTED)) {
    await page.locator(".needy").getByRole("link", { name: board.title }).click();
    const found = page.locator(`[data-board="${board.id}"] [data-arm="${arm}"]`);
    await expect(found.locator("[data-measure]")).toHaveText(
      [misses, refusals, 1].map((count) => new RegExp(`^${count} `)),
    );
    await expect(found.locator(".miss")).toHaveText(`${misses}`);
    const drawn = (await found.locator(".miss").getAttribute("transform")).match(/\d+/g);
    drawn.forEach((unit, axis) => expect(Math.abs(unit - seen[arm].units[axis])).toBeLessThanOrEqual(1));
    await expect(found.locator(`[data-refused="${seen[arm].covered}"]`)).toHaveText(`${refusals}`);
    await expect(found.locator(".stall")).toHaveAttribute("data-moves", "2");
    // The test's own taps take time too.
    expect((await found.locator(".stall").getAttribute("data-seconds")) - stall).toBeGreaterThanOrEqual(0);
    const said = page.locator(`[data-compared="arm"] [data-measure="own_q1_1"] [data-group="${arm}"]`);
    await expect(said).toContainText(arm === "one-tap" ? "0 of 1" : "1 of 1");
  }
  await expectAccessible(page);
});

test("a set from the Workbench opens from its file or in parts, and is played to its ending", async ({
  page,
  browser,
}) => {
  await makeDrafts(page);
  await page.getByLabel("Lesson").fill("<i>Look</i> first.");
  await press(page, "Set");
  await page.getByLabel("Title").fill("<b>Two</b>");
  for (const draft of [CANOPY, SPROUT]) await addBoard(page, draft);
  const [link, file] = [await page.getByLabel("Set link").inputValue(), await download(page, "Save as a file")];
  await expectAccessible(page);

  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.goto(link.slice(0, 400));
  await press(phone, "Open a link");
  await expectAccessible(phone);
  await phone.getByRole("textbox").focus();
  await phone.keyboard.press("ControlOrMeta+End");
  await phone.keyboard.insertText(link.slice(400));
  await press(phone, "Open");
  await expect(phone.locator(".status")).toContainText("<i>Look</i> first.");
  await solveByTaps(phone, 2);

  await phone.goto(link.split("#")[0]);
  await press(phone, "Open a link");
  const [chooser] = await Promise.all([phone.waitForEvent("filechooser"), press(phone, "Choose a file")]);
  await chooser.setFiles(file);
  await expect(phone.getByText("<b>Two</b> · 2 of 2")).toBeVisible();
  await solveByTaps(phone, 2);
  await press(phone, "Next");
  await expect(phone.getByRole("heading")).toHaveText("<b>Two</b>");
  await expectAccessible(phone);
  await phone.goBack();
  await onScreen(phone, "home");
  await phone.context().close();
});

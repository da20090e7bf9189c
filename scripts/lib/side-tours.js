// The same as tour.js, for the playtest kit and for Starbloom.
import { readFileSync } from "node:fs";
import { CAMPAIGN, apply, choose, reach, stillness } from "./driver.js";

/** @typedef {import("@playwright/test").Page} Page @typedef {(name: string) => Promise<unknown>} Stop */

const STUDY = {
  boards: [CAMPAIGN[0].id, CAMPAIGN[2].id],
  offer: "ads",
  questions: [
    {
      id: "bus",
      text: { en: "«On a bus?»", ja: "バスでも遊びますか？" },
      choices: [
        { en: "«Yes»", ja: "はい" },
        { en: "«No»", ja: "いいえ" },
      ],
    },
  ],
};

/** @param {Page} page @param {Stop} stop @param {string} prefix */
const stopper =
  (page, stop, prefix) =>
  async (/** @type {string} */ name, /** @type {string[]} */ ...keys) => {
    await choose(page, ...keys);
    await stillness(page);
    await stop(`${prefix}-${name}`);
  };

/** From a study's link to its results, which it returns as text. @param {Page} page @param {Stop} stop */
export async function studyTour(page, stop) {
  const at = stopper(page, stop, "study");
  const solve = async (/** @type {number} */ place) => {
    await reach(page, "ready");
    await apply(page, CAMPAIGN[place].certificate.solution);
    await choose(page, "board.skip");
  };
  await page.route("**/studies/tour.json", (route) => route.fulfill({ json: STUDY }));
  await page.goto("./#/study/tour");
  await reach(page, "consent");
  await at("consent");
  await at("teaser", "consent.yes");
  await choose(page, "teaser.watch");
  await page.getByRole("textbox").fill("…");
  await at("about");
  await at("payoff", "common.continue");
  await at("board", "question.choice_restore");
  await at("pause", "board.pause");
  await at("ending", "playtest.end");
  await choose(page, "common.cancel", "common.resume");
  await solve(0);
  await at("result");
  await at("ad", "result.next");
  await choose(page, "common.continue");
  await solve(2);
  await choose(page, "result.next");
  const noMore = page.getByRole("button", {
    name: await page.evaluate(() => window.launch.speech.words["playtest.noMore"]),
    exact: true,
  });
  for (let probe = 1; ; probe++) {
    await at(`probe-${probe}`);
    if (await noMore.count()) break;
    await choose(page, "css=main .actions button");
  }
  await at("end", "playtest.noMore");
  const [file] = await Promise.all([page.waitForEvent("download"), at("sent", "results.send")]);
  await page.goto("./#/");
  await at("privacy", "common.settings");
  await page.goto("./#/open");
  await page.getByRole("textbox").fill("…");
  await at("link-box", "open.go");
  return readFileSync(await file.path(), "utf8");
}

/** @param {Page} page @param {Stop} stop */
export async function starbloomTour(page, stop) {
  const at = stopper(page, stop, "starbloom");
  const levels = JSON.parse(readFileSync("crates/starbloom/src/game/levels.json", "utf8"));
  const open = async (/** @type {string} */ link) => {
    await page.goto("about:blank");
    await page.goto(`./starbloom/index.html${link}`);
    await page.waitForFunction(() => "starbloom" in window);
  };
  await open("");
  await at("map");
  await at("guide", "starbloom.guide.title");
  await at("settings", "common.done", "common.settings");
  await open("#/level/1");
  await at("intro");
  await at("play", "common.play");
  await page.evaluate(
    (/** @type {string} */ win) => win.split(" ").forEach(([a, b, c, d]) => window.starbloom.swap([+a, +b], [+c, +d])),
    levels[0].win,
  );
  await reach(page, "result");
  await at("won");
  await open("#/level/22");
  await at("late-intro");
  await at("late-play", "common.play");
  await at("pause", "starbloom.pause.open");
  // Any valid swap will do, until the moves run out.
  await choose(page, "common.resume");
  await page.evaluate(() => {
    for (let cell = 0; window.starbloom.snapshot()?.status === "playing"; cell = (cell + 1) % 42) {
      const [row, column] = [Math.floor(cell / 6), cell % 6];
      if (!(column < 5 && window.starbloom.swap([row, column], [row, column + 1])) && row < 6)
        window.starbloom.swap([row, column], [row + 1, column]);
    }
  });
  await reach(page, "result");
  await at("lost");
}

// Walks through every screen and dialog of the game, in any language, stopping at each.
import { CAMPAIGN, apply, choose, jamLine, pin, reach, returning, snapshot, stillness, visit } from "./driver.js";

/**
 * @param {import("@playwright/test").Page} page
 * @param {(name: string) => Promise<unknown>} stop
 * @param {object} [settings]
 */
export async function tour(page, stop, settings = {}) {
  /** @param {string} name @param {string[]} buttons What to press to get there. */
  const at = async (name, ...buttons) => {
    await choose(page, ...buttons);
    await stillness(page);
    await stop(name);
  };
  const board = CAMPAIGN[6];
  await returning(page, { solved: 6, owned: ["snail", "toadstools"], settings });

  await page.route("**/*.wasm", (route) => route.fulfill({ body: "" }), { times: 1 });
  await page.goto("./");
  await page.locator("#launch-retry").waitFor();
  await at("launch");
  await at("home", "css=#launch-retry");
  await at("shelf", "home.chapters");
  await at("shelf-locked", "shelf.lockedChapter:2");
  await at("unlock", "shelf.unlock");
  await at("checkout", "store.unlock");
  await at("purchase-result", "store.fail");
  await at("shop", "common.shelf", "css=.purse");
  await at("preview", "common.back", "shelf.chapter:1", "shelf.board_open:7");
  await at("ready", "common.play");

  const free = (await snapshot(page))?.legal ?? [];
  await pin(page, board.pins.map(({ id }) => id).filter((id) => !free.includes(id))[0]).tap();
  await at("inspecting-covered");
  const line = await jamLine(page, board);
  await pin(page, line[0]).tap();
  await at("inspecting");
  await apply(page, line);
  await at("jammed");
  await at("dead-end", "board.undo");
  await at("rewound", "board.rewind");
  await at("hint", "board.hint");
  await at("pause", "board.pause");
  await at("settings", "common.settings");
  await at("reset", "settings.reset");
  await at("restart", "common.cancel", "common.back", "common.restart");
  await choose(page, "common.restart");
  await apply(page, board.certificate.solution.slice(0, 1));
  await page.reload();
  await reach(page, "resume");
  await at("resume");
  await apply(page, board.certificate.solution.slice(1));
  await stop("bloom");
  await reach(page, "result");
  await at("result");

  await visit(page, "#/daily");
  await at("daily");
  await visit(page, "#/board/cut-short");
  await at("error");
  await page.goto("./#/study/first-session");
  await reach(page, "consent");
  await at("consent");
}

// Walks through every screen and dialog of the game, stopping at each.
import { CAMPAIGN, apply, jamLine, pin, press, reach, returning, snapshot, stillness, visit } from "./driver.js";

/**
 * @param {import("@playwright/test").Page} page
 * @param {(name: string) => Promise<unknown>} stop
 * @param {object} [settings]
 */
export async function tour(page, stop, settings = {}) {
  /** @param {string} name @param {string[]} buttons What to press to get there. */
  const at = async (name, ...buttons) => {
    await press(page, ...buttons);
    await stillness(page);
    await stop(name);
  };
  const board = CAMPAIGN[6];
  await returning(page, { solved: 6, owned: ["snail", "toadstools"], settings });

  await page.route("**/*.wasm", (route) => route.fulfill({ body: "" }), { times: 1 });
  await page.goto("./");
  await page.getByRole("button", { name: "Try again" }).waitFor();
  await at("launch");
  await at("home", "Try again");
  await at("shelf", "Chapters");
  await at("shelf-locked", "Chapter 2");
  await at("unlock", "Unlock");
  await at("checkout", "Unlock");
  await at("purchase-result", "Simulate failure");
  await at("shop", "Shelf", "\\d+ +seeds");
  await at("preview", "Back", "Chapter 1", "7, ");
  await at("ready", "Play");

  const free = (await snapshot(page))?.legal ?? [];
  await pin(page, board.pins.map(({ id }) => id).filter((id) => !free.includes(id))[0]).tap();
  await at("inspecting-covered");
  const line = await jamLine(page, board);
  await pin(page, line[0]).tap();
  await at("inspecting");
  await apply(page, line);
  await at("jammed");
  await at("dead-end", "Undo");
  await at("rewound", "Rewind");
  await at("hint", "Hint");
  await at("pause", "Pause");
  await at("settings", "Settings");
  await at("reset", "Reset");
  await at("restart", "Cancel", "Back", "Restart");
  await press(page, "Restart");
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

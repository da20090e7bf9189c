// The frames of scripts/clip. scripts/soak has them encoded too.
import { FRAMES, film, openBoard } from "../../scripts/lib/film.js";
import { command } from "./support/command.js";
import { expect, test } from "./support/test.js";

test("a clip plays the last pins and ends on the bloom, with every movement on the clip's own time", async ({
  page,
}) => {
  await openBoard(page, command(["link", "tests/fixtures/boards/sprout.json"]).trim());
  const frames = [];
  for await (const frame of film(page)) {
    frames[frame] = await page.evaluate(() => {
      const joint = document.querySelector(".blooming .part")?.getAnimations()[0];
      return { pins: pinbloom.snapshot().pins.length, screen: document.body.dataset.screen, time: joint?.currentTime };
    });
  }
  expect([...new Set(frames.map(({ pins }) => pins))]).toEqual([5, 4, 3, 2, 1, 0]);
  expect([frames.length, frames.at(-1).screen]).toEqual([FRAMES, "bloom"]);
  const times = frames.flatMap(({ time }) => time ?? []);
  expect(times.length).toBeGreaterThanOrEqual(58);
  expect(new Set(times.slice(1).map((time, index) => Math.round(time - times[index])))).toEqual(new Set([33, 34]));
});

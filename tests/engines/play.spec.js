// The journeys that every playtester makes, in Safari's engine and in Firefox. Pictures go to shots/engines/.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { validSwap } from "../browser/support/starbloom.js";
import { test } from "./player.js";

/** What three iPhones show between their bars. */
const [SMALL, MEDIUM, LARGE] = [[320, 454], [375, 553], [430, 932]]; // prettier-ignore
/** Built by `cargo test`, which scripts/test runs first, or by `cargo build`. */
const COMMAND = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/pinbloom`;
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const FIRST = read("levels/1-paper-conservatory/01-flower-1.json");
const JAMMING = read("levels/1-paper-conservatory/04-flower-8.json");

/** Runs in the page: the fewest moves that jam a level. */
function shortestJam(level) {
  const board = new pinbloom.Board(level);
  const lines = [[]];
  for (const line of lines) {
    const { status, legal } = line.reduce((_, pin) => board.apply(pin), board.restart());
    if (status === "jammed") return line;
    lines.push(...legal.map((pin) => [...line, pin]));
  }
}

test("a board is played from Home to its bloom, and wakes on the shelf", async ({ player }) => {
  await player.arrive("", MEDIUM);
  await player.sees("home");
  await player.photograph("home");
  await player.press("Play");
  await player.sees("ready");
  await player.photograph("ready");
  await player.session.evaluate(() => {
    window.screensSeen = [];
    const note = () => window.screensSeen.push(document.body.dataset.screen);
    new MutationObserver(note).observe(document.body, { attributeFilter: ["data-screen"] });
  });
  await player.release(...FIRST.certificate.solution);
  await player.sees("result");
  await player.read(() => window.screensSeen).toContain("bloom");
  await player.photograph("result");
  await player.press("Shelf");
  await player.sees("shelf");
  await player.read(() => document.querySelector(".tag").ariaLabel).toMatch(/solved$/);
  await player.photograph("shelf");
});

test("a jam is rewound, and the game resumes after a reload", async ({ player }) => {
  await player.arrive(`#/level/${JAMMING.id}`, SMALL);
  await player.sees("ready");
  const jam = await player.session.evaluate(shortestJam, JAMMING);
  await player.release(...jam);
  await player.sees("jammed");
  await player.photograph("jammed");
  await player.press("Rewind");
  await player.read(() => pinbloom.snapshot().status).toBe("playing");
  await player.photograph("rewound");

  const { pins, legal } = await player.snapshot();
  expect(pins).toContain(jam.at(-1));
  await player.release(legal.find((pin) => !jam.includes(pin)) ?? legal[0]);
  const before = await player.snapshot();
  await player.session.reload();
  await player.sees("resume");
  await player.photograph("resume");
  await player.press("Resume");
  await player.read(() => document.body.dataset.screen).not.toBe("resume");
  expect(await player.snapshot()).toEqual(before);
});

test("a link made by the command opens its board", async ({ player }) => {
  const file = "tests/fixtures/boards/canopy.json";
  const command = ["link", file, "--base", player.site];
  await player.arrive(execFileSync(COMMAND, command, { encoding: "utf8" }).trim(), LARGE);
  await player.sees("ready");
  const { pins, legal } = await player.snapshot();
  expect(new Set(pins)).toEqual(new Set(read(file).pins.map((pin) => pin.id)));
  await player.tap(`[data-pin="${legal[0]}"]`);
  await player.sees("inspecting");
  await player.photograph("inspecting");
  await player.release(legal[0]);
});

test("a setting takes effect and outlasts a reload", async ({ player }) => {
  await player.arrive("", MEDIUM);
  await player.press("Settings");
  await player.sees("settings");
  await player.photograph("settings");
  await player.press("Large text");
  await player.session.reload();
  await player.sees("home");
  await player.read(() => document.documentElement.className).toContain("large-text");
});

test("a Starbloom swap scores and spends a move", async ({ player }) => {
  await player.arrive("starbloom/#/level/1", MEDIUM);
  await player.read(() => "starbloom" in window).toBe(true);
  await player.photograph("starbloom-intro");
  await player.press("Play");
  await player.read(() => document.querySelector("#board")?.dataset.phase).toBe("rest");
  await player.photograph("starbloom-board");
  const before = await player.session.evaluate(() => starbloom.snapshot());
  for (const cell of validSwap(before.grid)) await player.tap(`[data-cell="${cell}"]`);
  await player.read(() => starbloom.snapshot().movesLeft).toBe(before.movesLeft - 1);
  await player.read(() => starbloom.snapshot().score).toBeGreaterThan(before.score);
});

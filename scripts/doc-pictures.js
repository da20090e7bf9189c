#!/usr/bin/env node
// Redraws the game's and the Workbench's pictures in docs/images/ from the built site. Needs ImageMagick.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/chromium.js";
import { serveSite } from "./lib/site-server.js";
import { bloomStrip, releaseStrip } from "./lib/strips.js";
import { tour } from "./lib/tour.js";
import { workbenchTour } from "./lib/workbench-tour.js";

/** @type {Record<string, string[]>} */
const PICTURES = {
  hero: ["home", "ready", "inspecting", "result"],
  screens: ["shelf", "inspecting-covered", "dead-end", "daily"],
  release: [],
  bloom: [],
};
const LAYOUT = "-tile x1 -geometry +8+8 -background #3b4640 -quality 88 -sampling-factor 1x1".split(" ");

const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
/** @param {number} height @param {number} deviceScaleFactor */
const phone = (height, deviceScaleFactor) =>
  browser.newPage({
    baseURL: site.url,
    viewport: { width: 350, height },
    deviceScaleFactor,
    hasTouch: true,
    serviceWorkers: "block",
  });
/** @param {string} name */
const shot = (name) => `shots/docs/${name}.png`;

const touring = await phone(620, 1.25);
await tour(touring, (name) => touring.screenshot({ path: shot(name) }));
for (const { picture, strip, board } of [
  { picture: "release", strip: releaseStrip, board: "watering-can-6" },
  { picture: "bloom", strip: bloomStrip, board: "moth-5" },
]) {
  const page = await phone(560, 1);
  await strip(page, board, (frame) => {
    PICTURES[picture].push(`${picture}-${frame}`);
    return page.screenshot({ path: shot(`${picture}-${frame}`) });
  });
}
const table = await browser.newPage({ viewport: { width: 1032, height: 834 } });
const drawings = ["figma", "inkscape", "illustrator"].map((tool) => `tests/fixtures/drawings/${tool}.svg`);
/** @param {string[]} words */
const command = (...words) =>
  execFileSync("cargo", ["run", "--quiet", "--bin", "pinbloom", "--", ...words], { stdio: "pipe" });
const boards = drawings.map((drawing, place) => {
  command("import", drawing, "--tier", "sprout", "--force", "--out", `shots/docs/${place}.json`);
  return `shots/docs/${place}.json`;
});
/** @param {string} svg @param {string} size */
const image = (svg, size) =>
  `<img ${size} style="float:left" src="data:image/svg+xml,${encodeURIComponent(svg.replace(/<\?xml.*?>/, ""))}">`;
const originals = drawings.map((drawing) => image(readFileSync(drawing, "latin1"), "width=344 height=350"));
await table.setContent(`<body style="margin:0">${originals.join("")}${image(`${command("render", ...boards)}`, "")}`);
await table.screenshot({ path: "docs/images/drawings.jpg", quality: 85 });

const laptop = await browser.newPage({
  baseURL: site.url,
  viewport: { width: 1366, height: 768 },
  deviceScaleFactor: 0.75,
  serviceWorkers: "block",
});
await workbenchTour(laptop, (name) =>
  laptop.screenshot({ path: `docs/images/workbench-${name}.jpg`, quality: 85, animations: "disabled" }),
);
await browser.close();
site.close();

for (const [picture, names] of Object.entries(PICTURES)) {
  execFileSync("montage", [...names.map(shot), ...LAYOUT, `docs/images/${picture}.jpg`]);
}
execFileSync("scripts/clip", ["flower-9", "--out", "docs/images/loop.webp"], { stdio: "inherit" });

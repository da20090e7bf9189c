#!/usr/bin/env node
// Draws the app icons and the link-preview card into www/static/. They are committed, so run this only
// after changing the mark or an automaton on the card. Needs ImageMagick, to reduce their palettes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/chromium.js";

const root = new URL("../", import.meta.url).pathname;
/** @param {string} path */
const read = (path) => readFileSync(`${root}www/${path}`, "utf8");
const FONT = `${root}node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2`;
const ICON_SIZES = [180, 192, 512];
// A mask may crop an icon to a circle 80% as wide, and the mark's petals reach almost to its own edge.
const MARK_WIDTH = "78%";
const SYMBOLS = { poppy: "triangle", marigold: "star", cornflower: "drop", mint: "cross", plum: "crescent" };

const styles = `${read("../crates/art/styles/automaton.css")}${read("../crates/art/styles/board.css")}
  @font-face{font-family:Fraunces;font-weight:100 900;src:url(data:font/woff2;base64,${readFileSync(FONT, "base64")})}
  body{margin:0;height:100vh;overflow:hidden;background:#f7efdc;color:#2f3a34;font-family:Fraunces;text-align:center}
  body>*{position:absolute;margin:0} svg{display:block} .unseen{width:0;height:0}`;

const icon = `<div style="inset:0;margin:auto;width:${MARK_WIDTH};height:${MARK_WIDTH}">${read("static/icon.svg")}</div>`;

/** Stands an automaton on the card's shelf. @param {string} name @param {number} x @param {number} width */
const automaton = (name, x, width) =>
  `<div style="left:${x - width / 2}px;bottom:${46 - (8 * width) / 312}px;width:${width}px">
    ${read(`../crates/art/automata/${name}/automaton.svg`)}</div>`;

/** @param {keyof typeof SYMBOLS} color @param {number} x @param {number} y @param {number} turn */
const screw = (color, x, y, turn) =>
  `<svg style="left:${x - 44}px;top:${y - 44}px" width="88" viewBox="-24 -24 48 48"><g class="screw ${color}">
    ${["shadow", "head"].map((name) => `<path d="M${name === "head" ? "0 0" : "1.4 3.2"}l17 ${turn / 5}" marker-start="url(#${name})"/>`).join("")}
    <use href="#enamel"/><use class="symbol" href="#${SYMBOLS[color]}"/></g></svg>`;

const card = `${read("../crates/art/sprite.svg")}
  <div style="inset:20px 20px 0;border:2px solid #c9a458;border-radius:26px 26px 0 0"></div>
  <h1 style="inset:42px 0 auto;font-size:116px;font-weight:600;line-height:1.1">Pin &amp; Bloom</h1>
  <p style="inset:172px 0 auto;font-size:36px;color:#2f6f73">Calm mechanical puzzles that come alive.</p>
  <div style="inset:auto 0 0;height:30px;background:#94702f;border-top:2px solid"></div>
  <div style="inset:auto 0 32px;height:13px;background:#c9a458;border-top:2px solid"></div>
  ${automaton("songbird", 126, 196)}${automaton("moth", 340, 232)}${automaton("flower", 600, 318)}
  ${automaton("orrery-vine", 860, 244)}${automaton("tea-automaton", 1068, 200)}
  ${screw("poppy", 104, 102, 0)}${screw("mint", 138, 238, 70)}
  ${screw("cornflower", 1096, 102, 90)}${screw("marigold", 1062, 238, 20)}`;

const pictures = [
  ...ICON_SIZES.map((size) => ({ name: `icon-${size}`, width: size, height: size, colors: 64, body: icon })),
  { name: "card", width: 1200, height: 630, colors: 255, body: card },
];
const browser = await chromium.launch(chromiumOptions());
try {
  for (const { name, width, height, colors, body } of pictures) {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 2 });
    await page.setContent(`<!doctype html><style>${styles}</style>${body}`);
    await page.evaluate(() => document.fonts.ready);
    const path = `www/static/${name}.png`;
    const reduce = ["-scale", "50%", "+dither", "-colors", `${colors}`, "-strip", "-quality", "90"];
    execFileSync("convert", ["png:-", ...reduce, `png8:${root}${path}`], { input: await page.screenshot() });
    console.log(path);
  }
} finally {
  await browser.close();
}

#!/usr/bin/env node
// Draws the app icons and the link-preview card into www/static/. They are committed, so run this only
// after changing the mark or the card. Needs ImageMagick, to reduce their palettes.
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

const styles = `
  @font-face{font-family:Fraunces;font-weight:100 900;src:url(data:font/woff2;base64,${readFileSync(FONT, "base64")})}
  body{margin:0;height:100vh;overflow:hidden;background:#f7efdc;color:#2f3a34;font-family:Fraunces;text-align:center}
  body>*{position:absolute;margin:0} svg{display:block}`;

const icon = `<div style="inset:0;margin:auto;width:${MARK_WIDTH};height:${MARK_WIDTH}">${read("static/icon.svg")}</div>`;

// Study links get this card too, so it shows no fastener and no automaton: testers are asked about both.
const leaves = `url(data:image/svg+xml;base64,${btoa(read("static/paper-1.svg"))})`;
const card = `<div style="inset:0;background:${leaves} center top / cover"></div>
  <h1 style="inset:208px 0 auto;font-size:148px;font-weight:600;line-height:1.1">Pin &amp; Bloom</h1>
  <p style="inset:384px 0 auto;font-size:46px;color:#2f6f73">A calm puzzle for your phone</p>`;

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

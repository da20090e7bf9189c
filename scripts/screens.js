#!/usr/bin/env node
// Captures every screen of the built game into shots/<size>/, with a sheet of them all at shots/<size>.png.
//   scripts/screens.js [WIDTHxHEIGHT...] [--settings '{"large_text":true}'] [--forced-colors] [--lang de] [--all]
// --all adds the playtest kit and Starbloom.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/chromium.js";
import { starbloomTour, studyTour } from "./lib/side-tours.js";
import { serveSite } from "./lib/site-server.js";
import { tour } from "./lib/tour.js";

const SIZES = ["320x454", "375x553", "430x932", "820x1180"];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    settings: { type: "string", default: "{}" },
    "forced-colors": { type: "boolean" },
    lang: { type: "string" },
    all: { type: "boolean" },
  },
});

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
for (const size of positionals.length ? positionals : SIZES) {
  const [width, height] = size.split("x").map(Number);
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width, height },
    locale: values.lang,
    hasTouch: true,
    serviceWorkers: "block",
    forcedColors: values["forced-colors"] ? "active" : "none",
  });
  let sheet = "";
  /** @param {string} name */
  const capture = async (name) => {
    const picture = await page.screenshot({ path: `shots/${size}/${name}.png` });
    sheet += `<img src="data:image/png;base64,${picture.toString("base64")}">`;
  };
  await tour(page, capture, JSON.parse(values.settings));
  for (const side of values.all ? [studyTour, starbloomTour] : []) await side(page, capture);
  await page.close();

  const columns = Math.round(6 * Math.sqrt(height / width / 1.5));
  const table = await browser.newPage({ viewport: { width: columns * (width + 8) + 8, height } });
  await table.setContent(`<body style="background:#3b4640;display:flex;flex-wrap:wrap;gap:8px">${sheet}`);
  await table.screenshot({ path: `shots/${size}.png`, fullPage: true });
  console.log(`shots/${size}.png`);
}
await browser.close();
site.close();

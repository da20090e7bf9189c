#!/usr/bin/env node
// Redraws docs/images/hero.jpg and screens.jpg from the built game. Needs ImageMagick.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/chromium.js";
import { serveSite } from "./lib/site-server.js";
import { tour } from "./lib/tour.js";

const PICTURES = {
  hero: ["home", "ready", "inspecting", "result"],
  screens: ["shelf", "inspecting-covered", "dead-end", "daily"],
};

const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
const page = await browser.newPage({
  baseURL: site.url,
  viewport: { width: 350, height: 620 },
  deviceScaleFactor: 1.25,
  hasTouch: true,
  serviceWorkers: "block",
});
await tour(page, (name) => page.screenshot({ path: `shots/docs/${name}.png` }));
await browser.close();
site.close();

for (const [picture, names] of Object.entries(PICTURES)) {
  const layout = [
    "-tile",
    "x1",
    "-geometry",
    "+8+8",
    "-background",
    "#3b4640",
    "-quality",
    "88",
    "-sampling-factor",
    "1x1",
  ];
  execFileSync("montage", [...names.map((name) => `shots/docs/${name}.png`), ...layout, `docs/images/${picture}.jpg`]);
}

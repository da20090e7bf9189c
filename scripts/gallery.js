#!/usr/bin/env node
// Draws automata for review, into shots/.
//   scripts/gallery.js            every automaton side by side, awake and asleep
//   scripts/gallery.js moth ...   for each: its states, its bloom frame by frame, its plates and poses
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/chromium.js";
import { minifySvg } from "./site/content.js";
import { rig } from "./site/rig.js";

const root = new URL("../", import.meta.url).pathname;
/** @param {string} path */
const read = (path) => readFileSync(`${root}www/${path}`, "utf8");
const BLOOM_FRAMES = [0, 250, 500, 750, 1000, 1250, 1500, 1750];

/** @param {string} name @param {string} state @param {number} width @param {string} [attributes] */
function figure(name, state, width, attributes = "") {
  const path = `crates/art/automata/${name}/automaton.svg`;
  const drawing = read(`../${path}`);
  const art = state === "blooming" ? rig(minifySvg(drawing, path), name, path) : drawing;
  return `<div class="${state}" style="width:${width}px" ${attributes}>${art}</div>`;
}

/** @param {string} name */
function poses(name) {
  const { plates } = JSON.parse(read(`../crates/art/automata/${name}/automaton.json`));
  const tints = ["#eeb3aa", "#b9d49a", "#a9cbd8", "#f0d08a", "#cdbbe0", "#f0bd95"];
  /** @param {any} part @param {number} index */
  const place = (part, index) => {
    const plate = plates.find((/** @type {any} */ each) => each.name === part.plate);
    const [x, y] = part.scale ?? [1, 1];
    const drawn = `<g transform="translate(${part.at}) rotate(${part.turn ?? 0}) scale(${part.flip ? -x : x} ${y})">
      <polygon points="${plate.outline.join(" ")}" fill="${tints[index % tints.length]}" fill-opacity=".7" stroke="#333"/>
      <path d="${plate.engraving ?? ""}" fill="none" stroke="#333" opacity=".3"/></g>`;
    return part.pair ? `${drawn}<g transform="translate(312) scale(-1 1)">${drawn}</g>` : drawn;
  };
  return JSON.parse(read(`../crates/art/automata/${name}/poses.json`))
    .map(
      (/** @type {any} */ pose) => `<svg width="290" viewBox="-16 -16 344 368" style="border:1px solid #bbb">
      <rect x="24" y="24" width="264" height="288" fill="none" stroke="#ccc"/>${pose.parts.map(place).join("")}</svg>`,
    )
    .join("");
}

/** @param {string} name */
const study = (name) => `
  <section>${figure(name, "", 440)}${figure(name, "asleep", 300)}
    <section style="width:400px">${figure(name, "silhouette asleep", 96)}${figure(name, "silhouette", 96)}${figure(name, "", 96)}
      ${[1, 2, 3].map((stage) => figure(name, "", 120, `data-restored="${stage}"`)).join("")}</section></section>
  <section>${BLOOM_FRAMES.map((time) => figure(name, "blooming", 140, `data-time="${time}"`)).join("")}</section>
  <section>${poses(name)}</section>`;

const everyone = () =>
  ["", "asleep"]
    .map(
      (state) =>
        `<section>${readdirSync(`${root}crates/art/automata`)
          .map((name) => figure(name, state, 232))
          .join("")}</section>`,
    )
    .join("");

const names = process.argv.slice(2);
const sheets = names.length ? names.map((name) => [name, study(name)]) : [["gallery", everyone()]];
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1220, height: 300 } });
mkdirSync(`${root}shots`, { recursive: true });
for (const [name, body] of sheets) {
  await page.setContent(`<style>${read("../crates/art/styles/automaton.css")}${read("../crates/art/styles/rig.css")}
    body{background:#f7efdc} section{display:flex;flex-wrap:wrap;gap:8px;align-items:center}</style>${body}`);
  await page.$$eval("[data-time]", (frames) => {
    for (const frame of frames) {
      for (const animation of frame.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = Number(frame.getAttribute("data-time"));
      }
    }
  });
  await page.screenshot({ path: `${root}shots/${name}.png`, fullPage: true });
  console.log(`shots/${name}.png`);
}
await browser.close();

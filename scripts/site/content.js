// Levels, art and the daily pool as the site serves them, and the lineup that lists them.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { optimize } from "svgo";
import { shortHash } from "./output.js";
import { rig } from "./rig.js";

const AUTOMATA = "crates/art/automata";

/** @param {string} folder */
export const entries = (folder) =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
    : [];

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Error(`${path} is not plain JSON. For a level, \`pinbloom certify\` writes a clean copy.`, {
      cause: error,
    });
  }
}

/**
 * Ids, groups and classes are the drawing's joints and colours, so only the numbers are tightened.
 * @param {string} svg @param {string} [path] Its file, for a syntax error to name.
 */
export const minifySvg = (svg, path) =>
  optimize(svg, {
    path,
    plugins: [
      "removeComments",
      "cleanupAttrs",
      { name: "convertPathData", params: { floatPrecision: 1, applyTransforms: false } },
    ],
  }).data;

/** @param {string} name */
const drawingPath = (name) => `${AUTOMATA}/${name}/automaton.svg`;

/** An automaton as one SVG, which can stand inside another. @param {string} name */
export const flatArt = (name) => minifySvg(readFileSync(drawingPath(name), "utf8"), drawingPath(name));

/** An automaton as layers of HTML, which move cheaply. @param {string} name */
export const riggedArt = (name) => rig(flatArt(name), name, drawingPath(name));

/** `2-sunlit-clockhouse` is "Sunlit Clockhouse". @param {string} folder */
const chapterTitle = (folder) =>
  folder
    .replace(/^\d+-/, "")
    .replaceAll("-", " ")
    .replace(/\b\w/g, (letter) => letter.toUpperCase());

/** @param {import("./output.js").Files} files */
function addLevels(files) {
  const folders = entries("levels").filter((name) => !name.includes("."));
  const boards = folders.flatMap((folder, chapter) =>
    entries(`levels/${folder}`)
      .filter((name) => name.endsWith(".json"))
      .map((name) => {
        const path = `levels/${folder}/${name}`;
        const level = readJson(path);
        const { id, title, automaton, tier, pins, certificate } = level;
        if (!certificate) throw new Error(`${path} has no certificate. Run \`pinbloom certify\` on it.`);
        if (!/^[a-z0-9-]+$/.test(id)) throw new Error(`${path} has an id that is not made of a-z, 0-9 and hyphens.`);
        // The game reads only the standard form, and one odd tier in the lineup would stop it starting.
        const names = [
          tier,
          automaton,
          ...level.trays.flat(),
          ...pins.map((/** @type {{color: string}} */ pin) => pin.color),
        ];
        if (!names.every((name) => /^[a-z0-9-]+$/.test(name)))
          throw new Error(`${path} has a name that is not in lower case. \`pinbloom certify\` writes a clean copy.`);
        if (files.has(`levels/${id}.json`)) throw new Error(`${path} repeats the id ${id}.`);
        files.set(`levels/${id}.json`, JSON.stringify(level));
        return { id, title, automaton, tier, chapter, pins: pins.length };
      }),
  );
  return { chapters: folders.map((folder) => ({ title: chapterTitle(folder) })), boards };
}

/**
 * Adds the content under a folder named by its hash, so that a page never reads another deployment's.
 * @param {import("./output.js").Files} files
 * @param {"daily" | "poses"} extra What this page needs besides levels and art.
 */
export function addContent(files, extra) {
  /** @type {import("./output.js").Files} */
  const content = new Map();
  const automata = entries(AUTOMATA);
  const lineup = JSON.stringify({ ...addLevels(content), automata });
  for (const name of automata) {
    const art = extra === "poses" ? flatArt(name) : riggedArt(name);
    content.set(`automata/${name}.json`, JSON.stringify({ ...readJson(`${AUTOMATA}/${name}/automaton.json`), art }));
    if (extra === "poses")
      content.set(`poses/${name}.json`, JSON.stringify(readJson(`${AUTOMATA}/${name}/poses.json`)));
  }
  for (const name of extra === "daily" ? entries("www/daily") : []) {
    content.set(`daily/${name}`, readFileSync(`www/daily/${name}`));
  }
  const folder = `content-${shortHash([...content].map(([path, contents]) => path + shortHash(contents)).join())}/`;
  for (const [path, contents] of content) files.set(folder + path, contents);
  return { folder, lineup };
}

/** What players read of the chapters, boards and automata, under the keys that the game looks up. */
export function contentWords() {
  const { chapters, boards } = addLevels(new Map());
  /** @param {string[]} list */
  const numbered = (list) => Object.fromEntries(list.map((words, index) => [index + 1, words]));
  /** @param {string} name */
  const automaton = (name) => {
    const { title, stirs, wakes, stages } = readJson(`${AUTOMATA}/${name}/automaton.json`);
    return [name, { title, stirs, wakes, stages: numbered(stages) }];
  };
  /** @type {{name: string, noun?: string}[]} */
  const plates = entries(AUTOMATA).flatMap((name) => readJson(`${AUTOMATA}/${name}/automaton.json`).plates);
  return {
    chapters: numbered(chapters.map(({ title }) => title)),
    boards: Object.fromEntries(boards.map(({ id, title }) => [id, title])),
    automata: Object.fromEntries(entries(AUTOMATA).map(automaton)),
    plates: Object.fromEntries(plates.map(({ name, noun = name }) => [noun, `the ${noun}`])),
  };
}

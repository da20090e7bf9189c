// Levels, art and the daily pool as the site serves them, and the lineup that lists them.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { optimize } from "svgo";
import { shortHash } from "./output.js";
import { rig } from "./rig.js";

const AUTOMATA = "crates/art/automata";
const RETIRED = "retired";
const SUCCESSORS = `levels/${RETIRED}/successors.txt`;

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

/** Adds a folder's levels, and lists them. @param {import("./output.js").Files} files @param {string} folder */
const addFolder = (files, folder) =>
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
      return { id, title, automaton, tier, pins: pins.length };
    });

/** Each retired board's id, with that of the board in its place. */
function successors() {
  const lines = existsSync(SUCCESSORS) ? readFileSync(SUCCESSORS, "utf8").split("\n") : [];
  return new Map(lines.map((line) => /** @type {[string, string]} */ (line.trim().split(/\s+/))));
}

/** @param {import("./output.js").Files} files */
function addLevels(files) {
  const folders = entries("levels").filter((name) => !name.includes(".") && name !== RETIRED);
  /** @type {{id: string, title: string, chapter: number, replaces?: string[]}[]} */
  const boards = folders.flatMap((folder, chapter) => addFolder(files, folder).map((board) => ({ ...board, chapter })));
  const successorOf = successors();
  for (const { id } of addFolder(files, RETIRED)) {
    const successor = boards.find((board) => board.id === successorOf.get(id));
    if (!successor) throw new Error(`${SUCCESSORS} needs a line with ${id} and the campaign board in its place.`);
    (successor.replaces ??= []).push(id);
  }
  return { chapters: folders.map((folder) => ({ title: chapterTitle(folder) })), boards };
}

/**
 * Adds the content under a folder named by its hash, so that a page never reads another deployment's.
 * @param {import("./output.js").Files} files
 * @param {"daily" | "poses"} extra What this page needs besides levels and art.
 * @param {import("./output.js").Files} content What else it fetches by name.
 */
export function addContent(files, extra, content) {
  const automata = entries(AUTOMATA);
  const { chapters, boards } = addLevels(content);
  const listed = extra === "poses" ? boards : boards.map((board) => ({ ...board, title: undefined }));
  const lineup = JSON.stringify({ chapters, boards: listed, automata });
  for (const name of automata) {
    const art = extra === "poses" ? flatArt(name) : riggedArt(name);
    const automaton = readJson(`${AUTOMATA}/${name}/automaton.json`);
    // The campaign uses no retired plate, so the game fetches those only for other boards.
    const plates = automaton.plates.filter(
      (/** @type {{retired?: boolean}} */ plate) => extra === "poses" || !plate.retired,
    );
    content.set(`automata/${name}.json`, JSON.stringify({ ...automaton, plates, art }));
    if (extra === "daily") content.set(`plates/${name}.json`, JSON.stringify(automaton));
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

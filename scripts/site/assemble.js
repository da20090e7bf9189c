// Turns what Trunk compiled into finished pages in dist/. Arguments: the pages.
import { existsSync, readFileSync } from "node:fs";
import { optimize } from "svgo";
import {
  FONT_FOLDER,
  FONT_SUBSETS,
  bundleClassicScript,
  bundleLaunchScript,
  bundleScript,
  bundleStyles,
  headingFont,
} from "./bundle.js";
import { fingerprint } from "../../www/shell/fingerprint.js";
import { compiled } from "./compiled.js";
import { addContent, contentWords, entries, minifySvg } from "./content.js";
import { addHashed, sha256, shortHash, writeFolder } from "./output.js";
import { SOURCES, launchWords, sayInHtml, sayInJson, sentences } from "./words.js";

/**
 * `root` leads to the catalogues, unless the page stays in English.
 * @type {Record<string, {source: string, output: string, root: string, styles: string, content?: "daily" | "poses"}>} */
const PAGES = {
  game: { source: "www", output: "dist", root: "./", styles: "www/styles/game.css", content: "daily" },
  workbench: {
    source: "www/workbench",
    output: "dist/workbench",
    root: "",
    styles: "www/workbench/styles.css",
    content: "poses",
  },
  starbloom: { source: "www/starbloom", output: "dist/starbloom", root: "../", styles: "www/starbloom/styles.css" },
};

/** What a site's owner may edit, or only link previews or an imported drawing need, stays out of the precache. */
const NOT_PRECACHED = /^(config\.json|locales\/|studies\/|card\.png|font-licence|importer-)/;

/**
 * A collector is named in config.json after the build, so connections cannot be listed here.
 * @param {string} inlineScript
 */
const securityPolicy = (inlineScript) =>
  [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(inlineScript, "base64")}'`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "connect-src 'self' https: http://localhost:* http://127.0.0.1:*",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** A picture loses its comments and indentation, and nothing that is drawn. @param {string} path */
const staticFile = (path) =>
  path.endsWith(".svg")
    ? optimize(readFileSync(path, "utf8"), { path, plugins: ["removeComments"] }).data
    : readFileSync(path);

/** @param {import("./output.js").Files} files @param {string} source */
function addStaticFiles(files, source) {
  // A page caches only its own folder, so one with no icon of its own gets a copy of the game's.
  files.set("icon.svg", staticFile("www/static/icon.svg"));
  for (const name of entries(`${source}/static`)) files.set(name, staticFile(`${source}/static/${name}`));
  const manifest = files.get("manifest.webmanifest");
  for (const language of manifest ? Object.keys(SOURCES) : []) {
    const text = JSON.stringify({ ...JSON.parse(sayInJson(`${manifest}`, language)), lang: language });
    files.set(`manifest${language === "en" ? "" : `-${language}`}.webmanifest`, text);
  }
  for (const name of entries(`${source}/studies`))
    files.set(`studies/${name}`, readFileSync(`${source}/studies/${name}`));
  for (const name of ["config.json", "level.schema.json"].filter((each) => existsSync(`${source}/${each}`))) {
    files.set(name, readFileSync(`${source}/${name}`));
  }
  files.set("font-licence.txt", readFileSync(`${FONT_FOLDER}/LICENSE`));
}

/**
 * Hosts may rewrite HTML as they serve it, so the page alone carries no integrity check.
 * @param {import("./output.js").Files} files @param {string} main
 */
function serviceWorker(files, main) {
  const PRECACHE = [...files]
    .filter(([url]) => !NOT_PRECACHED.test(url))
    .map(([url, contents]) => ({
      url,
      revision: /-[0-9a-f]{10}[./]/.test(url) ? null : shortHash(contents),
      integrity: url.endsWith(".html") ? undefined : `sha256-${sha256(contents, "base64")}`,
    }));
  return bundleClassicScript("www/shell/service-worker.ts", {
    PRECACHE,
    MAIN: main,
  });
}

/**
 * The game imports the kit only when it is needed; the service worker still keeps it for offline use.
 * @param {import("./output.js").Files} files @param {Record<string, unknown>} supplied
 */
async function addPlaytestKit(files, supplied) {
  const kitWasm = addHashed(files, "playtest.wasm", compiled("game", "playtest").wasm);
  const kitStyles = await bundleStyles("www/playtest/styles.css");
  const script = await bundleScript("www/playtest/main.ts", "game", { ...supplied, kitWasm, kitStyles });
  return addHashed(files, "playtest.js", script);
}

/**
 * The site's catalogues are beside the game. Each page that reads them keeps the English one to fall back on.
 * @param {import("./output.js").Files} files @param {string} page
 */
function addWords(files, page) {
  // Levels and automata carry their English titles in their own files.
  const catalogues = { ...SOURCES, en: { ...SOURCES.en, content: contentWords() } };
  const completeCatalogues = [];
  for (const [language, words] of Object.entries(catalogues)) {
    const [text, keys] = [JSON.stringify(words), new Map(sentences(words))];
    if (page === "game") files.set(`locales/${language}.json`, text);
    if (sentences(catalogues.en).every(([key]) => keys.has(key))) completeCatalogues.push(fingerprint(text));
  }
  return { builtWords: addHashed(files, "words.json", JSON.stringify(catalogues.en)), completeCatalogues };
}

/** A menu waits for its other files, and a board for its automaton, so their styles can come with those. */
async function lateStyles() {
  const art = `<svg display=none><style>${await bundleStyles("crates/art/styles/garland.css")}</style></svg>`;
  return new Map([
    ["menus.css", await bundleStyles("www/styles/menus.css")],
    [
      "automata/drawing.json",
      JSON.stringify({ title: "", stirs: "", wakes: "", stages: [], material: "", plates: [], art }),
    ],
  ]);
}

/** @param {string} page */
async function assemble(page) {
  const { source, output, styles, content } = PAGES[page];
  /** @type {import("./output.js").Files} */
  const files = new Map();
  addStaticFiles(files, source);
  /** @type {Record<string, string>} */
  const fonts = {};
  for (const [name, characters] of Object.entries(FONT_SUBSETS))
    fonts[name] = addHashed(files, `fraunces-${name}.woff2`, await headingFont(characters));
  const wasm = addHashed(files, `${page}.wasm`, compiled(page).wasm);
  const supplied = {
    folder: "",
    worker: "",
    importer: "",
    // Only boards and icons use it, so the launch screen need not wait for it.
    sprite: minifySvg(readFileSync("crates/art/sprite.svg", "utf8")),
    kit: "",
    builtWords: "",
    completeCatalogues: /** @type {string[]} */ ([]),
    launchWords: {},
    vision: addHashed(files, "vision.js", await bundleScript("www/shell/vision.ts", page, {})),
    ...(content && addContent(files, content, page === "game" ? await lateStyles() : new Map())),
    // The Workbench stays in English, and has its words built in.
    ...(page !== "workbench" && addWords(files, page)),
  };
  if (existsSync(`${source}/worker.ts`)) {
    supplied.worker = addHashed(files, "worker.js", await bundleScript(`${source}/worker.ts`, page, supplied));
  }
  if (page === "workbench") {
    const importerWasm = addHashed(files, "importer.wasm", compiled(page, "importer").wasm);
    supplied.importer = addHashed(
      files,
      "importer.js",
      await bundleScript(`${source}/importer.ts`, page, { importerWasm }),
    );
  }
  if (page === "game") supplied.kit = await addPlaytestKit(files, supplied);
  const main = addHashed(files, `${page}.js`, await bundleScript(`${source}/main.ts`, page, supplied));
  const [template, root] = [readFileSync(`target/site/${page}/index.html`, "utf8"), PAGES[page].root];
  const launch = await bundleLaunchScript({ launchWords: launchWords(template, Boolean(root)) });
  // It stands before the styles and the body, so that the wasm is on its way while they are read.
  const starter = `<script data-wasm="${wasm}" data-main="${main}" data-root="${root}">${launch}</script>`;

  /** @type {Record<string, string>} */
  const slots = {
    address: (process.env.PINBLOOM_ADDRESS ?? "").replace(/[^/]$/, "$&/"),
    head: `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(launch)}">${starter}<style>${await bundleStyles(styles, fonts)}</style>`,
  };
  const html = sayInHtml(template)
    // Trunk leaves its own instructions in.
    .replace(/<link data-trunk [^>]*>|<!--.*?-->/gs, "")
    .replace(/\n\s*/g, "\n")
    .replace(/\{\{(\w+) ?(.*?)\}\}/g, (_, slot, path) =>
      slot === "include" ? minifySvg(readFileSync(`www/${path}`, "utf8")) : slots[slot],
    );
  files.set("index.html", html);
  files.set("sw.js", await serviceWorker(files, main));
  writeFolder(output, files, Object.keys(PAGES));
}

for (const page of process.argv.slice(2)) await assemble(page);

// Turns what Trunk compiled into finished pages in dist/. Arguments: the pages.
import { existsSync, readFileSync } from "node:fs";
import { FONT_FOLDER, FONT_SUBSETS, bundleClassicScript, bundleScript, bundleStyles, headingFont } from "./bundle.js";
import { fingerprint } from "../../www/shell/fingerprint.js";
import { compiled } from "./compiled.js";
import { addContent, contentWords, entries, minifySvg } from "./content.js";
import { addHashed, sha256, shortHash, writeFolder } from "./output.js";
import { catalogue, sayInCode, sayInHtml } from "./words.js";

/** @type {Record<string, {source: string, output: string, styles: string, content?: "daily" | "poses"}>} */
const PAGES = {
  game: { source: "www", output: "dist", styles: "www/styles/game.css", content: "daily" },
  workbench: {
    source: "www/workbench",
    output: "dist/workbench",
    styles: "www/workbench/styles.css",
    content: "poses",
  },
  starbloom: { source: "www/starbloom", output: "dist/starbloom", styles: "www/starbloom/styles.css" },
};

/** What a site's owner may edit, or only link previews need, stays out of the precache. */
const NOT_PRECACHED = /^(config\.json|locales\/|studies\/|card\.png|font-licence)/;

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

/** @param {import("./output.js").Files} files @param {string} source */
function addStaticFiles(files, source) {
  // A page caches only its own folder, so one with no icon of its own gets a copy of the game's.
  files.set("icon.svg", readFileSync("www/static/icon.svg"));
  for (const name of entries(`${source}/static`)) files.set(name, readFileSync(`${source}/static/${name}`));
  const manifest = files.get("manifest.webmanifest");
  if (manifest) files.set("manifest.webmanifest", sayInCode(manifest.toString()));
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
    EDITABLE: ["config.json", "locales/en.json"].filter((name) => files.has(name)),
  });
}

/**
 * The game imports the kit only when it is needed; the service worker still keeps it for offline use.
 * @param {import("./output.js").Files} files @param {Record<string, string>} supplied
 */
async function addPlaytestKit(files, supplied) {
  const kitWasm = addHashed(files, "playtest.wasm", compiled("game", "playtest").wasm);
  const kitStyles = await bundleStyles("www/playtest/styles.css");
  const script = await bundleScript("www/playtest/main.ts", "game", { ...supplied, kitWasm, kitStyles });
  return addHashed(files, "playtest.js", script);
}

/**
 * The site has one catalogue, beside the game. Each page that reads it keeps a copy to fall back on.
 * @param {import("./output.js").Files} files @param {string} page
 */
function addWords(files, page) {
  const words = catalogue(contentWords());
  if (page === "game") files.set("locales/en.json", words);
  return { builtWords: addHashed(files, "words.json", words), builtWordsFingerprint: fingerprint(words) };
}

/** A menu waits for its other files, so its styles can come with them. */
const menuStyles = async () => new Map([["menus.css", await bundleStyles("www/styles/menus.css")]]);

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
    kit: "",
    vision: addHashed(files, "vision.js", await bundleScript("www/shell/vision.ts", page, {})),
    ...(content && addContent(files, content, page === "game" ? await menuStyles() : new Map())),
    // The Workbench stays in English, and has its words built in.
    ...(page !== "workbench" && addWords(files, page)),
  };
  if (existsSync(`${source}/worker.ts`)) {
    supplied.worker = addHashed(files, "worker.js", await bundleScript(`${source}/worker.ts`, page, supplied));
  }
  if (page === "game") supplied.kit = await addPlaytestKit(files, supplied);
  const main = addHashed(files, `${page}.js`, await bundleScript(`${source}/main.ts`, page, supplied));
  const launch = sayInCode(await bundleClassicScript("www/shell/launch.js"));
  // It stands before the styles and the body, so that the wasm is on its way while they are read.
  const starter = `<script data-wasm="${wasm}" data-main="${main}">${launch}</script>`;

  /** @type {Record<string, string>} */
  const slots = {
    address: (process.env.PINBLOOM_ADDRESS ?? "").replace(/[^/]$/, "$&/"),
    head: `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(launch)}">${starter}<style>${await bundleStyles(styles, fonts)}</style>`,
  };
  const html = sayInHtml(readFileSync(`target/site/${page}/index.html`, "utf8"))
    .replace(/\n\s*/g, "\n")
    .replace(/\{\{(\w+) ?(.*?)\}\}/g, (_, slot, path) =>
      slot === "include" ? minifySvg(readFileSync(`www/${path}`, "utf8")) : slots[slot],
    );
  files.set("index.html", html);
  files.set("sw.js", await serviceWorker(files, main));
  writeFolder(output, files, Object.keys(PAGES));
}

for (const page of process.argv.slice(2)) await assemble(page);

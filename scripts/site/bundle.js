// Scripts, styles and the font, each as one minified piece.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { minify } from "terser";
import { compiled } from "./compiled.js";

const BROWSERS = ["safari16.4", "chrome111", "firefox121"];

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const result = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: BROWSERS,
    charset: "utf8",
    // wasm-bindgen lists an imported module once for each function.
    logOverride: { "duplicate-object-key": "silent" },
    ...options,
    write: false,
  });
  return result.outputFiles[0].text.trim();
}

/**
 * Terser's output compresses a few percent better than esbuild's.
 * @param {string} script @param {import("terser").MinifyOptions} options
 */
const tightened = async (script, options) => /** @type {string} */ ((await minify(script, options)).code);

/**
 * @param {string} page Whose build holds the wasm-bindgen glue that `bundle:<name>` is.
 * @param {Record<string, unknown>} content The exports of `site:content`.
 * @returns {import("esbuild").Plugin}
 */
const supplied = (page, content) => ({
  name: "supplied",
  setup(plugin) {
    plugin.onResolve({ filter: /^bundle:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "glue" }));
    plugin.onLoad({ filter: /./, namespace: "glue" }, ({ path }) => ({ contents: compiled(page, path).glue }));
    // Rust names the scripts that it imports by their paths in the checkout.
    plugin.onResolve({ filter: /^www\// }, ({ path }) => ({ path: resolve(`${path}.ts`) }));
    plugin.onResolve({ filter: /^site:content$/ }, ({ path }) => ({ path, namespace: "site" }));
    plugin.onLoad({ filter: /./, namespace: "site" }, () => ({ contents: JSON.stringify(content), loader: "json" }));
  },
});

/** @param {string} entry @param {string} page @param {Record<string, unknown>} content */
export async function bundleScript(entry, page, content) {
  const script = await bundle(entry, { format: "esm", plugins: [supplied(page, content)] });
  return tightened(script, { module: true, ecma: 2020, compress: { passes: 3, unsafe_methods: true } });
}

/** @param {Record<string, unknown>} content */
export async function bundleLaunchScript(content) {
  const script = await bundle("www/shell/launch.js", {
    format: "iife",
    target: "es5",
    plugins: [supplied("", content)],
  });
  return tightened(script, { ecma: 5 });
}

/** @param {string} entry @param {Record<string, unknown>} constants */
export function bundleClassicScript(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  return bundle(entry, {
    format: "iife",
    define: { ...define, "process.env.NODE_ENV": '"production"' },
  });
}

/**
 * Styles are inlined into the page, so `url("site:name")` is a file beside it.
 * @param {string} entry @param {Record<string, string>} [hashed] The real names of those that have a hash.
 */
export const bundleStyles = async (entry, hashed = {}) =>
  (await bundle(entry, { external: ["site:*"] })).replace(/site:([\w.-]+)/g, (_, name) => hashed[name] ?? name);

export const FONT_FOLDER = "node_modules/@fontsource-variable/fraunces";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz &,.'’-";
const FIGURES = "0123456789:!?·";

/**
 * Headings need one weight, and few English ones a figure. Spanish and German each have a file of their own, so that
 * their accents are kerned. `accents` serves designers' titles and added languages; the rest is the system's serif.
 */
export const FONT_SUBSETS = {
  letters: LETTERS,
  figures: FIGURES,
  accents: `${String.fromCodePoint(...Array.from({ length: 95 }, (_, place) => 0xa1 + place))}Œœ`,
  es: `${LETTERS}${FIGURES}ÁÉÍÑÓÚÜáéíñóúü¡¿…`,
  de: `${LETTERS}${FIGURES}ÄÖÜäöüß„“…`,
};

/** @param {string} characters */
export function headingFont(characters) {
  const source = readFileSync(`${FONT_FOLDER}/files/fraunces-latin-wght-normal.woff2`);
  // The published types predate these options.
  const trimming = { keepFeatures: ["kern"], noHinting: true, dropTables: ["STAT", "GSUB"] };
  return subsetFont(source, characters, { targetFormat: "woff2", variationAxes: { wght: 600 }, ...trimming });
}

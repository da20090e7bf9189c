// Scripts, styles and the font, each as one minified piece.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";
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
 * @param {string} entry
 * @param {string} page Whose build holds the wasm-bindgen glue that `bundle:<name>` is.
 * @param {Record<string, string>} content The exports of `site:content`.
 */
export function bundleScript(entry, page, content) {
  /** @type {import("esbuild").Plugin} */
  const supplied = {
    name: "supplied",
    setup(plugin) {
      plugin.onResolve({ filter: /^bundle:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "glue" }));
      plugin.onLoad({ filter: /./, namespace: "glue" }, ({ path }) => ({ contents: compiled(page, path).glue }));
      // Rust names the scripts that it imports by their paths in the checkout.
      plugin.onResolve({ filter: /^www\// }, ({ path }) => ({ path: resolve(`${path}.ts`) }));
      plugin.onResolve({ filter: /^site:content$/ }, ({ path }) => ({ path, namespace: "site" }));
      plugin.onLoad({ filter: /./, namespace: "site" }, () => ({ contents: JSON.stringify(content), loader: "json" }));
    },
  };
  return bundle(entry, { format: "esm", plugins: [supplied] });
}

/** @param {string} entry @param {Record<string, unknown>} constants */
export function bundleClassicScript(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  return bundle(entry, {
    format: "iife",
    define: { ...define, "process.env.NODE_ENV": '"production"' },
    ...(entry.endsWith(".js") && { target: "es5" }),
  });
}

/**
 * Styles are inlined into the page, so `url("site:name")` is a file beside it.
 * @param {string} entry @param {Record<string, string>} [hashed] The real names of those that have a hash.
 */
export const bundleStyles = async (entry, hashed = {}) =>
  (await bundle(entry, { external: ["site:*"] })).replace(/site:([\w.-]+)/g, (_, name) => hashed[name] ?? name);

export const FONT_FOLDER = "node_modules/@fontsource-variable/fraunces";

/** Headings need one weight and plain Latin; anything else falls back to the system's serif. Few need a figure. */
export const FONT_SUBSETS = {
  letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz &,.'’-",
  figures: "0123456789:!?·",
};

/** @param {string} characters */
export function headingFont(characters) {
  const source = readFileSync(`${FONT_FOLDER}/files/fraunces-latin-wght-normal.woff2`);
  // The published types predate these options.
  const trimming = { keepFeatures: ["kern"], noHinting: true, dropTables: ["STAT", "GSUB"] };
  return subsetFont(source, characters, { targetFormat: "woff2", variationAxes: { wght: 600 }, ...trimming });
}

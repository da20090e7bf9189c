// The catalogue as the site serves it, and the words that the build itself fills into pages.
import { readFileSync } from "node:fs";

/** @typedef {{[key: string]: string | Words}} Words */

/** @type {Words} */
const source = JSON.parse(readFileSync("crates/words/locales/en.json", "utf8"));

/** The source catalogue with the titles that levels and automata carry in their own files. @param {Words} content */
export const catalogue = (content) => JSON.stringify({ ...source, content });

/**
 * Replaces each `{{say some.key}}`.
 * @param {string} text @param {(sentence: string) => string} escape For the kind of file that `text` is.
 */
const fill = (text, escape) =>
  text.replace(/\{\{say ([\w.]+)\}\}/g, (_, /** @type {string} */ key) => {
    /** @type {Words | string | undefined} */
    let found = source;
    for (const part of key.split(".")) found = typeof found === "object" ? found[part] : undefined;
    if (typeof found !== "string") throw new Error(`The catalogue has no ${key}.`);
    return escape(found);
  });

/** @param {string} html */
export const sayInHtml = (html) =>
  fill(html, (sentence) => sentence.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`));

/** For slots inside double-quoted strings, in JSON or in an inline script. @param {string} code */
export const sayInCode = (code) =>
  fill(code, (sentence) => JSON.stringify(sentence).slice(1, -1).replaceAll("<", "\\u003c"));

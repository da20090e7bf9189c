// The catalogues as the site serves them, and the words that the build itself fills into pages.
import { readFileSync, readdirSync } from "node:fs";

/** @typedef {{[key: string]: string | Words}} Words */

const FOLDER = "crates/words/locales";
const others = readdirSync(FOLDER)
  .map((name) => name.replace(".json", ""))
  .filter((language) => language !== "en");

/** English first. @type {Record<string, Words>} */
export const SOURCES = Object.fromEntries(
  ["en", ...others].map((language) => [language, JSON.parse(readFileSync(`${FOLDER}/${language}.json`, "utf8"))]),
);

/** By dotted keys. @param {Words} words @returns {[string, string][]} */
export const sentences = (words, path = "") =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : sentences(value, `${path}${key}.`),
  );

/** @param {string} key @param {string} language @returns {string} */
function say(key, language = "en") {
  const found = sentences(SOURCES[language]).find(([each]) => each === key)?.[1];
  if (found === undefined && language === "en") throw new Error(`The catalogue has no ${key}.`);
  return found ?? say(key);
}

/** @param {string} sentence */
const escaped = (sentence) => sentence.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Replaces each `{{say key}}` with English, and each `{{each key}}` with every language. @param {string} html */
export const sayInHtml = (html) =>
  html.replace(/\{\{(say|each) ([\w.]+)\}\}/g, (_, how, key) =>
    how === "say"
      ? escaped(say(key))
      : Object.keys(SOURCES)
          .map((language) => `<p lang="${language}">${escaped(say(key, language))}</p>`)
          .join(""),
  );

/** For slots inside double-quoted strings. @param {string} json @param {string} language */
export const sayInJson = (json, language) =>
  json.replace(/\{\{say ([\w.]+)\}\}/g, (_, key) => JSON.stringify(say(key, language)).slice(1, -1));

/**
 * What a page's launch script carries: in every language, what it says if no file arrives, and in English all of it.
 * @param {string} html @param {boolean} isTranslated
 */
export function launchWords(html, isTranslated) {
  const shown = [...[...html.matchAll(/data-say="?([\w.]+)/g)].map((match) => match[1]), "launch.failed"];
  /** @param {string} language */
  const words = (language) => {
    const keys = language === "en" ? [...shown, "launch.tooOld", "launch.noWasm", "launch.crashed"] : shown;
    return [language, Object.fromEntries(keys.map((key) => [key, say(key, language)]))];
  };
  return Object.fromEntries((isTranslated ? Object.keys(SOURCES) : ["en"]).map(words));
}

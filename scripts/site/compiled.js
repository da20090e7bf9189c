// A bundle as Trunk left it: its wasm, and the glue that wasm-bindgen wrote for it.
import { readFileSync } from "node:fs";

/** The names that stand in both files. Most hold a hash, which cannot be compressed. */
const HASHED_NAME = /\b(?:__(?:wbg|wbindgen|externref)_\w+|wasm_bindgen_\w+invoke\w+)\b/g;
/** The glue's advice to programmers, on calls and hosts that work all the same. */
const ADVICE = /console\.warn\(.*\);?/g;
/** The sections of a wasm file that hold names: its imports and its exports. */
const NAMING_SECTIONS = [2, 7];

/** A number as wasm writes it, in Latin-1. @param {number} value @returns {string} */
const leb128 = (value) =>
  value < 128 ? String.fromCharCode(value) : String.fromCharCode(128 + (value % 128)) + leb128(value >> 7);

/** @param {string} wasm In Latin-1. @param {Map<string, string>} names */
function renamed(wasm, names) {
  let result = wasm.slice(0, 8);
  for (let at = 8; at < wasm.length;) {
    const id = wasm.charCodeAt(at++);
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) size |= ((byte = wasm.charCodeAt(at++)) & 127) << shift;
    let body = wasm.slice(at, (at += size));
    if (NAMING_SECTIONS.includes(id))
      for (const [name, short] of names)
        body = body.replaceAll(leb128(name.length) + name, leb128(short.length) + short);
    result += String.fromCharCode(id) + leb128(body.length) + body;
  }
  return Buffer.from(result, "latin1");
}

/** Both files, with the names that join them minified. @param {string} page @param {string} [bundle] */
export function compiled(page, bundle = page) {
  const glue = readFileSync(`target/site/${page}/${bundle}.js`, "utf8");
  const names = new Map([...new Set(glue.match(HASHED_NAME))].map((name, index) => [name, `_${index}`]));
  return {
    glue: glue.replace(HASHED_NAME, (name) => names.get(name) ?? name).replace(ADVICE, ""),
    wasm: renamed(readFileSync(`target/site/${page}/${bundle}_bg.wasm`, "latin1"), names),
  };
}

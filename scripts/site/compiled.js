// A bundle as Trunk left it: its wasm, and the glue that wasm-bindgen wrote for it.
import { readFileSync } from "node:fs";

/** Each of these ends in a hash, which cannot be compressed, and stands in both files. */
const HASHED_NAME = /\b(?:__wbg_|wasm_bindgen__)\w+[0-9a-f]{16}\b/g;

/**
 * Both files, with the names that join them minified. A name keeps its length, so the wasm keeps its layout.
 * @param {string} page @param {string} [bundle]
 */
export function compiled(page, bundle = page) {
  let glue = readFileSync(`target/site/${page}/${bundle}.js`, "utf8");
  let wasm = readFileSync(`target/site/${page}/${bundle}_bg.wasm`, "latin1");
  [...new Set(glue.match(HASHED_NAME))].forEach((name, index) => {
    const plain = String(index).padStart(name.length, "_");
    [glue, wasm] = [glue.replaceAll(name, plain), wasm.replaceAll(name, plain)];
  });
  return { glue, wasm: Buffer.from(wasm, "latin1") };
}

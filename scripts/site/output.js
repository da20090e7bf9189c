// One page's files, gathered before anything is written so that they can be hashed and listed.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Map<string, string | Uint8Array>} Files Paths relative to the page, and their contents. */

/** @param {string | Uint8Array} contents @param {"hex" | "base64"} encoding */
export const sha256 = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/** @param {string | Uint8Array} contents */
export const shortHash = (contents) => sha256(contents, "hex").slice(0, 10);

/**
 * Adds a file under a name that changes with its contents, so two deployments never share one.
 * @param {Files} files @param {string} name @param {string | Uint8Array} contents
 */
export function addHashed(files, name, contents) {
  const hashed = name.replace(".", `-${shortHash(contents)}.`);
  files.set(hashed, contents);
  return hashed;
}

/** Replaces a folder's contents, but for the entries in `spare`. @param {string} folder @param {Files} files @param {string[]} spare */
export function writeFolder(folder, files, spare) {
  mkdirSync(folder, { recursive: true });
  for (const entry of readdirSync(folder).filter((name) => !spare.includes(name))) {
    rmSync(join(folder, entry), { recursive: true });
  }
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

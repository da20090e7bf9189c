// Prints what a first visit downloads before its first move, and fails past the budgets.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { firstMoveFiles } from "./first-move.js";

const FIRST_MOVE_BUDGET = 190_000;
const LAUNCH_BUDGET = 15_000;
/** An exit status of its own, so that scripts/play can tell a heavy site from a broken one. */
const OVER_BUDGET = 42;

/** @param {string} path */
const weight = (path) => gzipSync(readFileSync(`dist/${path}`)).length;
/** @param {string} name @param {number} bytes @param {string} [note] */
const row = (name, bytes, note = "") => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${name}${note}`);

const paths = firstMoveFiles();
for (const path of paths) row(path, weight(path));
/** @type {[string, number, number][]} */
const totals = [
  ["launch screen, gzipped", weight("index.html"), LAUNCH_BUDGET],
  ["before the first move, gzipped", paths.map(weight).reduce((sum, bytes) => sum + bytes), FIRST_MOVE_BUDGET],
];
for (const [name, bytes, budget] of totals) {
  row(name, bytes, ` (${bytes > budget ? "OVER the " : ""}budget ${budget / 1000} KB)`);
  if (bytes > budget) process.exitCode = OVER_BUDGET;
}

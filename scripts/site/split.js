// Optimises the game's wasm and cuts it in two: what the first move needs, and what can wait.
// The cut is at `Later::run` in src/game/later.rs, which cannot be called until the second part is in.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const FOLDER = "target/site/game";
// A panic stops the game either way, so the code that words it can wait too.
const CUT = /Later3run|9panicking9panic_fmt|16slice_error_fail/;
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "reference-types",
  "multivalue",
];

/** @param {string} tool @param {string[]} parameters */
const run = (tool, ...parameters) =>
  execFileSync(tool, [...FEATURES.map((name) => `--enable-${name}`), ...parameters], {
    cwd: FOLDER,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "inherit"],
  });

/**
 * The functions that only the cut leads to. An export or an entry of the table may be called at any time.
 * @param {string} text The module in WebAssembly's text format.
 */
function deferrable(text) {
  /** @type {Map<string, string[]>} */
  const calls = new Map();
  /** @type {string[]} */
  const roots = [];
  /** @param {string} item @param {RegExp} pattern */
  const names = (item, pattern) => [...item.matchAll(pattern)].map((match) => match[1]);
  for (const item of text.split(/^ \(/m)) {
    const [, kind, name] = /^(\w+) \$?(\S*)/.exec(item) ?? [];
    if (kind === "func") calls.set(name, names(item, /\((?:call|return_call|ref\.func) \$([^\s()]+)/g));
    if (["export", "elem", "start"].includes(kind)) roots.push(...names(item, /\$([^\s()]+)/g));
  }
  const needed = new Set(roots);
  for (const name of needed) {
    for (const callee of calls.get(name) ?? []) if (!CUT.test(callee)) needed.add(callee);
  }
  return [...calls.keys()].filter((name) => !needed.has(name));
}

// Functions with like names have like code, and compress better side by side.
run(
  "wasm-opt",
  "game_bg.wasm",
  "-g",
  "--no-inline=*Later3run*",
  "-Oz",
  "--reorder-functions-by-name",
  "-o",
  "whole.wasm",
);
writeFileSync(`${FOLDER}/later.txt`, deferrable(run("wasm-dis", "whole.wasm")).join("\n"));
run(
  "wasm-split",
  "whole.wasm",
  "--split-funcs=@later.txt",
  "--no-placeholders",
  "-o1",
  "game_bg.wasm",
  "-o2",
  "later.wasm",
);
run("wasm-opt", "game_bg.wasm", "-Oz", "--strip-producers", "--strip-target-features", "-o", "game_bg.wasm");

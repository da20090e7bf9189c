// Writes the npm package's files beside its compiled wasm. Arguments: that folder, and the version.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { CAMPAIGN, RETIRED } from "../lib/driver.js";

const [folder, version] = process.argv.slice(2);
const content = { wasm: readFileSync(`${folder}/rules_bg.wasm`, "base64"), campaign: CAMPAIGN, retired: RETIRED };
writeFileSync(`${folder}/content.json`, JSON.stringify(content));

execFileSync(
  "npx",
  [
    "tsc",
    "www/package/index.ts",
    "www/package/bundle.d.ts",
    "--declaration",
    "--emitDeclarationOnly",
    "--skipLibCheck",
    "--target",
    "es2022",
    "--module",
    "preserve",
    "--outDir",
    folder,
  ],
  { stdio: "inherit" },
);
const types = readFileSync(`${folder}/index.d.ts`, "utf8").replaceAll("../static/pinbloom", "./pinbloom.cjs");
// Both kinds of module share one file of types, so that a program that uses both declares `window.pinbloom` once.
copyFileSync("www/static/pinbloom.d.ts", `${folder}/pinbloom.d.cts`);
copyFileSync("docs/api.md", `${folder}/README.md`);

for (const [format, letter] of /** @type {const} */ ([
  ["esm", ""],
  ["cjs", "c"],
])) {
  writeFileSync(`${folder}/index.d.${letter}ts`, types);
  await build({
    entryPoints: ["www/package/index.ts"],
    outfile: `${folder}/index.${letter}js`,
    bundle: true,
    format,
    target: "es2022",
    minifyWhitespace: true,
    // The glue names its own address only to fetch a file, which the package never does.
    logOverride: { "empty-import-meta": "silent", "duplicate-object-key": "silent" },
    alias: { "bundle:rules": resolve(folder, "rules.js"), "package:content": resolve(folder, "content.json") },
  });
}

const manifest = {
  name: "pinbloom",
  version,
  description: "The rules, levels and links of Pin & Bloom, a calm screw-pin puzzle",
  private: true,
  license: "UNLICENSED",
  type: "module",
  engines: { node: ">=20" },
  main: "./index.cjs",
  types: "./index.d.ts",
  exports: { ".": { import: "./index.js", require: "./index.cjs" }, "./package.json": "./package.json" },
  files: ["index.*", "pinbloom.d.cts"],
};
writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);

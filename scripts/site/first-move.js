// What a first visit downloads before its first move. A browser test holds this to what the page really fetches.
import { readdirSync } from "node:fs";

const FIRST_MOVE =
  /^(index\.html|game-\w+\.(js|wasm)|fraunces-letters|config\.json|locales\/en\.json|manifest\.|icon\.svg|paper-1|content-\w+\/(levels\/flower-1|automata\/flower)\.json)/;

/** @returns {string[]} Paths in dist/. */
export const firstMoveFiles = () =>
  readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => FIRST_MOVE.test(path));

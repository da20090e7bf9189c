// What crates/js/src/main.rs exports, and what scripts/site/npm.js supplies.
declare module "bundle:rules" {
  type Level = import("../static/pinbloom").Level;
  export function initSync(source: { module: Uint8Array }): void;
  export const Board: import("../static/pinbloom").Pinbloom["Board"];
  export function read_board(text: string): [Level, number[]];
  export function write_board(base: string, level: object | string, moves: number[]): string;
  export function read_set(text: string): [string, Level[]];
  export function write_set(base: string, title: string, levels: (object | string)[]): string;
}

declare module "package:content" {
  /** In base64. */
  export const wasm: string;
  export const campaign: import("../static/pinbloom").Level[];
  export const retired: import("../static/pinbloom").Level[];
}

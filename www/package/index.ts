// The npm package. Its wasm is inside it, so it needs no set-up, no file and no help from a bundler.
import * as rules from "bundle:rules";
import { campaign, retired, wasm } from "package:content";
import type { Board as Rules, Level, Pinbloom } from "../static/pinbloom";

export type { CodedError, Color, ErrorCode, Level, Pinbloom, Point, Snapshot } from "../static/pinbloom";

rules.initSync({ module: Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0)) });

export type Board = Rules;
/** The rules alone. Throws an Error that names every fault. An unsolvable level loads. */
export const Board: Pinbloom["Board"] = rules.Board;

/** The campaign, in play order. */
export const levels: Level[] = campaign;
/** Boards that have left the campaign. Their links still open. */
export const retiredLevels: Level[] = retired;

const beforeHash = (base: string): string => String(base).split("#")[0];

/** The link that carries a board whole, after `moves`. `base` is the game's address. */
export const writeLink = (
  level: object | string,
  { base = "", moves = [] }: { base?: string; moves?: number[] } = {},
): string => rules.write_board(beforeHash(base), level, moves);

/** The certified board in a `#/board/` or `#/level/` link, and the moves that it carries. Throws "invalid-link". */
export function readLink(link: string): { level: Level; moves: number[] } {
  const id = /#\/level\/([a-z0-9-]+)/.exec(link)?.[1];
  const bundled = [...campaign, ...retired].find((level) => level.id === id);
  if (id && !bundled) throw Object.assign(new Error(`No bundled board has the id ${id}.`), { code: "invalid-link" });
  const [level, moves] = bundled ? [bundled, []] : rules.read_board(String(link));
  return { level, moves };
}

/** The link that carries up to 20 boards, to be played in order. */
export const writeSetLink = (
  boards: (object | string)[],
  { base = "", title = "" }: { base?: string; title?: string } = {},
): string => rules.write_set(beforeHash(base), String(title), boards);

/** The certified boards in a `#/set/` link. Throws "invalid-link". */
export function readSetLink(link: string): { title: string; levels: Level[] } {
  const [title, levels] = rules.read_set(String(link));
  return { title, levels };
}

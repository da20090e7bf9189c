// The types of `window.pinbloom`. Calls are synchronous and return plain JSON data.

export type Snapshot = {
  status: "playing" | "jammed" | "solved";
  /** Still on the board, ascending. */
  pins: number[];
  /** Still on the board, ascending. */
  braces: number[];
  /** Three lists of pin ids, in order of arrival. */
  trays: number[][];
  /** Matches made. */
  seeds: number;
  /** Ascending. */
  legal: number[];
};

export type Color = "poppy" | "marigold" | "cornflower" | "mint" | "plum";
export type Point = [x: number, y: number];

export type Level = {
  format: number;
  id: string;
  title: string;
  automaton: string;
  tier: "seedling" | "sprout" | "canopy" | "conservatory";
  lesson?: string;
  trays: Color[][];
  braces: {
    id: number;
    z: number;
    outline: Point[];
    release: Point;
    /** As `#rrggbb`. */
    fill?: string;
    sockets: { id: number; x: number; y: number }[];
  }[];
  pins: { id: number; socket: number; color: Color }[];
  certificate?: { solution: number[]; hash: string };
};

export type ErrorCode = "no-such-pin" | "covered" | "tray-full" | "undecided" | "invalid-level" | "invalid-link";
export type CodedError = Error & { code: ErrorCode };

/** The rules alone: no DOM, storage or fetch. */
export interface Board {
  snapshot(): Snapshot;
  /** Throws a CodedError with the refusal, and then changes nothing. */
  apply(pin: number): Snapshot;
  /** At the start, changes nothing. */
  undo(): Snapshot;
  restart(): Snapshot;
  /** From the present position. Past the solver's node budget, throws the code "undecided". */
  solve(): number[] | null;
}

export interface Pinbloom {
  /** Throws an Error that names every fault. An unsolvable level loads. */
  Board: new (level: object | string) => Board;
  /** The board on screen, or null. */
  snapshot(): Snapshot | null;
  /** That board's level file, which says what each id is; or null. */
  level(): Level | null;
  /** As a confirmed tap: saved and drawn, with no animation or guard. Throws as Board's does. */
  apply(pin: number): Snapshot;
  /** Null when no board is on screen. */
  undo(): Snapshot | null;
}

declare global {
  /** Exists once the first screen and its board have loaded. */
  var pinbloom: Pinbloom;
}

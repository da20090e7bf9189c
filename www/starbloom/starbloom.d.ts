// The types of `window.starbloom`.
export type Color = "poppy" | "marigold" | "cornflower" | "mint" | "plum" | "pearl";
export type Special = "row" | "column" | "burst" | "prism";
export type Cell = [row: number, column: number];

export interface Charm {
  /** Stays with the charm until it is cleared. */
  id: number;
  /** Null for a prism. */
  color: Color | null;
  special: Special | null;
}

export interface Snapshot {
  status: "playing" | "won" | "lost";
  score: number;
  movesLeft: number;
  /** Seven rows from the top, of six charms from the left. */
  grid: Charm[][];
}

export interface Starbloom {
  /** The settled game, even while its last turn is still being shown. Null on the map. */
  snapshot(): Snapshot | null;
  /** Swaps as a player would, skipping any animation under way. False if invalid, paused or not in play. */
  swap(from: Cell, to: Cell): boolean;
}

declare global {
  interface Window {
    /** Exists once the first scene is on screen. */
    starbloom: Starbloom;
  }
}

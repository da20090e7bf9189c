// Fetches the playtest kit when the game asks for it, and carries messages between the two. They are
// the types of crates/playtest/src/seam.rs as JSON, and nothing here looks inside them.
import { kit as address } from "site:content";
import type { Start } from "../playtest/main";

let hear: ((cue: string) => void) | undefined;

async function load(setup: string, obey: (order: string) => void): Promise<boolean> {
  try {
    const { start } = (await import(new URL(address, location.href).href)) as { start: Start };
    hear = await start(setup, obey);
    return true;
  } catch {
    return false;
  }
}

export function loadKit(setup: string, obey: (order: string) => void, done: (loaded: boolean) => void): void {
  void load(setup, obey).then(done);
}

export const cueKit = (cue: string): void => hear?.(cue);

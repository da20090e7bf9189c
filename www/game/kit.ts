// Fetches the playtest kit when something calls for it, and passes it the game's cues. Until then
// each cue is dropped unread, so nothing is recorded.
import { kit as address } from "site:content";
import type { Cue, Start } from "../playtest/main";

/** A site with a collector asks before its first screen, but a slow network must not hold the game up. */
const CONFIG_WAIT_MS = 1500;
const UNREACHABLE = "fail\nThe playtest did not load. Check your connection, then reload.";

const config = fetch("config.json", { cache: "no-cache" }).then(
  (reply) => (reply.ok ? reply.text() : ""),
  () => "",
);

let order: (text: string) => void;
/** Cues that came while the kit was on its way. */
let waiting: Cue[] | undefined;
let hear: ((cue: Cue) => void) | undefined;
let screen: Cue | undefined;
let isGameRunning = false;

function storedAnswer(): string | undefined {
  try {
    return /"(yes|no)"/.exec(localStorage.getItem("pinbloom:consent") ?? "")?.[1];
  } catch {
    return undefined;
  }
}

/** Tells the game that the kit is coming, once both are true. */
function announce(): void {
  if (isGameRunning && waiting) queueMicrotask(() => order(""));
}

/** The kit gives no order before its first cue, so it may start ahead of the game. */
async function load(): Promise<void> {
  if (waiting) return;
  waiting = screen ? [screen] : [];
  announce();
  try {
    const { start } = (await import(new URL(address, location.href).href)) as { start: Start };
    hear = await start(config, order);
    waiting.splice(0).forEach(hear);
  } catch {
    if (waiting.some(([text]) => text.startsWith("study "))) order(UNREACHABLE);
    waiting = undefined;
  }
}

export function cue(text: string): void {
  const heard: Cue = [text, Date.now(), performance.now()];
  if (!isGameRunning) {
    isGameRunning = true;
    announce();
  }
  if (text.startsWith("study ") || text === "screen settings") void load();
  if (text.startsWith("screen ")) screen = heard;
  // The game is in the middle of its own event, and could not take an order yet.
  if (hear) queueMicrotask(() => hear?.(heard));
  else waiting?.push(heard);
}

/** Settles when the game may start: at once, unless a collector's question has to come first. */
export async function prepareKit(obey: (text: string) => void): Promise<void> {
  order = obey;
  const answer = storedAnswer();
  if (answer === "yes") void load();
  if (answer) return;
  const wanted = config.then((text) => /"collector"\s*:\s*\{/.test(text));
  const asked = wanted.then((is) => (is ? load() : undefined));
  if (await Promise.race([wanted, new Promise((waited) => setTimeout(waited, CONFIG_WAIT_MS))])) await asked;
}

// The playtest kit's bundle. The game imports it only when it is needed.
import init, { Playtest } from "bundle:playtest";
import { kitStyles, kitWasm, lineup } from "site:content";

export type Start = typeof start;

/** Returns the function that takes the game's cues. The kit gives no order before its first one. */
export async function start(setup: string, obey: (order: string) => void): Promise<(cue: string) => void> {
  await init({ module_or_path: kitWasm });
  document.head.append(Object.assign(document.createElement("style"), { textContent: kitStyles }));
  const kit = new Playtest(lineup, setup, obey);
  return (cue) => kit.hear(cue);
}

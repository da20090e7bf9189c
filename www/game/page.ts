// What crates/game/src/page/script.rs imports: the kit's loader, and what depends on measuring the page.
import { afterAnswer } from "../shell/answer";
import { find, setRefuge } from "../shell/focus";
import * as flight from "./flight";
import { nearestPin } from "./focus";
import { glideAutomaton, layTrail, revealMark, wokenAutomaton } from "./motion";
import type { Spot } from "./measure";
import { claimTouch } from "./tap";
import { clearTracks } from "./tracks";

export { stepFocus } from "./focus";
export { cueKit, loadKit } from "./kit";
export { shake } from "./motion";

export const [fly, settle, glide, rise, land, reveal] = [
  flight.fly,
  flight.settle,
  flight.glide,
  flight.rise,
  () => clearTracks(),
  revealMark,
].map(
  (motion: (...parts: number[]) => void) =>
    (...parts: number[]): void =>
      afterAnswer(() => motion(...parts)),
);

let woken: Spot | null = null;
let showFirstScreen: (() => void) | undefined;
let hasShown = false;
let isPatched = false;

/** Calls back once a screen is drawn, which may have happened already. */
export function onFirstScreen(callback: () => void): void {
  if (hasShown) callback();
  else showFirstScreen = callback;
}

export function beforeDraw(): void {
  woken = wokenAutomaton();
  isPatched = true;
}

export function afterDraw(): void {
  if (woken) glideAutomaton(woken);
  woken = null;
  if (isPatched) find(".field")?.addEventListener("touchstart", claimTouch);
  isPatched = false;
  afterAnswer(layTrail);
  if (hasShown) return;
  hasShown = true;
  find("#launch")?.classList.add("again");
  showFirstScreen?.();
}

setRefuge((parent, twin) => find(".undo.primary") ?? nearestPin(parent) ?? twin ?? find("[data-pin].blamed"));
addEventListener("resize", layTrail);
addEventListener("scroll", layTrail, true);

// What crates/game/src/page/script.rs imports: the kit's loader, and what depends on measuring the page.
import { afterAnswer } from "../shell/answer";
import { find, setRefuge } from "../shell/focus";
import * as flight from "./flight";
import { nearestPin } from "./focus";
import { glideAutomaton, layTrail, wokenAutomaton } from "./motion";
import type { Spot } from "./measure";
import "./tap";
import { clearTracks } from "./tracks";

export { stepFocus } from "./focus";
export { cueKit, loadKit } from "./kit";
export { shake } from "./motion";

export const fly = (pin: number, slot: number, seed?: number): void => afterAnswer(() => flight.fly(pin, slot, seed));
export const settle = (plate: number): void => afterAnswer(() => flight.settle(plate));
export const glide = (plate: number, uncovered: Uint32Array): void => afterAnswer(() => flight.glide(plate, uncovered));
export const land = (): void => afterAnswer(clearTracks);

let woken: Spot | null = null;
let showFirstScreen: (() => void) | undefined;
let hasShown = false;

/** Calls back once a screen is drawn, which may have happened already. */
export function onFirstScreen(callback: () => void): void {
  if (hasShown) callback();
  else showFirstScreen = callback;
}

export function beforeDraw(): void {
  woken = wokenAutomaton();
}

export function afterDraw(): void {
  if (woken) glideAutomaton(woken);
  woken = null;
  afterAnswer(layTrail);
  if (hasShown) return;
  hasShown = true;
  find("#launch")?.classList.add("again");
  showFirstScreen?.();
}

setRefuge((parent, twin) => find(".undo.primary") ?? nearestPin(parent) ?? twin ?? find("[data-pin].blamed"));
addEventListener("resize", layTrail);
addEventListener("scroll", layTrail, true);

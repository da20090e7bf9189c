// What crates/game/src/page/script.rs imports: the kit's loader, and what depends on measuring the page.
import { find, setRefuge } from "../shell/focus";
import { nearestPin } from "./focus";
import { glideAutomaton, layTrail, wokenAutomaton } from "./motion";
import type { Spot } from "./measure";

export { stepFocus } from "./focus";
export { cueKit, loadKit } from "./kit";
export { fly, land } from "./flight";
export { shake } from "./motion";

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
  layTrail();
  if (hasShown) return;
  hasShown = true;
  find("#launch")?.classList.add("again");
  showFirstScreen?.();
}

setRefuge((parent, twin) => find(".undo.primary") ?? nearestPin(parent) ?? twin ?? find("[data-pin].blamed"));
addEventListener("resize", layTrail);
addEventListener("scroll", layTrail, true);

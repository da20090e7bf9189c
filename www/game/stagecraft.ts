// What src/browser/stagecraft.rs imports.
import { patch } from "../common/host";
import { keepFocus } from "./focus";
import { glideAutomaton, layTrail } from "./motion";

export { stepFocus } from "./focus";
export { loadLater } from "./later";
export { cue } from "./kit";
export { isInApp } from "../common/host";
export { fly, shake } from "./motion";

const app = document.getElementById("app") as HTMLElement;
let firstScreen: (() => void) | undefined;

export function onFirstScreen(callback: () => void): void {
  firstScreen = callback;
}

export function draw(html: string): void {
  keepFocus(app, () => glideAutomaton(() => patch(app, html)));
  layTrail();
  if (firstScreen) document.getElementById("launch")?.classList.add("again");
  firstScreen?.();
  firstScreen = undefined;
}

addEventListener("resize", layTrail);
addEventListener("scroll", layTrail, true);

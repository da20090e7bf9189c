// What src/browser/stagecraft.rs imports.
import { patch } from "../shared/host";
import { keepFocus } from "./focus";
import { glideAutomaton, layTrail } from "./motion";

export { stepFocus } from "./focus";
export { loadLater } from "./later";
export { fly, shake } from "./motion";

const app = document.getElementById("app") as HTMLElement;
let firstScreen: (() => void) | undefined;

export function onFirstScreen(callback: () => void): void {
  firstScreen = callback;
}

export function draw(html: string): void {
  keepFocus(app, () => glideAutomaton(() => patch(app, html)));
  layTrail();
  firstScreen?.();
  firstScreen = undefined;
}

/** The browsers inside chat and social apps, which may forget saves when closed. */
export const isInApp = (): boolean =>
  /FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat|; wv\)/.test(navigator.userAgent);

addEventListener("resize", layTrail);
addEventListener("scroll", layTrail, true);

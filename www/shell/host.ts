// What crates/shell/src/runtime/host.rs imports.
import morphdom from "morphdom";
import { catchUp } from "./answer";
import { guard } from "./guard";
import { listLanguages } from "./languages";
import { forgetParts } from "./parts";

export { fetchBytes, pickText } from "./files";
export { focus, keepFocus, noteFocus } from "./focus";
export { canShare, copy, download, isInApp, send, share } from "./handover";
export { applyUpdate } from "./offline";
export { edit } from "./parts";
export { intl } from "./intl";
export { words } from "./words";

/** An element is left alone if the markup gives it the `data-keep` it has. */
function differs(from: HTMLElement, to: HTMLElement): boolean {
  if (from.hasAttribute("data-keep")) return from.dataset.keep !== to.dataset.keep;
  // What a field holds is not in its attributes.
  return !from.isEqualNode(to) || from.matches("input, textarea, select");
}

export function patch(selector: string, html: string): void {
  const element = document.querySelector(selector);
  if (!element) return;
  catchUp();
  const wanted = element.cloneNode(false) as Element;
  wanted.innerHTML = html;
  listLanguages(wanted);
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: differs });
  forgetParts();
  guard();
}

/**
 * No style may depend on `data-screen`: each change of it would have the browser search the whole page.
 * A load that can be left draws its own `#waiting` in place of the launch screen.
 */
export function showScreen(name: string): void {
  if (document.body.dataset.screen !== name) document.body.dataset.screen = name;
  const isCovered = name === "launch" && !document.getElementById("waiting");
  document.getElementById("launch")?.toggleAttribute("hidden", !isCovered);
}

export const canVibrate = (): boolean => "vibrate" in navigator;

export function vibrate(pattern: Uint32Array): void {
  if (canVibrate()) navigator.vibrate([...pattern]);
}

// What crates/shell/src/runtime/host.rs imports.
import morphdom from "morphdom";
import { keepFocus } from "./focus";

export { fetchBytes, pickText } from "./files";
export { focus } from "./focus";
export { canShare, copy, download, isInApp, send, share } from "./handover";
export { applyUpdate } from "./offline";

/** An element is left alone if the markup calls it `data-unchanged`, or gives it the `data-keep` it has. */
function differs(from: HTMLElement, to: HTMLElement): boolean {
  if (to.hasAttribute("data-unchanged")) return false;
  if (from.hasAttribute("data-keep")) return from.dataset.keep !== to.dataset.keep;
  // What a field holds is not in its attributes.
  return !from.isEqualNode(to) || from.matches("input, textarea, select");
}

export function patch(selector: string, html: string): void {
  const element = document.querySelector(selector);
  if (!element) return;
  const wanted = element.cloneNode(false) as Element;
  wanted.innerHTML = html;
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: differs });
}

export const draw = (html: string): void => keepFocus(() => patch("#app", html));

export const canVibrate = (): boolean => "vibrate" in navigator;

export function vibrate(pattern: Uint32Array): void {
  if (canVibrate()) navigator.vibrate([...pattern]);
}

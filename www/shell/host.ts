// What crates/shell/src/runtime/host.rs imports.
import morphdom from "morphdom";
import { afterAnswer, catchUp, isAnsweredByRing } from "./answer";
import { keepFocus } from "./focus";
import { guard } from "./guard";
import { listLanguages } from "./languages";
import { edit, forgetParts } from "./parts";

export { fetchBytes, pickText } from "./files";
export { focus, noteFocus } from "./focus";
export { canShare, copy, download, isInApp, send, share } from "./handover";
export { applyUpdate } from "./offline";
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
  // In a template's document, pictures that the page already has are not loaded again.
  const wanted = document.createElement("template").content.ownerDocument.importNode(element);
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
function showScreen(name: string): void {
  if (document.body.dataset.screen !== name) document.body.dataset.screen = name;
  const isCovered = name === "launch" && !document.getElementById("waiting");
  document.getElementById("launch")?.toggleAttribute("hidden", !isCovered);
}

const isLock = (screen?: string): boolean => screen === "animating";

/** Whether words may wait for a tap's answer. While input is locked, nobody can act on them. */
const mayWordsWait = (screen?: string): boolean => isLock(screen) || isAnsweredByRing();

export function finish(edits: string, screen: string, rootClasses?: string): void {
  const root = document.documentElement;
  if (rootClasses !== undefined && root.className !== rootClasses) root.className = rootClasses;
  // An edit that waited must not land on top of a later one.
  if (isLock(document.body.dataset.screen) && !isLock(screen)) catchUp();
  edit(edits, mayWordsWait(screen));
  // Focus must move with the edit that retires its element, or the browser drops it.
  if (mayWordsWait(screen)) afterAnswer(keepFocus);
  else keepFocus();
  showScreen(screen);
}

export const canVibrate = (): boolean => "vibrate" in navigator;

export function vibrate(pattern: Uint32Array): void {
  const pulses = [...pattern];
  if (canVibrate()) afterAnswer(() => navigator.vibrate(pulses));
}

export function announce(words: string): void {
  const say = (): void => document.getElementById("announcer")?.replaceChildren(words);
  if (mayWordsWait(document.body.dataset.screen)) afterAnswer(say);
  else say();
}

/** Browsers limit how often this may be called, and past the limit Back only leaves sooner. */
export const pushEntry = (state: string): void =>
  afterAnswer(() => {
    try {
      history.pushState(state, "");
    } catch {
      return;
    }
  });

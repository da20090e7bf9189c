// Keeps the second half of a double tap off whatever the first half brought under the finger.
//
// A tap on a control leaves a clear disc over that spot for a moment. It is a real element, so the rest of the
// screen answers at once, and a test driver sees that the control is not ready yet and waits. Controls that are
// meant to be tapped again and again stand inside `data-repeats`.
import { afterAnswer } from "./answer";

/** Longer than a slow double tap, and shorter than reading the next screen. */
const GUARD_MS = 400;
/** How far from the first tap a second may land, in pixels. */
const REACH = 32;

/** The last tap, for as long as its control may be repeated. */
let tap: { control: Element; x: number; y: number; at: number } | undefined;
let disc: HTMLElement | undefined;

function cover(x: number, y: number): void {
  const fresh = document.createElement("div");
  fresh.style.cssText = `position:fixed;z-index:99;left:${x - REACH}px;top:${y - REACH}px;padding:${REACH}px;border-radius:50%`;
  fresh.onmousedown = fresh.onclick = (event: Event) => (event.preventDefault(), event.stopPropagation());
  // An animation counts from the paint, however busy the page, and ends even where a test has stopped the clock.
  fresh.animate(null, GUARD_MS).onfinish = () => {
    fresh.remove();
    if (disc === fresh) disc = undefined;
  };
  disc = fresh;
}

/** Call whenever markup has been patched in, since the tapped control may have gone or a dialog opened. */
export function guard(): void {
  if (tap && !(tap.control.isConnected && tap.control.closest("[data-repeats]"))) {
    if (performance.now() - tap.at < GUARD_MS) cover(tap.x, tap.y);
    tap = undefined;
  }
  // Nothing outside a modal dialog can be hit.
  const host = disc && (document.querySelector("dialog[open]") ?? document.body);
  if (disc && disc.parentNode !== host) host?.append(disc);
}

export function guardTaps(): void {
  const note = ({ target, detail, clientX: x, clientY: y }: MouseEvent): void => {
    // Keyboards and screen readers click with no count.
    const control = detail ? (target as Element).closest("[data-act]") : null;
    if (!control) return;
    tap = { control, x, y, at: performance.now() };
    afterAnswer(guard);
  };
  addEventListener("click", note, true);
}

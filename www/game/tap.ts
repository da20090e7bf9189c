// A finger's taps on a board's pins and aids, heard as early as they can be and answered before the scenery follows.
import { afterAnswer, answerFirst, catchUp } from "../shell/answer";
import { dropRing, ring } from "./ring";
import { clearTracks, hasTracks } from "./tracks";

/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 15;
const QUICK = "[data-pin], .play :is(.top-right, .status, .thumb) button";

let pressed: PointerEvent | undefined;

const controlOf = (event: Event): Element | null => (event.target as Element).closest(QUICK);

/**
 * While the last release still moves, a tap that was too quick to be ringed gets its ring first and its words a
 * frame later. The words for a covered pin, or for one that would mix a tray, never wait.
 */
const isRingEnough = (control: Element): boolean => hasTracks() && control.matches(".free:not(.waits, [data-touched])");

addEventListener(
  "pointerdown",
  (event) => {
    pressed = event;
    ring(event.target as Element);
  },
  true,
);
addEventListener(
  "pointerup",
  (event) => {
    const control = event.pointerType === "touch" && controlOf(event);
    if (control) answerFirst(isRingEnough(control));
    else catchUp();
    dropRing();
  },
  true,
);
addEventListener("pointercancel", dropRing);
addEventListener("keydown", catchUp, true);

/** Keeps the browser from looking for gestures of its own, each of which costs a hit test. */
export const claimTouch = (event: TouchEvent): unknown =>
  event.cancelable && controlOf(event) && event.preventDefault();

// The browser would make its own click only after another trip between processes and three more hit tests.
addEventListener("touchend", (event) => {
  const [control, { clientX, clientY }] = [controlOf(event), event.changedTouches[0]];
  if (!control || !pressed || !event.cancelable) return;
  event.preventDefault();
  const isTap = !event.targetTouches.length && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) <= SLOP;
  if (isTap)
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  // The scenery is about to be drawn anyway, so finished tracks can go without a frame of their own.
  afterAnswer(() => clearTracks(true));
});

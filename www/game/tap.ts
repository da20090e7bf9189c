// Taps on pins, heard as early as they can be and answered before the scenery follows.
import { answerFirst, catchUp } from "../shell/answer";

/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 15;

let pressed: PointerEvent | undefined;

const pinOf = (event: Event): Element | null => (event.target as Element).closest("[data-pin]");

addEventListener("pointerdown", (event) => (pressed = event));

// The browser would make its own click only after another trip between processes and three more hit tests.
addEventListener("touchend", (event) => {
  const [pin, { clientX, clientY }] = [pinOf(event), event.changedTouches[0]];
  if (!pin || !pressed || !event.cancelable) return;
  event.preventDefault();
  const isTap = !event.touches.length && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) <= SLOP;
  if (isTap) pin.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
});

addEventListener(
  "click",
  (event) => {
    // A key clicks with no count, and its focus moves by the pins' looks.
    if (event.detail && pinOf(event)) answerFirst();
    else catchUp();
  },
  true,
);

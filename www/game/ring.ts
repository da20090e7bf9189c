// The ring on a bolt that a finger has come down on, which stays until the scenery has caught up with the tap.
import { afterAnswer } from "../shell/answer";

let touched: Element | undefined;
let frame = 0;

export function dropRing(): void {
  const pin = touched;
  touched = undefined;
  cancelAnimationFrame(frame);
  afterAnswer(() => pin?.removeAttribute("data-touched"));
}

/** It goes by way of a frame. A tap too quick to be ringed then finds the frame for its answer already asked for. */
export function ring(target: Element): void {
  dropRing();
  if (!target.matches("[data-pin]")) return;
  touched = target;
  frame = requestAnimationFrame(() => target.setAttribute("data-touched", ""));
}

// The ring on a bolt that a finger has come down on, which stays until the scenery has caught up with the tap.
import { afterAnswer } from "../shell/answer";

let touched: Element | undefined;
let frame = 0;

const show = (): unknown => touched?.setAttribute("data-touched", "");

/** A tap that was too quick to be ringed is ringed in the frame of its answer. */
export function dropRing(): void {
  const pin = touched;
  show();
  touched = undefined;
  cancelAnimationFrame(frame);
  afterAnswer(() => pin?.removeAttribute("data-touched"));
}

/** It goes by way of a frame. A tap too quick for that then finds the frame for its answer already asked for. */
export function ring(target: Element): void {
  dropRing();
  if (!target.matches("[data-pin]")) return;
  touched = target;
  frame = requestAnimationFrame(show);
}

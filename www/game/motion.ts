// Movement between places that only layout can tell. Nothing waits on these animations.
import { find } from "../shell/focus";
import { part } from "../shell/parts";
import { spot, type Spot } from "./measure";

export function shake(pin: number): void {
  part(`pin-${pin}`)[0]?.parentElement?.animate({ translate: ["0", "-3px", "3px", "-2px", "0"] }, 220);
}

/** Pans a zoomed board to the pin that a hint, a lesson or Rewind points out. */
export function revealMark(): void {
  const [stage, pin] = [find(".stage"), find(".suggested, .blamed")];
  if (!stage || !pin) return;
  const [from, to] = [spot(stage), spot(pin)];
  stage.scrollBy(to.x - from.x, to.y - from.y);
}

/** Live collections, which spare a search of the page after every event. */
const [inspected, ghosts] = ["inspected", "ghost"].map((name) => document.getElementsByClassName(name));

/** Draws the dotted way from the inspected pin to its ghost. */
export function layTrail(): void {
  const [trail, pin, ghost] = [document.getElementById("trail"), inspected[0], ghosts[0]];
  let path = "";
  if (trail && pin && ghost) {
    const [origin, from, to] = [trail.getBoundingClientRect(), spot(pin), spot(ghost)];
    const [x, y] = [from.x - origin.x, from.y - origin.y + from.size * 0.5];
    const [endX, endY] = [to.x - origin.x, to.y - origin.y - to.size * 0.42];
    const middle = (y + endY) / 2;
    path = `M${x} ${y}C${x} ${middle} ${endX} ${middle} ${endX} ${endY}`;
  }
  const line = trail?.firstElementChild;
  if (line && (line.getAttribute("d") ?? "") !== path) line.setAttribute("d", path);
}

export function wokenAutomaton(): Spot | null {
  const woken = find("html:not(.reduced-motion) .solved .figure");
  return woken && spot(woken);
}

/** Carries the woken automaton from where the board had it to where the result shows it. */
export function glideAutomaton(from: Spot): void {
  const shown = find("#result .figure");
  if (!shown) return;
  const to = spot(shown);
  const start = `translate(${from.x - to.x}px,${from.y - to.y}px) scale(${from.size / to.size})`;
  shown.animate({ transform: [start, "none"] }, { duration: 380, easing: "ease-in-out" });
}

// Movement between places that only layout can tell. Nothing waits on these animations.
import { find } from "../shell/focus";
import { spot, type Spot } from "./measure";

const FLIGHT_MS = 400;
/** The share of a flight spent turning out of the socket. */
const TURNING = 0.32;
/** A seat is 48 units wide, and the picture of a pin in a tray is 40. */
const PIN_TO_SEAT = 40 / 48;

export function fly(pin: number, tray: number, slot: number, matched: boolean): void {
  const seat = find(`#seat-${pin}`);
  const landed = find(`[data-tray="${tray}"] ${matched ? ".fold" : ".dish"} > :nth-child(${slot + 1}) > .landed`);
  if (!seat || !landed) return;
  const [from, to] = [spot(seat), spot(landed)];
  const [x, y, scale] = [from.x - to.x, from.y - to.y, (from.size * PIN_TO_SEAT) / to.size];
  // It turns anticlockwise, as a screw backs out.
  const at = (across: number, down: number, size: number, turns: number): string =>
    `translate(${x * across}px,${y * down}px) scale(${size}) rotate(${turns}turn)`;
  landed.animate(
    [
      { transform: at(1, 1, scale * 1.16, 1), easing: "ease-in-out" },
      { transform: at(1, 1, scale * 1.3, 0.25), offset: TURNING, easing: "ease-in" },
      { transform: at(0.55, 0.86, scale * 1.22, 0.08), offset: 0.54 },
      { transform: at(0.18, 0.48, (scale + 1) * 0.56, 0), offset: 0.69 },
      { transform: at(0, 0, 0.88, 0), offset: 0.84, easing: "ease-out" },
      { transform: at(0, 0, 1, 0) },
    ],
    FLIGHT_MS,
  );
}

export function shake(pin: number): void {
  find(`[data-pin="${pin}"] svg`)?.animate({ translate: ["0", "-3px", "3px", "-2px", "0"] }, 220);
}

/** Draws the dotted way from the inspected pin to its ghost. */
export function layTrail(): void {
  const [trail, pin, ghost] = [find("#trail"), find('[data-pin][aria-pressed="true"]'), find(".ghost")];
  let path = "";
  if (trail && pin && ghost) {
    const [origin, from, to] = [trail.getBoundingClientRect(), spot(pin), spot(ghost)];
    const [x, y] = [from.x - origin.x, from.y - origin.y + from.size * 0.52];
    const [endX, endY] = [to.x - origin.x, to.y - origin.y - to.size * 0.62];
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

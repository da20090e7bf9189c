// Moves focus among the pins.
import { spot, type Spot } from "./measure";

const pins = (selector = ""): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(`[data-pin]${selector}`)];

function best(candidates: HTMLElement[], cost: (at: Spot) => number): HTMLElement | undefined {
  const costs = candidates.map((candidate) => cost(spot(candidate)));
  const least = Math.min(...costs);
  return least < Infinity ? candidates[costs.indexOf(least)] : undefined;
}

/** The free pin nearest to the seat of one that has gone, and if possible one that would mix no tray. */
export function nearestPin(parent: Element | null): HTMLElement | undefined {
  const seat = parent?.closest(".seat");
  if (!seat?.isConnected) return undefined;
  const from = spot(seat);
  const distance = (at: Spot): number => Math.hypot(at.x - from.x, at.y - from.y);
  return best(pins(".free:not(.waits)"), distance) ?? best(pins(".free"), distance);
}

/** Up and down go to the nearest pin that way; left and right follow reading order, so they reach every pin. */
export function stepFocus(x: number, y: number): void {
  const all = pins();
  const index = all.indexOf(document.activeElement as HTMLElement);
  if (index < 0) return all[0]?.focus();
  if (x) return all.at((index + x) % all.length)?.focus();
  const from = spot(all[index]);
  const cost = (at: Spot): number => {
    const ahead = (at.y - from.y) * y;
    return ahead > from.size / 2 ? ahead + 2 * Math.abs(at.x - from.x) : Infinity;
  };
  best(all, cost)?.focus();
}

// A tapped pin does not take focus: removing a focused one would make the browser lay the page out twice.
addEventListener("mousedown", (event) => {
  if ((event.target as Element).closest("[data-pin]")) event.preventDefault();
});

// Keeps keyboard and screen-reader focus somewhere sensible as screens, dialogs and pins come and go.
import { find, spot, type Spot } from "./measure";

/** The control that last had focus in each scene still worth returning to. */
const left = new Map<string, string | undefined>();

const scene = (): HTMLElement | null => find(".scrim") ?? find("#screen > main");
const sceneName = (): string => scene()?.id.replace(/^board.*/, "board") ?? "";
const pins = (selector = ""): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(`[data-pin]${selector}`)];

function best(candidates: HTMLElement[], cost: (at: Spot) => number): HTMLElement | undefined {
  const costs = candidates.map((candidate) => cost(spot(candidate)));
  const least = Math.min(...costs);
  return least < Infinity ? candidates[costs.indexOf(least)] : undefined;
}

export function keepFocus(app: HTMLElement, redraw: () => void): void {
  const [before, focused] = [sceneName(), document.activeElement as HTMLElement | null];
  const seat = focused?.closest(".seat");
  const control = focused?.dataset.act;
  redraw();
  const [now, after] = [scene(), sceneName()];
  const within = (selector: string): HTMLElement | null | undefined => now?.querySelector<HTMLElement>(selector);
  if (after !== before) {
    left.set(before, control);
    const opener = within(`button[data-act="${left.get(after)}"]`);
    left.delete(after);
    const arrival = now?.matches(".scrim") ? (within("textarea") ?? within(".primary")) : within("h1");
    (opener ?? arrival)?.focus({ preventScroll: !opener });
    if (arrival instanceof HTMLTextAreaElement) arrival.select();
    // The shelf opens at the automaton being restored.
    if (!opener) within(".plank:has(.open)")?.scrollIntoView({ block: "nearest" });
  } else if (focused && focused !== document.body && !app.contains(focused)) {
    const from = seat?.isConnected ? spot(seat) : undefined;
    const nearest = from && best(pins(".free"), (at) => Math.hypot(at.x - from.x, at.y - from.y));
    (nearest ?? within(`button[data-act="${control}"]`) ?? pins(".blamed")[0] ?? within("h1"))?.focus({
      preventScroll: true,
    });
  }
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

// `inert` keeps Tab off the page behind a dialog; this keeps it out of the browser's own bars too.
addEventListener("keydown", (event) => {
  const stops = [...document.querySelectorAll<HTMLElement>(".scrim :is(button, textarea, input, a)")];
  if (event.key !== "Tab" || !stops.length) return;
  const index = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length)?.focus();
  event.preventDefault();
});

// A tapped pin does not take focus: removing a focused one would make the browser lay the page out twice.
addEventListener("mousedown", (event) => {
  if ((event.target as Element).closest("[data-pin]")) event.preventDefault();
});

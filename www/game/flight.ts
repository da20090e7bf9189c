// A release, from the bolt's first turn to the seed's landing. The board already shows the new position:
// copies of the bolt act it out above, and what they are flying to stays hidden until they arrive.
import { find } from "../shell/focus";
import { part } from "../shell/parts";
import { spot, type Spot } from "./measure";

const FLIGHT_MS = 520;
const GATHER_MS = 180;
const SEED_MS = 480;
const SPROUT_MS = 260;
/** The shares of a flight at which the bolt is out of its hole, and over its slot. */
const [OUT, OVER] = [0.4, 0.86];
/** How far it rises, as a share of its picture's width. */
const RISE = 0.5;
const SLOTS = 3;

const playing = new Set<Animation>();
/** When the last bolt sent to each slot lands, on the page's clock. */
const landings: number[] = [];

/** Every animation of a release starts at once and holds still until its turn, which spares the main thread. */
function play(element: Element, keyframes: Keyframe[], millis: number, isCopy = false): void {
  const animation = element.animate(keyframes, { duration: millis, fill: isCopy ? "forwards" : "none" });
  playing.add(animation);
  animation.onfinish = () => {
    playing.delete(animation);
    if (isCopy) element.remove();
  };
}

/** Puts a picture above the board, centred on a spot. */
function launch(layer: HTMLElement, origin: DOMRect, { x, y, size }: Spot, ...pictures: Node[]): HTMLElement {
  const copy = document.createElement("div");
  copy.style.cssText = `left:${x - origin.x - size / 2}px;top:${y - origin.y - size / 2}px;width:${size}px;height:${size}px`;
  copy.append(...pictures);
  return layer.appendChild(copy);
}

/** The transform that carries something from one spot a share of the way to another, bowed upward by `lift` pixels. */
function toward(from: Spot, to: Spot, share: number, lift = 0, scale = 1): string {
  const size = 1 + (to.size / from.size - 1) * share;
  return `translate(${(to.x - from.x) * share}px,${(to.y - from.y) * share - lift}px) scale(${size * scale})`;
}

/** Keyframes along a thrown arc, between two offsets. */
function arc(from: Spot, to: Spot, start: number, end: number, lift: number, scale: number): Keyframe[] {
  const bow = Math.abs(to.x - from.x) / 5 + Math.abs(to.y - from.y) / 6 + 8;
  return [0, 0.15, 0.36, 0.6, 0.82, 1].map((share, step) => ({
    offset: start + ((end - start) * step) / 5,
    transform: toward(from, to, share, lift * (1 - share * 0.6) + 4 * bow * share * (1 - share), scale),
  }));
}

export function fly(pin: number, slot: number, seed?: number): void {
  const [layer, bolt] = [find("#flights"), part(`pin-${pin}`)[0]?.firstElementChild];
  const first = slot - (slot % SLOTS);
  const slots = [0, 1, 2].map((place) => part(`slot-${first + place}`)[0]);
  if (!layer || !bolt?.parentElement) return;
  const sprout = part(`sprout-${seed}`)[0];
  const [origin, from, wells] = [layer.getBoundingClientRect(), spot(bolt.parentElement), slots.map(spot)];
  const bed = sprout?.parentElement && spot(sprout.parentElement);
  const [to, middle, now] = [wells[slot - first], wells[1], performance.now()];
  const isStill = document.documentElement.matches(".reduced-motion");

  if (isStill) {
    // The three are seen together for a moment, so that the match can still be read.
    for (const well of sprout ? wells : []) {
      play(
        launch(layer, origin, well, bolt.cloneNode(true)),
        [{ offset: 0.6, opacity: 1 }, { opacity: 0 }],
        FLIGHT_MS,
        true,
      );
    }
    return play(sprout ?? slots[slot - first], [{ opacity: 0 }, { opacity: 1 }], sprout ? FLIGHT_MS : GATHER_MS);
  }

  const millis = FLIGHT_MS + (sprout ? GATHER_MS : 0);
  const at = (share: number): number => (share * FLIGHT_MS) / millis;
  const [thread, head] = [document.createElement("i"), bolt.cloneNode(true) as Element];
  const path: Keyframe[] = [
    { offset: 0, transform: toward(from, to, 0, 0, 1.08), easing: "ease-in-out" },
    ...arc(from, to, at(OUT), at(OVER), from.size * RISE, 1.16),
    { offset: at(1), transform: toward(from, to, 1), opacity: 1, easing: "ease-in" },
  ];
  if (sprout) path.push({ transform: toward(from, middle, 1, 0, 0.4), opacity: 0 });
  play(launch(layer, origin, from, thread, head), path, millis, true);
  // It turns anticlockwise, as a screw backs out.
  play(
    head,
    [
      { transform: "rotate(1turn)", easing: "ease-in-out" },
      { offset: at(OUT * 1.2), transform: "rotate(0turn)" },
    ],
    millis,
  );
  const length = (offset: number, share: number): Keyframe => ({
    offset,
    transform: `scaleY(${share})`,
    easing: "ease-in-out",
  });
  play(thread, [length(0, 0), length(at(OUT), 1), length(at(OVER * 0.8), 1), length(at(1), 0), length(1, 0)], millis);
  landings[slot] = now + FLIGHT_MS;
  if (!sprout || !bed) return play(slots[slot - first], [{ opacity: 0 }, { opacity: 0 }], FLIGHT_MS);

  wells.slice(0, -1).forEach((well, place) => {
    const landed = Math.max(0, (landings[first + place] ?? 0) - now) / millis;
    const gathering: Keyframe[] = [
      { offset: 0, opacity: 0, easing: "step-end" },
      { offset: landed, opacity: 1 },
      { offset: at(1), opacity: 1, transform: toward(well, middle, 0), easing: "ease-in" },
      { opacity: 0, transform: toward(well, middle, 1, 0, 0.4) },
    ];
    play(launch(layer, origin, well, bolt.cloneNode(true)), gathering, millis, true);
  });
  const picture = find("#seed > *");
  if (picture) sow(launch(layer, origin, middle, picture.cloneNode(true)), middle, bed, sprout);
}

/** The seed that a match makes hops from its tray to its place in the bed, and sprouts. */
function sow(seed: Element, from: Spot, bed: Spot, sprout: Element): void {
  const millis = FLIGHT_MS + GATHER_MS + SEED_MS + SPROUT_MS;
  const [formed, sown] = [(FLIGHT_MS + GATHER_MS) / millis, 1 - SPROUT_MS / millis];
  const to = { ...bed, size: from.size * 0.5 };
  const hop: Keyframe[] = [
    { offset: 0, opacity: 0 },
    { offset: formed - 0.07, opacity: 0, transform: toward(from, to, 0, 0, 0.3) },
    { offset: formed, opacity: 1, transform: toward(from, to, 0, 0, 1.1) },
    ...arc(from, to, formed + 0.06, sown, 0, 1),
    { offset: sown, opacity: 1 },
    { offset: sown + 0.03, opacity: 0 },
    { opacity: 0, transform: toward(from, to, 1) },
  ];
  play(seed, hop, millis, true);
  const growth = [
    { transform: "scale(0)" },
    { offset: sown, transform: "scale(0)", easing: "cubic-bezier(.3,1.6,.6,1)" },
  ];
  play(sprout, [...growth, { transform: "scale(1)" }], millis);
}

export function land(): void {
  playing.forEach((animation) => animation.finish());
  landings.length = 0;
}

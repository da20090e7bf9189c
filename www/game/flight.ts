// A release, from the bolt's first turn to the seed's landing. The board already shows the new position:
// copies of the bolt act it out above, and each part holds its old look until its turn comes.
import { find } from "../shell/focus";
import { part } from "../shell/parts";
import { spot, type Spot } from "./measure";
import { clearTracks, play, type Pose } from "./tracks";

/** Milliseconds at which the bolt is out of its hole, is over its slot, and has landed. */
const [OUT, OVER, LANDED] = [130, 290, 330];
/** The same for a match: its three have gathered into a seed, the seed is sown, and it has sprouted. */
const [GATHERED, SOWN, SPROUTED] = [450, 680, 800];
/** The same for a freed plate: it has lifted, has cleared the pins beneath, and has gone. */
const [LIFTED, CLEARED, GONE] = [230, 520, 800];
/** How far a bolt rises, as a share of its picture's width. */
const RISE = 0.5;
const SLOTS = 3;
const SPRING = "cubic-bezier(.3,1.7,.6,1)";

/** When the last bolt sent to each slot lands, on the page's clock. */
const landings: number[] = [];
/** How clearly the sleeper showed before the release. */
let sleeperWas = "";

const isStill = (): boolean => document.documentElement.matches(".reduced-motion");
const boltOf = (pin: number) => part(`pin-${pin}`)[0]?.firstElementChild as HTMLElement | undefined;
const fade = (from: number, to: number, opacity: number): Pose[] => [
  [from, { opacity: 1 - opacity }],
  [to, { opacity }],
];

/** The transform that carries something from one spot a share of the way to another, bowed upward by `lift` pixels. */
function toward(from: Spot, to: Spot, share: number, lift = 0, scale = 1): string {
  const size = 1 + (to.size / from.size - 1) * share;
  return `translate(${(to.x - from.x) * share}px,${(to.y - from.y) * share - lift}px) scale(${size * scale})`;
}

/** Poses along a thrown arc, between two times. */
function arc(from: Spot, to: Spot, start: number, end: number, lift: number, scale: number): Pose[] {
  const bow = Math.abs(to.x - from.x) / 5 + Math.abs(to.y - from.y) / 6 + 8;
  return [0, 0.15, 0.36, 0.6, 0.82, 1].map((share, step) => [
    start + ((end - start) * step) / 5,
    { transform: toward(from, to, share, lift * (1 - share * 0.6) + 4 * bow * share * (1 - share), scale) },
  ]);
}

export function fly(pin: number, slot: number, seed?: number): void {
  const [layer, bolt] = [find("#flights"), boltOf(pin)];
  const first = slot - (slot % SLOTS);
  const slots = [0, 1, 2].map((place) => part(`slot-${first + place}`)[0]);
  if (!layer || !bolt?.parentElement) return;
  sleeperWas = part("beneath")[0].style.opacity;
  const sprout = part(`sprout-${seed}`)[0]?.parentElement;
  const [origin, from, wells] = [layer.getBoundingClientRect(), spot(bolt.parentElement), slots.map(spot)];
  const bed = sprout && spot(sprout);
  const [to, middle, now] = [wells[slot - first], wells[1], performance.now()];

  clearTracks(true);
  /** Puts a picture above the board, centred on a spot. */
  const launch = ({ x, y, size }: Spot, poses: Pose[], ...pictures: Node[]): void => {
    const copy = document.createElement("div");
    copy.className = "copy";
    copy.style.cssText = `left:${x - origin.x - size / 2}px;top:${y - origin.y - size / 2}px;width:${size}px;height:${size}px`;
    copy.append(...pictures);
    play(layer.appendChild(copy), poses);
  };

  if (isStill()) {
    // The three are seen together for a moment, so that the match can still be read.
    for (const well of sprout ? wells : []) launch(well, fade(LANDED, GATHERED, 0), bolt.cloneNode(true));
    return play(sprout ?? slots[slot - first], fade(0, sprout ? LANDED : OUT, 1));
  }

  const [thread, head] = [document.createElement("i"), bolt.cloneNode(true) as HTMLElement];
  const gather = (start: Spot): Pose => [GATHERED, { opacity: 0, transform: toward(start, middle, 1, 0, 0.4) }];
  const path: Pose[] = [
    [0, { transform: toward(from, to, 0, 0, 1.16), easing: "ease-in-out" }],
    ...arc(from, to, OUT, OVER, from.size * RISE, 1.16),
    [LANDED, { transform: toward(from, to, 1), opacity: 1, easing: "ease-in" }],
  ];
  launch(from, [...path, ...(sprout ? [gather(from)] : fade(LANDED, LANDED + 1, 0))], thread, head);
  // It turns anticlockwise, as a screw backs out.
  play(head, [
    [0, { transform: "rotate(300deg)", easing: "ease-out" }],
    [OUT + 40, { transform: "rotate(0deg)" }],
  ]);
  const length = (millis: number, share: number): Pose => [
    millis,
    { transform: `scaleY(${share})`, easing: "ease-in-out" },
  ];
  play(thread, [length(0, 0), length(OUT, 1), length(OVER * 0.8, 1), length(LANDED, 0)]);
  landings[slot] = now + LANDED;
  if (!sprout || !bed) return play(slots[slot - first], fade(LANDED - 1, LANDED, 1));

  wells.slice(0, -1).forEach((well, place) => {
    const landed = Math.min(LANDED, Math.max(0, (landings[first + place] ?? 0) - now));
    const resting: Pose = [LANDED, { opacity: 1, transform: toward(well, middle, 0), easing: "ease-in" }];
    launch(well, [...fade(landed, landed, 1), resting, gather(well)], bolt.cloneNode(true));
  });
  launch(middle, hop(middle, { ...bed, size: middle.size / 2 }), find("#seed > *")?.cloneNode(true) ?? new Text());
  // Without this hint the browser paints the sprout afresh, and sorts its layers, once it has begun to grow.
  sprout.style.willChange = "transform";
  play(sprout, [
    [SOWN - 30, { transform: "scale(0)", easing: SPRING }],
    [SPROUTED, { transform: "scale(1)" }],
  ]);
}

/** The seed that a match makes hops from its tray to its place in the bed. */
const hop = (from: Spot, to: Spot): Pose[] => [
  [GATHERED - 100, { opacity: 0, transform: toward(from, to, 0, 0, 0.3) }],
  [GATHERED, { opacity: 1, transform: toward(from, to, 0, 0, 1.1) }],
  ...arc(from, to, GATHERED + 10, SOWN, 0, 1),
  ...fade(SOWN, SOWN + 40, 0),
];

/** A plate left with one bolt settles about it. */
export function settle(plate: number): void {
  const turn = (millis: number, degrees: number): Pose => [
    millis,
    { transform: `rotate(${degrees}deg)`, easing: "ease-in-out" },
  ];
  if (!isStill()) play(part(`plate-${plate}`)[0], [turn(80, 0), turn(190, 1.6), turn(280, -0.5), turn(350, 0)]);
}

/** A plate left with none lifts, glides, and only then fades. The sleeper comes clearer as it goes. */
export function glide(plate: number): void {
  const [[layer], [sleeper]] = [part(`plate-${plate}`), part("beneath")];
  play(sleeper, [
    [OUT, { opacity: sleeperWas }],
    [CLEARED, { opacity: sleeper.style.opacity }],
  ]);
  const away = `translate(${layer.style.getPropertyValue("--glide")})`;
  const tilt = away.includes("(-") ? -5 : 5;
  const stand = (millis: number, transform: string, easing: string): Pose => [millis, { transform, easing }];
  const leaving = [
    stand(OUT, "translate(0) rotate(0deg) scale(1)", "ease-out"),
    stand(LIFTED, "translate(0) rotate(0deg) scale(1.05)", "cubic-bezier(.45,0,.6,1)"),
    [CLEARED, { opacity: 1 }] as Pose,
    [GONE, { opacity: 0, transform: `${away} rotate(${tilt}deg) scale(1.05)` }] as Pose,
  ];
  play(layer, isStill() ? fade(0, OUT, 0) : leaving);
}

/** A pin rises from its porthole only as the plate over it clears. */
export function rise(pin: number): void {
  const bolt = boltOf(pin);
  const rising: Pose[] = [
    // From quite clear, the browser would paint it afresh.
    [CLEARED, { opacity: 0.001, transform: "scale(.8)", easing: SPRING }],
    [GONE, { opacity: 1, transform: "scale(1)" }],
  ];
  if (bolt) play(bolt, isStill() ? fade(0, OUT, 1) : rising);
}

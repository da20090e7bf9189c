// A joint's part in the bloom, as keyframes that span the whole bloom.
// A browser restyles everything that is moving whenever one animation starts or ends, and resolves each var() in a
// keyframe again as it does. So all joints start and end together, and their keyframes hold plain values.

/** The length of every joint's animation in crates/art/styles/rig.css. It divides into short percentages. */
const SPAN_MS = 2000;
const BLOOM_MS = 1900;
const AT_REST = "transform:none";

/** @typedef {Record<string, string>} Settings A joint's settings, named without their `--`. */

/** What each kind of joint looks like at each share of one movement. @type {Record<string, (settings: Settings) => [number, string][]>} */
const MOVEMENTS = {
  // Opacity costs a group an offscreen picture, so only a part that fades names it.
  part: ({ asleep = "none", faint }) => [
    [0, `transform:${asleep}${faint ? `;opacity:${faint}` : ""}`],
    [1, `${AT_REST}${faint ? ";opacity:1" : ""}`],
  ],
  act: ({ to = "none" }) => [
    [0, AT_REST],
    [0.35, `transform:${to}`],
    [0.65, `transform:${to}`],
    [1, AT_REST],
  ],
  emit: ({ to = "none" }) => [
    [0, `${AT_REST};opacity:0`],
    [0.15, "opacity:1"],
    [0.7, "opacity:1"],
    [1, `transform:${to};opacity:0`],
  ],
};

/** @param {string} kind A joint's class. */
export const blooms = (kind) => kind in MOVEMENTS;

/** The body of a `@keyframes` rule. @param {string} kind @param {Settings} settings */
export function bloomKeyframes(kind, settings) {
  const [at, duration, times] = [settings.at ?? 0, settings.for ?? 700, settings.times ?? 1].map(Number);
  if (!(at >= 0 && duration > 0 && Number.isInteger(times) && times > 0 && at + duration * times <= BLOOM_MS))
    throw new Error(`--at:${at};--for:${duration};--times:${times} is not whole movements within ${BLOOM_MS} ms`);

  const movement = MOVEMENTS[kind](settings);
  const [first, last] = [movement[0][1], movement[movement.length - 1][1]];
  /** @type {Map<string, Set<string>>} */
  const offsetsByLook = new Map();
  /** @param {number} millis @param {string} look */
  const show = (millis, look) => {
    const offset = `${Math.round((millis * 1000) / SPAN_MS) / 10}%`;
    offsetsByLook.set(look, (offsetsByLook.get(look) ?? new Set()).add(offset));
  };
  show(0, first);
  for (let round = 0; round < times; round++) {
    // One offset cannot hold two looks, so a repeat that jumps back does so just after it.
    const jump = round > 0 && first !== last ? SPAN_MS / 1000 : 0;
    for (const [share, look] of movement) show(at + (round + share) * duration + (share ? 0 : jump), look);
  }
  show(SPAN_MS, last);
  return [...offsetsByLook].map(([look, offsets]) => `${[...offsets]}{${look}}`).join("");
}

// Timed poses for whole layers, which the compositor plays alone.
//
// The main thread must sort its layers afresh whenever an animation starts or ends. So a release's tracks all start at
// once and wait in their first poses, and then wait in their last to be cleared away together.
import { HOLDS_BY_EASING } from "../shell/holds";

/** Milliseconds from the start, and how the layer stands by then. */
export type Pose = [number, Keyframe];

/** In milliseconds. Far off, since the browser draws a frame when an animation is due to end, even a cancelled one. */
const DURATION = 60_000;
/** How long tracks are held at the least if no tap comes. Clearing them takes a frame, and holding them the compositor. */
const LINGER_MS = 820;

/** A layer's animation, and the time of its last pose. */
type Track = [Animation, number];

const playing = new Map<HTMLElement, Track>();
let lingering: ReturnType<typeof setTimeout> | undefined;

/** Replaces the layer's last track. It must end as the layer rests: unseen, for one of the class `copy`. */
export function play(layer: HTMLElement, poses: Pose[]): void {
  const [first, last] = [[...poses].reverse(), poses].map((all) => Object.assign({}, ...all.map(([, pose]) => pose)));
  const [[start], [end]] = [poses[0], poses[poses.length - 1]];
  const held: Pose[] = [[0, first], ...poses, [DURATION, last]];
  const keyframes = held.map(([millis, pose]) => ({ ...pose, offset: millis / DURATION }));
  // A millisecond's margin keeps a pose that comes all at once from being held.
  const [from, to] = [Math.max(0, start - 1) / DURATION, (end + 1) / DURATION];
  const easing = HOLDS_BY_EASING ? `linear(${from} 0% ${from * 100}%,${to} ${to * 100}% 100%)` : "linear";
  playing.get(layer)?.[0].cancel();
  playing.set(layer, [layer.animate(keyframes, { duration: DURATION, easing }), end]);
  linger(LINGER_MS);
}

export const hasTracks = (): boolean => playing.size > 0;

const millisLeft = ([animation, end]: Track): number => end - Number(animation.currentTime ?? end);

/** On a slow page a track starts late, so the wait is drawn out until the last has ended. */
function linger(millis: number): void {
  clearTimeout(lingering);
  lingering = setTimeout(() => {
    const left = Math.max(...[...playing.values()].map(millisLeft));
    if (left > 0) linger(left + 1);
    else clearTracks();
  }, millis);
}

/** Clears away every track, or only those that wait in their last pose. */
export function clearTracks(onlyFinished = false): void {
  playing.forEach((track, layer) => {
    if (onlyFinished && millisLeft(track) > 0) return;
    track[0].cancel();
    playing.delete(layer);
    layer.style.willChange = "";
    if (layer.matches(".copy")) layer.remove();
  });
}

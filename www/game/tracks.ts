// Timed poses for whole layers, which the compositor plays alone.
//
// The main thread must draw a frame whenever an animation starts or ends. So every track starts at once and waits
// in its first pose, and those that outlast the bolt's flight hold their last pose until they can end together.

/** Milliseconds from the start, and how the layer stands by then. */
export type Pose = [number, Keyframe];

/** The only lengths that a track has. A tap is slower while any track plays, so the first is over before the next tap. */
const LENGTHS_MS = [350, 800, 1200];

const playing = new Map<Element, Animation>();

/** Replaces the layer's last track. A layer of the class `copy` shows only while its track plays. */
export function play(layer: Element, poses: Pose[]): void {
  const [first, last] = [[...poses].reverse(), poses].map((all) => Object.assign({}, ...all.map(([, pose]) => pose)));
  const duration = Math.min(...LENGTHS_MS.filter((length) => length >= poses[poses.length - 1][0]));
  const held: Pose[] = [[0, first], ...poses, [duration, last]];
  const keyframes = held.map(([millis, pose]) => ({ ...pose, offset: millis / duration }));
  playing.get(layer)?.cancel();
  playing.set(layer, layer.animate(keyframes, duration));
}

/** Clears away every track, or only those that have ended. Doing that as each ends would cost another frame. */
export function clearTracks(onlyEnded = false): void {
  playing.forEach((animation, layer) => {
    if (onlyEnded && animation.playState === "running") return;
    animation.cancel();
    playing.delete(layer);
    if (layer.matches(".copy")) layer.remove();
  });
}

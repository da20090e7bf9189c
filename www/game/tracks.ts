// Timed poses for whole layers, which the compositor plays alone.
//
// The main thread must draw a frame whenever an animation starts or ends. So every track starts at once and waits
// in its first pose, and those that outlast the bolt's flight hold their last pose until they can end together.

/** Milliseconds from the start, and how the layer stands by then. */
export type Pose = [number, Keyframe];

/** The only lengths that a track has. A tap is slower while any track plays, so the first is over before the next tap. */
const LENGTHS_MS = [400, 860, 1200];

const playing = new Map<Element, Animation>();

function clear(layer: Element): void {
  playing.get(layer)?.cancel();
  playing.delete(layer);
  if (layer.matches(".copy")) layer.remove();
}

/** Replaces the layer's last track. A layer of the class `copy` is removed with its track. */
export function play(layer: Element, poses: Pose[]): void {
  const [first, last] = [[...poses].reverse(), poses].map((all) => Object.assign({}, ...all.map(([, pose]) => pose)));
  const duration = Math.min(...LENGTHS_MS.filter((length) => length >= poses[poses.length - 1][0]));
  const held: Pose[] = [[0, first], ...poses, [duration, last]];
  playing.get(layer)?.cancel();
  const animation = layer.animate(
    held.map(([millis, pose]) => ({ ...pose, offset: millis / duration })),
    { duration, fill: "forwards" },
  );
  animation.onfinish = () => clear(layer);
  playing.set(layer, animation);
}

export const clearTracks = (): void => playing.forEach((_, layer) => clear(layer));

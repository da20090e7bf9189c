// Timed poses for whole layers, which the compositor plays alone.
//
// The main thread must draw a frame whenever an animation starts or ends. So every track starts at once, waits
// in its first pose, and holds its last until the next tap's frame can clear it away.

/** Milliseconds from the start, and how the layer stands by then. */
export type Pose = [number, Keyframe];

const HELD_MS = 1800;

/** Each layer's track, and when its last pose is reached on the page's clock. */
const playing = new Map<Element, { animation: Animation; ends: number }>();

function clear(layer: Element): void {
  playing.get(layer)?.animation.cancel();
  playing.delete(layer);
  if (layer.matches(".copy")) layer.remove();
}

/** Replaces the layer's last track. A layer of the class `copy` is removed with its track. */
export function play(layer: Element, poses: Pose[]): void {
  const [first, last] = [[...poses].reverse(), poses].map((all) => Object.assign({}, ...all.map(([, pose]) => pose)));
  const keyframes = [[0, first] as Pose, ...poses, [HELD_MS, last] as Pose];
  playing.get(layer)?.animation.cancel();
  const animation = layer.animate(
    keyframes.map(([millis, pose]) => ({ ...pose, offset: millis / HELD_MS })),
    { duration: HELD_MS, fill: "forwards" },
  );
  animation.onfinish = () => clear(layer);
  playing.set(layer, { animation, ends: performance.now() + poses[poses.length - 1][0] });
}

/** Clears the tracks that have nothing more to show by some time. A frame or two may pass before a track starts. */
export function clearTracks(by = performance.now() - 50): void {
  playing.forEach(({ ends }, layer) => ends < by && clear(layer));
}

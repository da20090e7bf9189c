// Timed poses for whole layers, which the compositor plays alone.
//
// The main thread must sort its layers afresh whenever an animation starts or ends. So every track starts at once
// and waits in its first pose, and is parked in its last until the next release clears it away.

/** Milliseconds from the start, and how the layer stands by then. */
export type Pose = [number, Keyframe];

/** A track that is not parked this long after its last pose simply ends. */
const HOLD_MS = 500;

const playing = new Map<Element, Animation>();

/** A tap is slower while a track runs. One frame catches up with the compositor, so that the pause changes nothing. */
function park(animation: Animation): void {
  requestAnimationFrame(() => requestAnimationFrame(() => animation.playState === "running" && animation.pause()));
}

/** Replaces the layer's last track. It must end as the layer rests: unseen, for one of the class `copy`. */
export function play(layer: Element, poses: Pose[]): void {
  const [first, last] = [[...poses].reverse(), poses].map((all) => Object.assign({}, ...all.map(([, pose]) => pose)));
  const [length] = poses[poses.length - 1];
  const duration = length + HOLD_MS;
  const held: Pose[] = [[0, first], ...poses, [duration, last]];
  const keyframes = held.map(([millis, pose]) => ({ ...pose, offset: millis / duration }));
  playing.get(layer)?.cancel();
  const animation = layer.animate(keyframes, duration);
  playing.set(layer, animation);
  animation.ready.then(
    () => setTimeout(park, length, animation),
    () => {},
  );
}

/** Clears away every track, or only those that have stopped. */
export function clearTracks(onlyStopped = false): void {
  playing.forEach((animation, layer) => {
    if (onlyStopped && animation.playState === "running") return;
    animation.cancel();
    playing.delete(layer);
    if (layer.matches(".copy")) layer.remove();
  });
}

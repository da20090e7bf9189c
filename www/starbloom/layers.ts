// What crates/starbloom/src/page/layers.rs imports: the board's elements, and the tracks that they play.
import { HOLDS_BY_EASING } from "../shell/holds";

/** As `Track::numbers` writes them. */
const NUMBERS_A_POSE = 12;

const playing = new Map<Element, Animation>();
/** Many layers of a round have the same track, and copying an effect is cheaper than parsing it. */
const parsed = new Map<string, KeyframeEffect>();
let wasHeld = false;
/** In pixels: the side of a cell, and the way from the board's corner to the middle of the score. */
let measures = { cell: 0, scoreX: 0, scoreY: 0 };

const box = (id: string): DOMRect => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect();

export function measure(): void {
  const [board, score] = [box("board"), box("score")];
  parsed.clear();
  measures = {
    cell: document.querySelector("[data-cell]")?.getBoundingClientRect().width ?? 0,
    scoreX: score.x + score.width / 2 - board.x,
    scoreY: score.y + score.height / 2 - board.y,
  };
}

/** Slots are first named in order, so one that is missing is the next. */
export function layer(tier: string, slot: number): Element {
  const parent = document.getElementById(tier) as HTMLElement;
  return parent.children[slot] ?? parent.appendChild(document.createElement("div"));
}

export function stop(layer: Element): void {
  playing.get(layer)?.cancel();
  playing.delete(layer);
}

function parse(poses: Int32Array, from: number, to: number, moves: boolean, fades: boolean): KeyframeEffect {
  const { cell, scoreX, scoreY } = measures;
  const duration = poses[poses.length - NUMBERS_A_POSE];
  const [first, last] = HOLDS_BY_EASING ? [from, to] : [0, duration];
  const keyframes: Keyframe[] = [];
  for (let start = 0; start < poses.length; start += NUMBERS_A_POSE) {
    const [millis, x, y, atScore, across, down, degrees, opacity, x1, y1, x2, y2] = poses.subarray(start);
    if (millis < first || millis > last) continue;
    const keyframe: Keyframe = {
      offset: (millis - first) / (last - first),
      easing: `cubic-bezier(${x1 / 100},${y1 / 100},${x2 / 100},${y2 / 100})`,
    };
    const shift = `${(x * cell) / 100 + atScore * scoreX}px,${(y * cell) / 100 + atScore * scoreY}px`;
    if (moves) keyframe.transform = `translate(${shift}) rotate(${degrees}deg) scale(${across / 100},${down / 100})`;
    if (fades) keyframe.opacity = opacity / 100;
    keyframes.push(keyframe);
  }
  const holds = `linear(0, 0 ${(100 * from) / duration}%, 1 ${(100 * to) / duration}%, 1)`;
  return new KeyframeEffect(null, keyframes, { duration, easing: HOLDS_BY_EASING ? holds : "linear" });
}

/** The layer is still before `from` and after `to`, in milliseconds. */
export function play(
  layer: Element,
  poses: Int32Array,
  from: number,
  to: number,
  moves: boolean,
  fades: boolean,
): void {
  const key = poses.join();
  const original = parsed.get(key) ?? parse(poses, from, to, moves, fades);
  parsed.set(key, original);
  const effect = new KeyframeEffect(original);
  effect.target = layer;
  const animation = new Animation(effect);
  stop(layer);
  animation.play();
  playing.set(layer, animation);
}

export function hold(isHeld: boolean): void {
  for (const [layer, animation] of playing) {
    if (!layer.isConnected) stop(layer);
    else if (isHeld && animation.playState === "running") animation.pause();
    else if (wasHeld && !isHeld && animation.playState === "paused") animation.play();
  }
  wasHeld = isHeld;
}

// A tap on a busy scene is answered first. Its frame gets a ring round the bolt, or the words that a player may
// act on. Whatever can wait one frame does: the scenery's looks, motion and sound.

let waiting: (() => void)[] | undefined;
let answeredByRing = false;
let frames: IntersectionObserver | undefined;

/** Does something now or, while a tap is being answered, once the answer is painted. Order is kept. */
export function afterAnswer(work: () => void): void {
  if (waiting) waiting.push(work);
  else work();
}

/** Does at once all that was waiting. */
export function catchUp(): void {
  const due = waiting;
  [waiting, answeredByRing] = [undefined, false];
  due?.forEach((work) => work());
}

/**
 * An observer reports once a frame is laid out, and a message then waits for its paint. Neither is a timer, so
 * the scenery follows even where a test has stopped the page's clock.
 */
function watchFrames(): IntersectionObserver {
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = catchUp;
  return new IntersectionObserver((_, observer) => {
    observer.disconnect();
    port1.postMessage(null);
  });
}

/** Whether a ring is all that the present tap needs in its own frame. */
export const isAnsweredByRing = (): boolean => answeredByRing;

/** Call as a tap arrives, before it is handled. */
export function answerFirst(isRingEnough = false): void {
  catchUp();
  [waiting, answeredByRing] = [[], isRingEnough];
  (frames ??= watchFrames()).observe(document.documentElement);
}

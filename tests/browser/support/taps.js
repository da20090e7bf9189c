// Taps as a hurried finger makes them: by position, with no wait for a control to be ready.

/** The slowest second tap that must still count as half of a double tap. */
const GAP_MS = 320;

/**
 * Taps a control, and taps the same spot again `GAP_MS` later by the page's clocks. They stand still meanwhile,
 * so a slow machine cannot turn this into two taps. `second` may take the second tap's place.
 */
export async function doubleTap(control, second) {
  const page = control.page();
  await control.tap({ trial: true });
  const box = await control.boundingBox();
  const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.evaluate(() => {
    const now = performance.now();
    window.clock = performance.now;
    performance.now = () => now;
  });
  await tap();
  await page.waitForFunction(() => document.body.dataset.screen !== "launch");
  await page.evaluate(async (gap) => {
    for (const animation of document.getAnimations()) animation.currentTime += gap;
    await new Promise(requestAnimationFrame);
  }, GAP_MS);
  await (second ?? tap)();
  await page.evaluate(() => (performance.now = window.clock));
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await devtools.detach();
}

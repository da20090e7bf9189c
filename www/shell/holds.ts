/**
 * Whether a track should wait by a flat stretch of its easing. A browser restyles a layer in every frame in which its
 * animation advances, even between two equal keyframes, but not while its easing is flat. WebKit would play such an
 * easing on the main thread.
 */
export const HOLDS_BY_EASING =
  CSS.supports("animation-timing-function", "linear(0, 1)") && !navigator.vendor.startsWith("Apple");

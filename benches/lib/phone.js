/** The screen of every measured page. No service worker caches the site behind a measurement. */
export const PHONE = /** @type {const} */ ({
  viewport: { width: 375, height: 553 },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: "block",
});

import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  forbidOnly: true,
  use: {
    viewport: { width: 320, height: 454 },
    actionTimeout: 30_000,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
});

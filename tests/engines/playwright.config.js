// Playwright only runs these tests. The browsers are the system's own, driven over WebDriver.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results/engines",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  forbidOnly: true,
  projects: [{ name: "webkit" }, { name: "firefox" }],
});

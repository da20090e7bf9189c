// Finds a Chromium for Playwright to drive.
import { findProgram } from "./programs.js";

/** @returns {import("@playwright/test").LaunchOptions} Falls back to Playwright's own download. */
export function chromiumOptions() {
  return {
    executablePath: process.env.PINBLOOM_CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

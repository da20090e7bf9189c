// Finds a Chromium for Playwright to drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** @returns {import("@playwright/test").LaunchOptions} Falls back to Playwright's own download. */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return {
    executablePath: process.env.PINBLOOM_CHROMIUM ?? candidates.find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

// A scripted tester's moves.
import { readFileSync } from "node:fs";
import { CAMPAIGN, RETIRED } from "../../../scripts/lib/driver.js";
import { expect } from "./test.js";

export const level = (id) => [...CAMPAIGN, ...RETIRED].find((each) => each.id === id);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const onScreen = (page, name) => expect(page.locator("body")).toHaveAttribute("data-screen", name);

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function play(page, pins) {
  await onScreen(page, "ready");
  await page.evaluate((pins) => pins.forEach((pin) => window.pinbloom.apply(pin)), pins);
}

/** Solves a board from its start, and skips the bloom. */
export async function solve(page, id) {
  await onScreen(page, "ready");
  await page.evaluate((pins) => {
    pins.forEach((pin) => window.pinbloom.apply(pin));
    document.querySelector(".thumb button").click();
  }, level(id).certificate.solution);
  await onScreen(page, "result");
}

/** Presses a button that downloads a file, and returns the file as `setInputFiles` takes it. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await file.path()) };
}

/** Publishes a study on this page's site, and opens its link. */
export async function openStudy(page, study) {
  await page.route("**/studies/trial.json", (route) => route.fulfill({ json: study }));
  await page.goto("#/study/trial");
  await onScreen(page, "consent");
}

export const NO_PROBES = { five_second: false, prediction: false, questions: false, one_more: false };

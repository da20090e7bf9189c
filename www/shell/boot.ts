import { vision } from "site:content";
import { trapTab } from "./focus";
import { guardTaps } from "./guard";
import { followLanguage } from "./languages";
import { keepOffline } from "./offline";
import type { startSpeech } from "./speech";

declare global {
  interface Window {
    /** Set by launch.js, which starts the download before this module has arrived. */
    launch: { wasm: Promise<Response>; failToLoad(): void; speech: ReturnType<typeof startSpeech> };
  }
}

/** The default export of a wasm-bindgen bundle. */
export type Init = (options: { module_or_path: Promise<Response> | WebAssembly.Module | string }) => Promise<unknown>;

let simulator: Promise<typeof import("./vision")> | undefined;

/** Few ever turn a colour-vision simulation on, so its code waits until someone does. */
function followVision(): void {
  if (/vision-\w+pia/.test(document.documentElement.className))
    simulator ??= import(new URL(vision, location.href).href);
  simulator?.then(
    ({ showVision }) => showVision(),
    () => (simulator = undefined),
  );
}

/** Starts a page once all that it needs has loaded, or says on the launch screen that it could not. */
export function boot<T>(needs: Promise<T>, start: (loaded: T) => void): void {
  // The launch script starts this one from the page's head, perhaps before there is a body.
  const parsed = document.readyState !== "loading" || new Promise((done) => addEventListener("DOMContentLoaded", done));
  Promise.all([needs, parsed])
    .then(([loaded]) => {
      addEventListener("keydown", trapTab);
      guardTaps();
      if (window.launch.speech.root) followLanguage();
      new MutationObserver(followVision).observe(document.documentElement, { attributeFilter: ["class"] });
      start(loaded);
      keepOffline();
    })
    .catch(window.launch.failToLoad);
}

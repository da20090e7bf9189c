import { keepOffline } from "./offline";

declare global {
  interface Window {
    /** Set by launch.js, which starts the download before this module has arrived. */
    launch: { wasm: Promise<Response>; failToLoad(): void };
  }
}

/** The default export of a wasm-bindgen bundle. */
export type Init = (options: { module_or_path: Promise<Response> | WebAssembly.Module | string }) => Promise<unknown>;

/** Starts a page's wasm, or says on the launch screen that it could not. */
export function boot(init: Init, start: (exports: unknown) => void): void {
  init({ module_or_path: window.launch.wasm })
    .then((exports) => {
      start(exports);
      keepOffline();
    })
    .catch(window.launch.failToLoad);
}

// Supplied by the build.
declare module "site:content" {
  /** The folder of this deployment's levels and art, relative to the page, ending in a slash. */
  export const folder: string;
  /** The campaign's chapters and boards, as JSON. */
  export const lineup: string;
  /** The catalogue as it was built: its address, and what `fingerprint` makes of it. */
  export const builtWords: string;
  export const builtWordsFingerprint: string;
  /** The address of the page's `worker.ts`, if it has one. */
  export const worker: string;
  /** The address of `vision.ts`. */
  export const vision: string;
  /** The playtest kit: its script's address and, within that script, its wasm's address and its styles. */
  export const kit: string;
  export const kitWasm: string;
  export const kitStyles: string;
}

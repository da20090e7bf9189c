// Supplied by the build.
declare module "site:content" {
  /** The folder of this deployment's levels and art, relative to the page, ending in a slash. */
  export const folder: string;
  /** The campaign's chapters and boards, as JSON. */
  export const lineup: string;
  /** The address of the English catalogue as it was built. */
  export const builtWords: string;
  /** What `fingerprint` makes of each catalogue that was built with every key. */
  export const completeCatalogues: string[];
  /** For the launch script only: its words, by language and key. */
  export const launchWords: Record<string, Record<string, string>>;
  /** The address of the page's `worker.ts`, if it has one. */
  /** The shapes that pins and icons refer to. */
  export const sprite: string;
  export const worker: string;
  /** The Workbench's worker for drawings, and its wasm. */
  export const importer: string;
  export const importerWasm: string;
  /** The address of `vision.ts`. */
  export const vision: string;
  /** The playtest kit: its script's address and, within that script, its wasm's address and its styles. */
  export const kit: string;
  export const kitWasm: string;
  export const kitStyles: string;
}

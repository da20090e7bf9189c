// Supplied by the build.
declare module "site:content" {
  /** The folder of this deployment's levels and art, relative to the page, ending in a slash. */
  export const folder: string;
  /** The catalogue, as JSON. */
  export const catalogue: string;
  /** The addresses of the page's wasm, and of its `worker.ts` if it has one. */
  export const wasm: string;
  export const worker: string;
  /** The parts of the game that load after the first move. The wasm is empty in a quick build. */
  export const laterWasm: string;
  export const laterStyles: string;
  /** The playtest kit: its script's address and, within that script, its wasm's address and its styles. */
  export const kit: string;
  export const kitWasm: string;
  export const kitStyles: string;
}

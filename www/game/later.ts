// Loads what the first move does not need: the second part of the wasm, and the menus' styles.
import { laterStyles, laterWasm } from "site:content";
import { request } from "../common/host";

let primary: WebAssembly.ModuleImports;

/** The second part imports everything it shares from the first. */
export function setPrimary(exports: unknown): void {
  primary = exports as WebAssembly.ModuleImports;
}

async function load(): Promise<void> {
  const [styles] = await Promise.all([
    request(laterStyles).then((response) => response.text()),
    // A quick build is not split.
    laterWasm &&
      request(laterWasm).then(async (response) => WebAssembly.instantiate(await response.arrayBuffer(), { primary })),
  ]);
  document.head.appendChild(document.createElement("style")).textContent = styles;
}

export function loadLater(done: (loaded: boolean) => void): void {
  void load()
    .then(
      () => true,
      () => false,
    )
    .then(done);
}

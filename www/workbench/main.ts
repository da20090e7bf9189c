import init, { start } from "bundle:workbench";
import { catalogue, folder } from "site:content";
import "../../crates/report/src/page/replay.js";
import { boot } from "../shell/boot";
import { Services } from "./services";

// Compiled once, for the page and its workers alike.
let compiled: WebAssembly.Module;

boot(
  async () => {
    compiled = await WebAssembly.compile(await (await window.launch.wasm).arrayBuffer());
    return init({ module_or_path: compiled });
  },
  () => start(folder, catalogue, new Services(compiled)),
);

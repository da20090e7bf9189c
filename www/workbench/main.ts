import init, { start } from "bundle:workbench";
import { lineup } from "site:content";
import "../../crates/report/src/page/replay.js";
import "../../crates/report/src/page/unfold.js";
import { boot } from "../shell/boot";
import { Workers } from "./workers";

/** Compiled once, for the page and its workers alike. */
async function load(): Promise<WebAssembly.Module> {
  const compiled = await WebAssembly.compile(await (await window.launch.wasm).arrayBuffer());
  await init({ module_or_path: compiled });
  return compiled;
}

boot(load(), (compiled) => start(lineup, new Workers(compiled)));

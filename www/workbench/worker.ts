// Takes the compiled module, then jobs.
import init, { work } from "bundle:workbench";
import { serve } from "./serve";

let ready: Promise<unknown>;

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") void serve(ready, (reply) => work(data, reply));
  else ready = init({ module_or_path: data });
};

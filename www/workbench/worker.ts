// Takes the compiled module, then jobs. Answers each job with its replies, then `true`; or `false` if it broke.
import init, { work } from "bundle:workbench";

let ready: Promise<unknown>;

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    ready = init({ module_or_path: data });
    return;
  }
  try {
    await ready;
    work(data, (reply) => postMessage(reply));
    postMessage(true);
  } catch {
    postMessage(false);
  }
};

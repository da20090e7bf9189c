// What crates/workbench/src/main.rs exports.
declare module "bundle:workbench" {
  const init: import("../shell/boot").Init;
  export default init;
  export function start(lineup: string, workers: import("./workers").Workers): void;
  export function work(job: string, reply: (message: string) => void): void;
}

// What crates/workbench/src/bin/importer.rs exports.
declare module "bundle:importer" {
  const init: import("../shell/boot").Init;
  export default init;
  export function work(job: string, reply: (message: string) => void): void;
}

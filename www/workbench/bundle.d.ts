// What src/bin/workbench.rs exports.
declare module "bundle:workbench" {
  const init: import("../shell/boot").Init;
  export default init;
  export function start(folder: string, catalogue: string, services: import("./services").Services): void;
  export function work(job: string, reply: (message: string) => void): void;
}

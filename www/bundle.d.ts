// What src/bin/game.rs exports.
declare module "bundle:game" {
  const init: import("./shared/boot").Init;
  export default init;
  export function start(folder: string, catalogue: string): void;
}

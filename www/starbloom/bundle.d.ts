// What src/bin/starbloom.rs exports.
declare module "bundle:starbloom" {
  const init: import("../shell/boot").Init;
  export default init;
  export function start(): void;
  export const snapshot: import("./starbloom").Starbloom["snapshot"];
  export const swap: import("./starbloom").Starbloom["swap"];
}

// What src/bin/game.rs exports.
declare module "bundle:game" {
  type Api = import("./static/pinbloom").Pinbloom;
  const init: import("./common/boot").Init;
  export default init;
  export function start(folder: string, catalogue: string): void;
  export function obey(order: string): void;
  export const Board: Api["Board"], snapshot: Api["snapshot"], apply: Api["apply"], undo: Api["undo"];
}

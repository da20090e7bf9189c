// What crates/game/src/main.rs exports.
declare module "bundle:game" {
  type Api = import("./static/pinbloom").Pinbloom;
  const init: import("./shell/boot").Init;
  export default init;
  export const Board: Api["Board"];
  export const Game: new (lineup: string) => Omit<Api, "Board">;
}

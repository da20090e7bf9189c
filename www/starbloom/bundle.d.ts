// What crates/starbloom/src/main.rs exports.
declare module "bundle:starbloom" {
  const init: import("../shell/boot").Init;
  export default init;
  export class Game {
    constructor();
    snapshot: import("./starbloom").Starbloom["snapshot"];
    swap: import("./starbloom").Starbloom["swap"];
  }
}

// What crates/playtest/src/main.rs exports.
declare module "bundle:playtest" {
  const init: import("../shell/boot").Init;
  export default init;
  export class Playtest {
    constructor(lineup: string, setup: string, obey: (order: string) => void);
    hear(cue: string): void;
  }
}

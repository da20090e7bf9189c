// What src/bin/playtest.rs exports.
declare module "bundle:playtest" {
  const init: import("../common/boot").Init;
  export default init;
  export class Playtest {
    constructor(catalogue: string, config: string);
    update(input: string, unix: number, ticks: number): string;
    deadline(): number | undefined;
  }
}

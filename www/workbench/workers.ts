// What crates/workbench/src/page/workers.rs is given.
import { Lane, type Listener } from "./lane";

/** One each for verdicts, ratings, searches and a study's proofs, so that a long job never delays a short one. */
const LANES = 4;

export class Workers {
  private readonly lanes: Lane[];

  constructor(module: WebAssembly.Module) {
    this.lanes = Array.from({ length: LANES }, () => new Lane(module));
  }

  run(lane: number, job: string, listener: Listener): void {
    this.lanes[lane].run(job, listener);
  }

  cancel(lane: number): void {
    this.lanes[lane].cancel();
  }
}

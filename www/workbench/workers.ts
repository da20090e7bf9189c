// What crates/workbench/src/page/workers.rs is given.
import { importer, worker } from "site:content";
import { Lane, type Listener } from "./lane";

/** One each for verdicts, ratings, searches and a study's proofs, so that a long job never delays a short one. The importer's follows. */
const LANES = 4;

export class Workers {
  private readonly lanes: Lane[];

  constructor(module: WebAssembly.Module) {
    this.lanes = [...Array.from({ length: LANES }, () => new Lane(worker, module)), new Lane(importer)];
  }

  run(lane: number, job: string, listener: Listener): void {
    this.lanes[lane].run(job, listener);
  }

  cancel(lane: number): void {
    this.lanes[lane].cancel();
  }
}

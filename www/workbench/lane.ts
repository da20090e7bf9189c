/** Hears each reply to a job, or `null` if the worker broke. */
export type Listener = (reply: string | null) => void;

/** Starting a worker costs more than most jobs do, so a cancelled job has this long to end by itself. */
const GRACE_MS = 150;

/** A worker that runs one job at a time. A new job cancels the last, whose replies are never heard. */
export class Lane {
  private worker?: Worker;
  private busy = false;
  private listener?: Listener;
  private next?: [string, Listener];
  private deadline?: number;

  /** With no module, the worker fetches its own, and is not started until it has a job. */
  constructor(
    private readonly address: string,
    private readonly module?: WebAssembly.Module,
  ) {
    if (module) this.worker = this.hire();
  }

  run(job: string, listener: Listener): void {
    this.cancel();
    this.next = [job, listener];
    if (!this.busy) this.startNext();
  }

  cancel(): void {
    this.listener = this.next = undefined;
    if (this.busy) this.deadline ??= window.setTimeout(() => this.dismiss(), GRACE_MS);
  }

  private hire(): Worker {
    const worker = new Worker(this.address, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<string | boolean>) => {
      if (typeof data === "string") this.listener?.(data);
      else if (data) this.startNext();
      else this.fail();
    };
    worker.onerror = () => this.fail();
    if (this.module) worker.postMessage(this.module);
    return worker;
  }

  private fail(): void {
    const listener = this.listener;
    this.dismiss();
    listener?.(null);
  }

  private dismiss(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.startNext();
  }

  private startNext(): void {
    clearTimeout(this.deadline);
    const [job, listener] = this.next ?? [];
    this.deadline = this.next = undefined;
    this.listener = listener;
    this.busy = job !== undefined;
    if (this.busy) (this.worker ??= this.hire()).postMessage(job);
  }
}

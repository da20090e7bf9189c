// What src/workbench/shell/services.rs imports.
import { Lane, type Listener } from "./lane";

/** Each file's name and bytes; the bytes are `null` if it could not be read. */
type Received = (files: [string, Uint8Array | null][]) => void;

/** One each for verdicts, ratings and searches, so that a long job never delays a short one. */
const LANES = 3;

export class Services {
  private readonly lanes: Lane[];
  private opener: Element | null = null;

  constructor(module: WebAssembly.Module) {
    this.lanes = Array.from({ length: LANES }, () => new Lane(module));
  }

  run(lane: number, job: string, listener: Listener): void {
    this.lanes[lane].run(job, listener);
  }

  cancel(lane: number): void {
    this.lanes[lane].cancel();
  }

  /** Reads one byte past the limit, which is enough to refuse a file as too large. */
  readFiles(files: FileList, limit: number, done: Received): void {
    const read = async (file: File): Promise<[string, Uint8Array | null]> => {
      try {
        return [file.name, new Uint8Array(await file.slice(0, limit + 1).arrayBuffer())];
      } catch {
        return [file.name, null];
      }
    };
    void Promise.all(Array.from(files, read)).then(done);
  }

  /** Makes a newly drawn dialog modal, and gives focus back once it has gone. */
  settleDialogs(): void {
    const dialog = document.querySelector("dialog");
    if (dialog && !dialog.matches(":modal")) {
      this.opener ??= document.activeElement;
      dialog.removeAttribute("open");
      dialog.showModal();
      // A phone's Back gesture closes a dialog without a key, and the tab must hear of it.
      dialog.onclose = () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    } else if (!dialog && this.opener) {
      if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
      this.opener = null;
    }
  }
}

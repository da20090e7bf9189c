// What crates/workbench/src/page/files.rs imports.

/** A file's name and bytes; the bytes are `null` if it could not be read. */
type Read = [string, Uint8Array | null];

/** Reads one byte past the limit, which is enough to refuse a file as too large. */
export function readFiles(files: FileList, limit: number, done: (files: Read[]) => void): void {
  const read = async (file: File): Promise<Read> => {
    try {
      return [file.name, new Uint8Array(await file.slice(0, limit + 1).arrayBuffer())];
    } catch {
      return [file.name, null];
    }
  };
  void Promise.all(Array.from(files, read)).then(done);
}

// Files coming into the page: the site's, and those that a player picks.
import { folder } from "site:content";
import { afterAnswer } from "./answer";

type Done<T> = (result: T | null) => void;

const FETCH_TIMEOUT_MS = 20_000;

/** Unlike `text()`, a FileReader obeys a byte order mark, as Windows' editors write for UTF-16. */
function decode(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsText(file, "utf-8");
  });
}

/** Rejects unless the file arrives in time with a good status. */
export async function request(url: string, cache: RequestCache = "default"): Promise<Response> {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  if (!response.ok) throw new Error(url);
  return response;
}

async function load(path: string, edited?: Promise<string>): Promise<Uint8Array | null> {
  try {
    if (path.startsWith("./")) return new TextEncoder().encode(await (edited ?? window.launch.speech.editedText(path)));
    return new Uint8Array(await (await request(folder + path)).arrayBuffer());
  } catch {
    return null;
  }
}

const early = new Map<string, Promise<Uint8Array | null>>();

/** Starts a download that the wasm, still on its way, is about to ask for. */
export function fetchEarly(path: string, underWay?: Promise<string>): void {
  early.set(path, load(path, underWay));
}

export function fetchBytes(path: string, done: Done<Uint8Array>): void {
  afterAnswer(() => {
    void (early.get(path) ?? load(path)).then(done);
    early.delete(path);
  });
}

export function pickText(accept: string, maxBytes: number, done: Done<string>): void {
  // iOS fires no change event on an input that is not in the document.
  document.getElementById("file-picker")?.remove();
  const input = Object.assign(document.createElement("input"), {
    id: "file-picker",
    type: "file",
    accept,
    hidden: true,
  });
  input.onchange = () => {
    const file = input.files?.[0];
    input.remove();
    if (file && file.size > maxBytes) done(null);
    else if (file) decode(file).then(done, () => done(null));
  };
  document.body.appendChild(input).click();
}

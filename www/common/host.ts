// What src/web/host.rs imports.
import morphdom from "morphdom";

export { applyUpdate } from "./offline";

type Delivery = "shared" | "copied" | "cancelled" | "failed";
type Done<T> = (result: T) => void;

const FETCH_TIMEOUT_MS = 20_000;

/** An element is left alone if the markup calls it `data-unchanged`, or gives it the `data-keep` it has. */
function differs(from: HTMLElement, to: HTMLElement): boolean {
  if (to.hasAttribute("data-unchanged")) return false;
  if (from.hasAttribute("data-keep")) return from.dataset.keep !== to.dataset.keep;
  // What a field holds is not in its attributes.
  return !from.isEqualNode(to) || from.matches("input, textarea, select");
}

export function patch(element: Element, html: string): void {
  const wanted = element.cloneNode(false) as Element;
  wanted.innerHTML = html;
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: differs });
}

function deliverBytes(source: Promise<ArrayBuffer>, done: Done<Uint8Array | null>): void {
  void source
    .then(
      (buffer) => new Uint8Array(buffer),
      () => null,
    )
    .then(done);
}

/** Fetches a file of the site, and rejects unless it arrives in time with a good status. */
export async function request(url: string): Promise<Response> {
  // Files beside the page are edited in place, so a stored copy is checked with the host first.
  const cache = url.startsWith("./") ? "no-cache" : "default";
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  if (!response.ok) throw new Error(url);
  return response;
}

const early = new Map<string, Promise<Response>>();

/** Starts a download that the wasm, still on its way, is about to ask for. */
export function fetchEarly(url: string): void {
  const response = request(url);
  early.set(url, response);
  // Whoever asks for it hears of a failure.
  response.catch(() => undefined);
}

export function fetchBytes(url: string, done: Done<Uint8Array | null>): void {
  const response = early.get(url) ?? request(url);
  early.delete(url);
  deliverBytes(
    response.then((reply) => reply.arrayBuffer()),
    done,
  );
}

export function pickFile(accept: string, done: Done<Uint8Array | null>): void {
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
    if (file) deliverBytes(file.arrayBuffer(), done);
    input.remove();
  };
  // The page is still inside its own click handler, which cannot be entered twice.
  input.onclick = (event) => event.stopPropagation();
  document.body.appendChild(input).click();
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const canVibrate = (): boolean => "vibrate" in navigator;
export const canShare = (): boolean => "share" in navigator;

/** The browsers inside chat and social apps, which may forget saves when closed. */
export const isInApp = (): boolean =>
  /FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat|; wv\)/.test(navigator.userAgent);

async function copied(text: string): Promise<Delivery> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

async function shared(text: string): Promise<Delivery> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : copied(text);
  }
}

export function copyText(text: string, done: Done<Delivery>): void {
  void copied(text).then(done);
}

export function shareText(text: string, done: Done<Delivery>): void {
  void shared(text).then(done);
}

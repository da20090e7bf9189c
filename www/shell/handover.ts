// Gets text out of the page, by the best way that this browser has. Each must be called within a tap.

/** `Handover` in crates/shell/src/effect.rs. */
type Handover = "shared" | "copied" | "downloaded" | "cancelled" | "failed";
type Done = (handover: Handover) => void;

export const canShare = (): boolean => "share" in navigator;

/** The browsers inside chat and social apps, which may forget saves when closed. */
export const isInApp = (): boolean =>
  /FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat|; wv\)/.test(navigator.userAgent);

async function copied(text: string): Promise<Handover> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** Nothing if the browser cannot share this. */
async function shared(data: ShareData): Promise<Handover | undefined> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : undefined;
  }
}

export function copy(text: string, done: Done): void {
  void copied(text).then(done);
}

export function share(text: string, done: Done): void {
  void shared({ text }).then(async (handover) => done(handover ?? (await copied(text))));
}

export function download(name: string, type: string, text: string, done: Done): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  done("downloaded");
}

export async function send(name: string, text: string, done: Done): Promise<void> {
  const files = [new File([text], name, { type: "text/plain" })];
  const handover = navigator.canShare?.({ files }) && (await shared({ files }));
  if (handover) done(handover);
  // A chat app's own browser ignores a download without a word.
  else if (isInApp()) copy(text, done);
  else download(name, "text/plain", text, done);
}

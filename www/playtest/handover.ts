// Gets a tester's results out of the page, by the best way that this browser has.
import { copyText, download, isInApp } from "../common/host";

type Handover = "shared" | "downloaded" | "copied" | "cancelled" | "failed";

export const copy = (text: string): Promise<Handover> => new Promise((done) => copyText(text, done));

/** Must be called within a tap: sharing and copying both need one. */
export async function handOver(name: string, text: string): Promise<Handover> {
  const files = [new File([text], name, { type: "text/plain" })];
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    }
  }
  // A chat app's own browser ignores a download without a word.
  if (isInApp()) return copy(text);
  download(name, "text/plain", text);
  return "downloaded";
}

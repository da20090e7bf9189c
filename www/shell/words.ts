// Fetches the catalogue, which a site's owner may reword without rebuilding.
import { builtWords, builtWordsFingerprint } from "site:content";
import { editedText, request } from "./files";
import { fingerprint } from "./fingerprint";

/** How long a page that is otherwise ready waits on a slow network, before it uses the words it was built with. */
const PATIENCE_MS = 1500;

/**
 * The catalogues to learn, each over the last. The build's own copy is fetched only when the site's is
 * not the same, and so may lack a key.
 */
export async function fetchWords(root: string, ready: Promise<unknown>): Promise<string[]> {
  const patience = ready.then(() => new Promise<string>((giveUp) => setTimeout(giveUp, PATIENCE_MS, "{}")));
  const edited = await Promise.race([editedText(`${root}locales/en.json`).catch(() => "{}"), patience]);
  if (fingerprint(edited) === builtWordsFingerprint) return [edited];
  return [await (await request(builtWords)).text(), edited];
}

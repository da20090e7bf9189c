// Hands the language that speech.js has fetched to the page's apps, and changes it. The game and the kit each
// bundle this, so all its state is in `launch.speech`.
import { builtWords, completeCatalogues } from "site:content";
import { request } from "./files";
import { fingerprint } from "./fingerprint";
import type { Catalogue, Words } from "./speech";

/** How long an English page that is otherwise ready waits on a slow network, before it uses the words it was built with. */
const PATIENCE_MS = 1500;

const pairs = (words: Words): string =>
  Object.entries(words)
    .flat()
    .map((text) => text.replaceAll("\0", ""))
    .join("\0");

/** The language's tag, its catalogue, or English for what that lacks. */
export const words = (part: number): string => window.launch.speech.parts[part];

/** The service worker comes too late to see a first visit's files, and only the language in use is to be kept. */
async function keep(path: string, text: string | Promise<string>): Promise<void> {
  const root = new URL(window.launch.speech.root ?? "", location.href);
  await (await caches.open(`pinbloom-runtime-${root}`)).put(new URL(path, root), new Response(await text));
}

/** The build's own English is fetched only if the catalogue is not as it was built, and so may lack a key. */
async function adopt(catalogue: Catalogue | undefined): Promise<void> {
  const { speech } = window.launch;
  const { language = "en", words = {}, text = "" } = catalogue ?? {};
  const english = completeCatalogues.includes(fingerprint(text))
    ? {}
    : speech.read(await (await request(builtWords)).text());
  speech.parts = [language, pairs(words), pairs(english)];
  speech.show(language, { ...english, ...words });
  if (text) void Promise.allSettled([keep(`locales/${language}.json`, text), keep("config.json", speech.config)]);
}

/** No other language gives way to English for being slow, since its reader may not understand that. */
export async function fetchWords(ready: Promise<unknown>): Promise<void> {
  const { speech } = window.launch;
  const patience = ready.then(
    () => new Promise<undefined>((giveUp) => speech.choose() === "en" && setTimeout(giveUp, PATIENCE_MS)),
  );
  await adopt(await Promise.race([speech.first, patience]));
}

/** Resolves to whether it worked. If not, the words stay as they were. The apps hear of it either way. */
export async function switchLanguage(tag: string): Promise<boolean> {
  const { speech } = window.launch;
  const language = (speech.asked = speech.choose(tag));
  try {
    const catalogue = language === speech.language ? undefined : await speech.load(language);
    // A later choice may have overtaken this one.
    if (catalogue && speech.asked === language) await adopt(catalogue);
    return true;
  } catch (error) {
    console.warn(`The catalogue for ${language} cannot be read: ${error}`);
    return false;
  } finally {
    dispatchEvent(new Event("words"));
  }
}

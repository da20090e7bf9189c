// What crates/starbloom/src/page/mod.rs imports: the way back to an entry, so that no copy of it piles up.

/** As much of the Navigation API as is needed. Unlike a page's memory, it outlasts a reload. */
interface Entries {
  currentEntry: { index: number } | null;
  entries(): { url: string | null; sameDocument: boolean }[];
}

/** Steps back if the previous entry has this address. A browser that lists no entries goes by `cameFromThere`. */
export function stepBackTo(address: string, cameFromThere: boolean): void {
  const list: Entries | undefined = Reflect.get(window, "navigation");
  const previous = list?.currentEntry && list.entries()[list.currentEntry.index - 1];
  const isThere = previous?.sameDocument && previous.url?.endsWith(address);
  if (list?.currentEntry ? isThere : cameFromThere) history.back();
}

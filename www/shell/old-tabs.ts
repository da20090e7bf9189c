// The service worker's record of which deployment each tab opened with. It is kept in a cache,
// because a worker is stopped, and loses its memory, whenever it is idle.

const CURRENT = "current";

export class OldTabs {
  constructor(private readonly cacheName: string) {}

  /** Ties the open tabs to the deployment that is ending, and notes the new one's cache key for each address. */
  async succeed(tabs: string[], cacheKeys: Map<string, string>): Promise<void> {
    const notes = await caches.open(this.cacheName);
    const ending = await notes.match(CURRENT);
    for (const tab of tabs) {
      if (ending && !(await notes.match(`?tab=${tab}`))) await notes.put(`?tab=${tab}`, ending.clone());
    }
    await notes.put(CURRENT, new Response(JSON.stringify(Object.fromEntries(cacheKeys))));
  }

  /** Where an old tab's own copy of a file is. A reload is a new tab. */
  async cacheKeyFor({ clientId, request }: { clientId?: string; request?: Request }): Promise<string | undefined> {
    if (!request || request.mode === "navigate") return undefined;
    const note = await caches.match(`?tab=${clientId}`, { cacheName: this.cacheName });
    return ((await note?.json()) as Record<string, string> | undefined)?.[request.url];
  }

  /** Returns whether any old tab is still open. */
  async forgetClosed(tabs: string[]): Promise<boolean> {
    const notes = await caches.open(this.cacheName);
    let anyOpen = false;
    for (const note of await notes.keys()) {
      const tab = new URL(note.url).searchParams.get("tab");
      if (tab && tabs.includes(tab)) anyOpen = true;
      else if (tab) await notes.delete(note);
    }
    return anyOpen;
  }
}

// Each page gets its own copy, with its own files. Installing is all or nothing, so a deployment that
// lacks a file never replaces a working one.
import { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";
import { OldTabs } from "./old-tabs";

declare const PRECACHE: PrecacheEntry[];
/** The hashed name of the page's script. */
declare const MAIN: string;

// The project's types are a window's, so what a worker adds is spelled out.
type WorkerEvent = Event & { data?: unknown; waitUntil(work: Promise<unknown>): void };
declare const self: {
  addEventListener(kind: "install" | "message", listener: (event: WorkerEvent) => void): void;
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string }[]> };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
};

const openTabs = async (includeUncontrolled = false): Promise<string[]> =>
  (await self.clients.matchAll({ includeUncontrolled })).map((client) => client.id);

/** The page has no integrity hash, and a host's cache may still hold the previous deployment's. */
async function refuseStalePage({ request, response }: { request: Request; response: Response }): Promise<Response> {
  if (request.url.endsWith("/index.html") && !(await response.clone().text()).includes(MAIN)) {
    throw new Error("index.html belongs to another deployment");
  }
  return response;
}

setCacheNameDetails({ prefix: "pinbloom" });
const precache = new PrecacheController({ plugins: [{ fetchDidSucceed: refuseStalePage }] });
precache.addToCacheList(PRECACHE);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

// A site's owner edits these without rebuilding, so they are fresh when online and kept for when not.
// words.ts puts those of a first visit in the same cache.
const editable = new NetworkFirst({
  cacheName: `pinbloom-runtime-${self.registration.scope}`,
  networkTimeoutSeconds: 3,
});
const isEditable = (url: URL): boolean => /\/(config|(studies|locales)\/[^/]+)\.json$/.test(url.pathname);
registerRoute(({ url }) => isEditable(url) && url.href.startsWith(self.registration.scope), editable);
// Starbloom reads the catalogue beside the game, and keeps only its own files. An empty one rewords nothing.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && isEditable(url),
  ({ request }) => fetch(request).catch(async () => (await caches.match(request)) ?? new Response("{}")),
);

// A tab in the middle of a board goes on with its own deployment's files, which the host no longer has.
const oldTabs = new OldTabs(`${cacheNames.precache}tabs`);
precache.strategy.plugins.push({
  cacheKeyWillBeUsed: async ({ request, event }) => (await oldTabs.cacheKeyFor(event)) ?? request,
});
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && /-[0-9a-f]{10}[./]/.test(url.pathname),
  async ({ request }) => (await caches.match(request, { cacheName: cacheNames.precache })) ?? fetch(request),
);

/** Drops other deployments' files once no tab runs them, and no newer worker is gathering its own. */
async function tidy(event: WorkerEvent): Promise<void> {
  const inUse = await oldTabs.forgetClosed(await openTabs());
  if (!inUse && !self.registration.installing && !self.registration.waiting) await precache.activate(event);
}

async function install(event: WorkerEvent): Promise<void> {
  // Taking over at once disturbs no tab, and leaves each free to reload the moment its board ends.
  await Promise.all([precache.install(event), self.skipWaiting()]);
  // A worker whose activation is cut short still takes over, but one whose installation is does not.
  await oldTabs.succeed(await openTabs(true), precache.getURLsToCacheKeys());
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));

self.addEventListener("message", (event) => {
  if (event.data === "tidy") event.waitUntil(tidy(event));
});

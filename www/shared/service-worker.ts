// Each page gets its own copy, with its own files. Installing is all or nothing, so a deployment that
// lacks a file never replaces a working one.
import { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";

declare const PRECACHE: PrecacheEntry[];
declare const EDITABLE: string[];
declare const self: EventTarget & { skipWaiting(): Promise<void> };

setCacheNameDetails({ prefix: "pinbloom" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A site's owner edits these without rebuilding, so they are fresh when online and kept for when not.
const editable = new NetworkFirst({ networkTimeoutSeconds: 3 });
registerRoute(({ url, sameOrigin }) => sameOrigin && /\/(config|studies\/[^/]+)\.json$/.test(url.pathname), editable);

self.addEventListener("install", (event) => {
  const warm = caches
    .open(cacheNames.runtime)
    .then((cache) => Promise.allSettled(EDITABLE.map((url) => cache.add(url))));
  (event as Event & { waitUntil(work: Promise<unknown>): void }).waitUntil(warm);
});

self.addEventListener("message", (event) => {
  if ((event as MessageEvent).data === "take-over") void self.skipWaiting();
});

// Keeps one whole release in a cache and serves the page from it.
//
// Each visit also asks the server for build/release.json, which lists every file with its hash.
// A changed release is copied into a new cache for the next visit. That cache counts only once it
// is complete, so old and new files never mix. In a checkout the page's own files have no hash and
// are compared instead, and the visit waits for that, so that one reload shows an edit.
"use strict";

const SCOPE = self.registration.scope;
const PREFIX = `minesweeper ${SCOPE} `;
const RELEASE = "build/release.json";
const HEAD_START_MS = 200; // For the page, before an update competes with it.
const PATIENCE_MS = 2000;
// For a script whose address names its version: the browser may then keep it in memory.
const IMMUTABLE = {
  headers: { "Content-Type": "text/javascript", "Cache-Control": "max-age=31536000, immutable" },
};

self.addEventListener("install", (event) => event.waitUntil(update().then(() => skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event));
});

// The cache that each page was loaded from, so that an update cannot change it halfway.
const cacheOfPage = new Map();

async function respond(event) {
  const path = event.request.url.split(/[?#]/)[0];
  const isPage = event.request.mode === "navigate" && [SCOPE, `${SCOPE}index.html`].includes(path);
  if (isPage) {
    cacheOfPage.set(event.resultingClientId, await cacheForVisit(event));
  }
  const page = isPage ? event.resultingClientId : event.clientId;
  const cacheName = cacheOfPage.get(page) ?? (await newestCache());
  const cached = cacheName && (await caches.match(isPage ? "index.html" : path, { cacheName }));
  if (!cached) return fetch(event.request);
  const isVersioned = /\/brython\.js$|\/start\.js\?/.test(event.request.url);
  return isVersioned ? new Response(cached.body, IMMUTABLE) : cached;
}

async function cacheForVisit(event) {
  const cacheName = await newestCache();
  const release = cacheName && (await (await caches.match(RELEASE, { cacheName })).json());
  const inCheckout = release && Object.values(release.files).includes("");
  const updated = pause(inCheckout ? 0 : HEAD_START_MS).then(update);
  const tried = updated.catch(() => {}); // Offline, or half deployed: keep what we have.
  event.waitUntil(tried);
  if (!inCheckout) return cacheName;
  await Promise.race([tried, pause(PATIENCE_MS)]);
  return newestCache();
}

function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

async function newestCache() {
  for (const cacheName of await ownCaches()) {
    if (await caches.match(RELEASE, { cacheName })) return cacheName;
  }
  return undefined;
}

async function update() {
  const release = await download(RELEASE);
  const files = Object.entries((await release.clone().json()).files);
  const unhashed = files.filter(([, hash]) => !hash).map(([path]) => path);
  const fresh = new Map([[RELEASE, release]]);
  await Promise.all(unhashed.map(async (path) => fresh.set(path, await download(path))));
  const current = await newestCache();
  if (current && (await holdsAll(current, fresh))) return;

  await Promise.all(
    files.map(async ([path, hash]) => hash && fresh.set(path, await download(path, hash))),
  );
  const stale = (await ownCaches()).filter((name) => name !== current);
  const cache = await caches.open(PREFIX + crypto.randomUUID());
  const put = (path) => cache.put(path, unredirected(fresh.get(path)));
  await Promise.all(files.map(([path]) => put(path)));
  await put(RELEASE); // Last, because it marks the cache as complete.
  await Promise.all(stale.map((name) => caches.delete(name)));
}

// A page cannot be served from a redirected response, but it can from a copy.
function unredirected(response) {
  return response.redirected ? new Response(response.body, response) : response;
}

async function holdsAll(cacheName, responses) {
  for (const [path, response] of responses) {
    const cached = await caches.match(path, { cacheName });
    if ((await cached?.text()) !== (await response.clone().text())) return false;
  }
  return true;
}

// A file with a hash may come from the browser's own cache, if it matches.
async function download(path, integrity) {
  const response = await (integrity
    ? fetch(path, { integrity, cache: "force-cache" }).catch(() =>
        fetch(path, { integrity, cache: "reload" }),
      )
    : fetch(path, { cache: "no-store" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

// A service worker that keeps this site for when there is no network. Publishing puts EDITION and FILES above this line.
/* global EDITION, FILES */
const SCOPE = self.registration.scope;
const CACHE = `sixside ${SCOPE} ${EDITION}`;
const PAGE = `${SCOPE}index.html`;
const PATIENCE_MS = 4000;
const addresses = new Set(FILES.map((name) => SCOPE + name));

async function keep() {
  // A browser may hold an older page, which would name files that have gone.
  const requests = [...addresses].map((address) => new Request(address, { cache: address.includes(EDITION) ? "default" : "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

/** A tab that is still open may want the edition before this one. Other sites on this host have caches too. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`sixside ${SCOPE} `) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache" });
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const found = await Promise.race([fresh.catch(() => null), slow]);
  // A browser refuses a page that came by a redirect, and some hosts send index.html on to its folder.
  const { body, headers } = found?.ok ? found : kept;
  return new Response(body, { headers });
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(tidy()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (address === SCOPE || address === PAGE) event.respondWith(page(request));
  else if (addresses.has(address) || address.startsWith(`${SCOPE}sixside-`)) event.respondWith(caches.match(address).then((kept) => kept ?? fetch(request)));
});

// The site's service worker. A version is cached whole or not at all, and a new one takes over only
// when no page of the old one is open, so no game has its engine changed under it.

// scripts/assemble-page.py fills in a hash of the site.
const CACHE = `gavel ${self.registration.scope} @VERSION@`;
const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const PAGES = ["", "index.html", "gavel.html"].map((name) => self.registration.scope + name);

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
}

async function dropOlder() {
  const ours = (await caches.keys()).filter((name) =>
    name.includes(` ${self.registration.scope} `),
  );
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const cache = await caches.open(CACHE);
  return (await cache.match(PAGES.includes(address) ? "./" : address)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

// The service worker. It keeps the page's small files, so that it opens offline. The page keeps the packs itself.

/** Filled in by the build. The names of all but the pages change with their contents. */
declare const SHELL: { version: string; paths: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** A connection that takes longer over a page is as good as none. */
const PAGE_TIMEOUT_MS = 3000;
const prefix = `maxtile shell ${new URL(".", location.href).pathname} `;
const cacheName = prefix + SHELL.version;
const on = (type: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(type, listener as EventListener);

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(SHELL.paths.map((path) => new Request(path, { cache: "no-cache" })));
  await (self as unknown as { skipWaiting(): Promise<void> }).skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  await (self as unknown as { clients: { claim(): Promise<void> } }).clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const cached = await caches.match(request.url.replace(/(index\.html)?([?#].*)?$/, ""), {
    cacheName,
    ignoreVary: true,
  });
  if (!cached) return fetch(request);
  if (request.mode !== "navigate") return cached;
  // The host may have a newer page.
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, cached));
  return Promise.race([
    late,
    fetch(request).then(
      (fresh) => (fresh.status < 500 ? fresh : cached),
      () => cached,
    ),
  ]);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("fetch", (event) => event.request.url.includes("/packs/") || event.respondWith(respond(event.request)));

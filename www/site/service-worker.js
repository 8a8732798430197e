// dist/sw.js: keeps a whole release, so that the game plays with no network after one visit.
//
// An open page is never reloaded and keeps its own release, whose files stay stored beside the new ones.
// The safe moment for an update is the next time that the page opens: it asks the network first.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The origin's caches are shared with the club's site, and with any other copy of the game on it.
const FAMILY = `marabunta ${scope} `;
const STORE = FAMILY + RELEASE;
const OLD_RELEASES_KEPT = 2;
// How long a poor connection may hold up a game that is already on the device.
const PATIENCE_MS = 2500;

/** Fails on a half-finished upload, so that the old release stays and the browser tries again later. @param {string} file */
async function download(file) {
  const response = await fetch(scope + file, { cache: file.includes("/") ? "default" : "reload" });
  const body = await response.blob();
  const right = file.endsWith(".html") ? (await body.text()).includes(RELEASE) : !body.type.startsWith("text/html");
  if (!response.ok || !right) throw new Error(`${file} of release ${RELEASE} is not on the server`);
  // A new Response, since a page cannot be opened from one that was redirected.
  return new Response(body, { headers: response.headers });
}

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(STORE);
  await Promise.all(FILES.map((file, index) => cache.put(scope + file, responses[index])));
  await worker.skipWaiting();
}

async function activate() {
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== STORE);
  await Promise.all(oldestFirst.slice(0, -OLD_RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** For the files whose names outlive a release. @param {Request} request @param {string} file */
async function newestOrStored(request, file) {
  const stored = await caches.match(scope + file, { cacheName: STORE, ignoreVary: true });
  const newest = fetch(request, { cache: "no-cache" });
  if (!stored) return newest;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([
    newest.then((response) => (response.status < 400 ? response : stored)).catch(() => stored),
    late,
  ]);
}

/** For a release's folder, whose files never change. @param {Request} request */
async function storedOrFetched(request) {
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (/^[0-9a-f]{12}\//.test(file)) event.respondWith(storedOrFetched(request));
  else if (FILES.includes(file)) event.respondWith(newestOrStored(request, file));
});

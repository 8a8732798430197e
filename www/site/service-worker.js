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
  const isPage = file.endsWith(".html");
  const text = await (isPage ? body : body.slice(0, 500)).text();
  // A host may answer for a missing file with a page, or call any file that it does not know HTML. So the content decides.
  const right = isPage ? text.includes(RELEASE) : !/^\s*<(?!svg)/.test(text);
  if (!response.ok || !right) throw new Error(`${file} of release ${RELEASE} is not on the server`);
  // A new Response, since a page cannot be opened from one that was redirected.
  return new Response(body, { headers: response.headers });
}

async function store() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(STORE);
  await Promise.all(FILES.map((file, index) => cache.put(scope + file, responses[index])));
}

/** Another service worker on the site may clear every cache, ours included. */
async function storeAgainIfLost() {
  const kept = (await caches.has(STORE)) ? await (await caches.open(STORE)).keys() : [];
  if (kept.length < FILES.length) await store();
}

async function activate() {
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== STORE);
  await Promise.all(oldestFirst.slice(0, -OLD_RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newer releases that were found whole on the server. @type {Set<string>} */
const whole = new Set();

/** Whether a page or the loader can run. Early in an upload, they name a release whose folder is not there yet. @param {Response} response */
async function isUsable(response) {
  if (response.status >= 400) return false;
  const [release] = /\b[0-9a-f]{12}\b/.exec(await response.clone().text()) ?? [RELEASE];
  if (release === RELEASE || whole.has(release)) return true;
  // Its own service worker lists its files. Installing that now would change workers under a loading page, which can hang both.
  const listing = await (await fetch(`${scope}sw.js`, { cache: "no-cache" })).text();
  const files = listing.match(new RegExp(`${release}/[\\w.-]+`, "g")) ?? [];
  await Promise.all(files.map(download));
  if (files.length) whole.add(release);
  return whole.has(release);
}

/** For the files whose names outlive a release. @param {Request} request @param {string} file */
async function newestOrStored(request, file) {
  const stored = await caches.match(scope + file, { cacheName: STORE, ignoreVary: true });
  // Our page asks for its loader by release, and this is that very one.
  if (stored && request.url.includes(`?page=${RELEASE}.`)) return stored;
  const newest = fetch(request, { cache: "no-cache" });
  if (!stored) return newest;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([
    newest.then(async (response) => ((await isUsable(response)) ? response : stored)).catch(() => stored),
    late,
  ]);
}

/** For a release's folder, whose files never change. @param {Request} request */
async function storedOrFetched(request) {
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// Our page sends a message on each visit, once its game is ready.
worker.addEventListener("message", (event) => event.waitUntil(storeAgainIfLost()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (/^[0-9a-f]{12}\//.test(file)) event.respondWith(storedOrFetched(request));
  else if (FILES.includes(file)) event.respondWith(newestOrStored(request, file));
});

// dist/sw.js: keeps a whole release, so that the game plays with no network after one visit.
//
// An open page is never reloaded and keeps its own release, whose files stay stored beside the new ones.
// The safe moment for an update is the next time that the page opens: it asks the network first.
//
// A new worker stores its release, and then waits until every page has closed. It must not call `skipWaiting`: if a
// page fetches anything during that hand-over, Chromium gives it up. So whichever worker is active serves the newest store.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The origin's caches are shared with the club's site, and with any other copy of the game on it.
const FAMILY = `marabunta ${scope} `;
const STORE = FAMILY + RELEASE;
/** The club's map, sheet or match that the page's address names. */
const CLUB_FILES = `marabunta files ${scope}`;
const RELEASES_KEPT = 3;
/** It is stored last, so a store that has it is whole. */
const PAGE = "index.html";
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

/** The names of the stores, newest first. */
const stores = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY)).reverse();

/** @param {string} cacheName @param {string} address */
const storedIn = (cacheName, address) => caches.match(address, { cacheName, ignoreVary: true });

async function store() {
  const responses = new Map(
    await Promise.all(FILES.map(async (file) => /** @type {const} */ ([file, await download(file)]))),
  );
  // A site that goes back to an earlier release makes that one the newest.
  await caches.delete(STORE);
  const cache = await caches.open(STORE);
  const put = (/** @type {string} */ file) => cache.put(scope + file, /** @type {Response} */ (responses.get(file)));
  await Promise.all(FILES.filter((file) => file !== PAGE).map(put));
  await put(PAGE);
  await Promise.all((await stores()).slice(RELEASES_KEPT).map((name) => caches.delete(name)));
}

/** @param {string[]} clubFiles */
async function noteVisit(clubFiles) {
  await Promise.allSettled(clubFiles.map(async (address) => (await caches.open(CLUB_FILES)).add(address)));
  // Another service worker on the site may clear every cache, ours included.
  if (!(await storedIn(STORE, scope + PAGE))) await store();
}

/** A file of the newest release that is stored whole. @param {string} file */
async function newestStored(file) {
  for (const name of await stores()) if (await storedIn(name, scope + PAGE)) return storedIn(name, scope + file);
}

/** The newer releases that were found whole on the server. @type {Set<string>} */
const whole = new Set();

/** Whether a page or the loader can run. Early in an upload, they name a release whose folder is not there yet. @param {Response} response */
async function isUsable(response) {
  if (response.status >= 400) return false;
  const [release] = /\b[0-9a-f]{12}\b/.exec(await response.clone().text()) ?? [RELEASE];
  if (release === RELEASE || whole.has(release) || (await storedIn(FAMILY + release, scope + PAGE))) return true;
  // Its own service worker lists its files.
  const listing = await (await fetch(`${scope}sw.js`, { cache: "no-cache" })).text();
  const files = listing.match(new RegExp(`${release}/[\\w.-]+`, "g")) ?? [];
  await Promise.all(files.map(download));
  if (files.length) whole.add(release);
  return whole.has(release);
}

/**
 * The network's answer, or the stored one if that fails, is late or is not `good`.
 * @param {Request} request @param {Response | undefined} stored @param {(response: Response) => Promise<boolean>} good
 */
function fetchedOr(request, stored, good) {
  const fetched = fetch(request, { cache: "no-cache" });
  if (!stored) return fetched;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  const checked = fetched.then(async (response) => ((await good(response)) ? response : stored));
  return Promise.race([checked.catch(() => stored), late]);
}

/** For the files whose names outlive a release. @param {Request} request @param {string} file */
async function topFile(request, file) {
  // Our page asks for its loader by release.
  const [, release] = /\?page=([0-9a-f]+)\./.exec(request.url) ?? [];
  const own = release && (await storedIn(FAMILY + release, scope + file));
  return own || fetchedOr(request, await newestStored(file), isUsable);
}

/** @param {Request} request */
const clubFile = async (request) =>
  fetchedOr(request, await storedIn(CLUB_FILES, request.url), async ({ status }) => status < 500);

/** For a release's folder, whose files never change. @param {Request} request */
async function storedOrFetched(request) {
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// Our page sends a message on each visit, once its game is ready.
worker.addEventListener("message", (event) => event.waitUntil(noteVisit(event.data.clubFiles ?? [])));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.matchAll({ type: "window" }).then(([page]) => page?.focus()));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(`${location.origin}/`)) return;
  const file = request.url.startsWith(scope) ? request.url.slice(scope.length).split(/[?#]/)[0] || PAGE : "";
  if (/^[0-9a-f]{12}\//.test(file)) event.respondWith(storedOrFetched(request));
  else if (FILES.includes(file)) event.respondWith(topFile(request, file));
  else if (request.destination === "") event.respondWith(clubFile(request));
});

// A club's site with dist/ uploaded to it, and a visitor. The tests of one process share one Chromium.
import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { launchChromium, watchErrors } from "../../browser/support/browsers.js";
import { DIST, release, serve } from "../../browser/support/server.js";
import { scratch } from "./outside.js";

export { DIST };
export const RELEASE = release();
export const SCRIPT = '<script type="module" src="/marabunta/marabunta.js"></script>';
export const GAME = "<marabunta-game></marabunta-game>";

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Games club</title></head><body>${body}</body></html>`;

const usedPorts = new Set();

/** A server that lasts as long as the test, at an origin for which no browser has stored anything. */
export async function serveFor(t, options) {
  const server = await serve(options);
  t.after(server.close);
  if (usedPorts.has(server.port)) return serveFor(t, options);
  usedPorts.add(server.port);
  return server;
}

/** A site with `body` as its front page and dist/ at /marabunta/. Storing a release is costly, so only an `offline` one does. */
export function clubSite(t, body = SCRIPT + GAME, { routes, offline, ...options } = {}) {
  const own = { "/": hostPage(body), ...(!offline && { "/marabunta/sw.js": "" }) };
  return serveFor(t, { root: DIST, base: "/marabunta/", routes: { ...own, ...routes }, ...options });
}

const browsers = {};
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/** A test that takes screenshots asks for `pixels`. */
async function newTab({ pixels = false, ...options } = {}) {
  const browser = await (browsers[pixels] ??= launchChromium({ pixels }));
  const context = await browser.newContext({
    viewport: { width: 1024, height: 768 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  return { context, page, errors: watchErrors(page) };
}

/** A new tab costs as much as the rest of a usual test, so one is handed on. */
let spare;

/** For a test that changes its tab, or needs one that has never seen its site. */
export const OWN_TAB = {};

/** A visitor's tab, a new one if it has `options`. `errors` gathers uncaught errors, failed loads and policy violations. */
export async function visitor(t, options) {
  const tab = (!options && spare) || (await newTab(options));
  if (tab === spare) spare = undefined;
  tab.errors.length = 0;
  t.after(async () => {
    if (options || spare) return tab.context.close();
    await tab.page.goto("about:blank");
    spare = tab;
  });
  return tab;
}

export async function visit(t, url, options) {
  const tab = await visitor(t, options);
  await tab.page.goto(url);
  return tab;
}

/** dist/ as a later build would make it: the same layout, with its folder under another name. */
export async function laterRelease(t, release = "0123456789ab") {
  const root = await scratch(t);
  await cp(DIST, root, { recursive: true });
  await rename(join(root, RELEASE), join(root, release));
  for (const name of readdirSync(root).filter((each) => each !== release)) {
    await writeFile(join(root, name), (await readFile(join(root, name), "utf8")).replaceAll(RELEASE, release));
  }
  return { root, release };
}

/** The release folders that a page has loaded from. */
export const releasesLoaded = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance.getEntriesByType("resource").flatMap(({ name }) => /\/([0-9a-f]{12})\//.exec(name)?.[1] ?? []),
    ),
  ]);

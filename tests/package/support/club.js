// A club's site with dist/ uploaded to it, and a visitor. Each test file shares one Chromium.
import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { launchChromium, watchErrors } from "../../browser/support/browsers.js";
import { CHECKOUT, serve } from "../../browser/support/server.js";
import { scratch } from "./outside.js";

export const DIST = join(CHECKOUT, "dist");
export const RELEASE = readdirSync(DIST).find((name) => !name.includes("."));
export const SCRIPT = '<script type="module" src="/marabunta/marabunta.js"></script>';
export const GAME = "<marabunta-game></marabunta-game>";

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Games club</title></head><body>${body}</body></html>`;

/** A server that lasts as long as the test. */
export async function serveFor(t, options) {
  const server = await serve(options);
  t.after(server.close);
  return server;
}

/** A site with `body` as its front page and dist/ at /marabunta/. */
export function clubSite(t, body = SCRIPT + GAME, { routes, ...options } = {}) {
  return serveFor(t, { root: DIST, base: "/marabunta/", routes: { "/": hostPage(body), ...routes }, ...options });
}

let browser;
after(async () => (await browser)?.close());

/** A new visitor's tab. `errors` gathers uncaught errors, failed loads and policy violations. */
export async function visitor(t, options) {
  browser ??= launchChromium();
  const context = await (
    await browser
  ).newContext({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce", ...options });
  t.after(() => context.close());
  const page = await context.newPage();
  return { context, page, errors: watchErrors(page) };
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

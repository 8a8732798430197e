// Our own page installs, plays with no network, and takes a new release only when it is opened again.
import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../../browser/support/browsers.js";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { clubSite, GAME, laterRelease, RELEASE, releasesLoaded, SCRIPT, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, TAPPED, tapsACell } from "../support/game.js";
import { openEditor, openRules } from "../support/screens.js";

const stores = (page) => page.evaluate(() => caches.keys());

async function firstVisit(t, options) {
  const site = await clubSite(t, undefined, { csp: STRICT_POLICY, ...options });
  const tab = await visit(t, site.url);
  await until(
    () => tab.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"),
    "the service worker",
  );
  return { site, ...tab };
}

/** Gives the state in which the new release's service worker ends up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) =>
      registration.addEventListener("updatefound", () => resolve(registration.installing)),
    );
    await registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => setTimeout(resolve, 20));
    return worker.state;
  });

test("the manifest and icons make the page installable, with any settings in its address", async (t) => {
  const site = await clubSite(t);
  const { page, context } = await visit(t, site.url);
  const session = await context.newCDPSession(page);
  t.after(() => session.detach());
  const { url, errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, display, start_url: start } = JSON.parse(data);
  assert.deepEqual([display, new URL(start, url).href], ["standalone", `${site.url}index.html`]);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  assert.deepEqual(
    icons.map(({ sizes }) => sizes),
    ["192x192", "512x512", "512x512"],
  );
  await page.goto(`${site.url}?lang=pl&opponent=easy`);
  await gameIn(page);
  const { manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([manifest.startUrl, manifest.scope], [page.url(), site.url]);
  assert.ok((await fetch(manifest.icons[0].url)).ok);
});

test("after one visit in English, with the server gone: Polish, the computer, the rules and the editor", async (t) => {
  const { page, site, errors } = await firstVisit(t, { types: { ".wasm": "text/html" } });
  await site.close();
  await page.goto(`${site.url}index.html?lang=pl&opponent=easy`);
  const game = await gameIn(page);
  await botMoves(game);
  assert.match(await game.locator("[data-tray]").innerText(), /[ąćęłńóśźż]|Cofnij/);
  await openRules(game);
  await page.goto(site.url);
  await openEditor(await gameIn(page));
  assert.deepEqual(errors, []);
});

test("an update leaves the open game alone, and the next opening resumes it in the new release", async (t) => {
  const { page, site, errors } = await firstVisit(t);
  await tapsACell(await gameIn(page));
  await page.evaluate(() => Promise.all([(window.sameDocument = true), caches.open("the club's own")]));
  const later = await laterRelease(t);
  site.options.root = later.root;
  assert.equal(await lookForUpdate(page), "activated");

  // The old folder has left the server, yet the open page still gets its own release's rules.
  await openRules(await gameIn(page));
  assert.deepEqual([await page.evaluate(() => window.sameDocument), await releasesLoaded(page)], [true, [RELEASE]]);
  await site.close();
  await page.reload();
  assert.deepEqual(await movesOf(await gameIn(page)), MOVES.slice(0, TAPPED + 1));
  assert.deepEqual([await releasesLoaded(page), errors], [[later.release], []]);
  assert.ok((await stores(page)).includes("the club's own"));
});

test("a half-finished upload does not replace the stored release", async (t) => {
  const { page, site } = await firstVisit(t);
  const later = await laterRelease(t);
  await rm(join(later.root, later.release, "marabunta_bg.wasm"));
  site.options.root = later.root;
  assert.equal(await lookForUpdate(page), "redundant");
  // The new page is on the server already, and names a release that cannot run yet.
  await page.reload();
  await gameIn(page);
  assert.deepEqual(await releasesLoaded(page), [RELEASE]);
  await site.close();
  await page.reload();
  await tapsACell(await gameIn(page));
  assert.deepEqual(await releasesLoaded(page), [RELEASE]);
});

test("a finished upload is taken at the next opening, and stored again after the site has cleared every cache", async (t) => {
  const { page, site } = await firstVisit(t);
  const later = await laterRelease(t);
  site.options.root = later.root;
  // A slow machine may run out of patience once.
  await until(async () => {
    await page.reload();
    await gameIn(page);
    return (await releasesLoaded(page))[0] === later.release;
  });
  const stored = () =>
    page.evaluate(async () => {
      const newest = (await caches.keys()).at(-1);
      return newest && (await (await caches.open(newest)).keys()).length;
    });
  const whole = await stored();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await until(async () => (await stored()) === whole, "the release to be stored again");
  await site.close();
  await page.reload();
  await gameIn(page);
});

test("old releases do not pile up, and a stalled connection does not hold up the game", async (t) => {
  const { page, site } = await firstVisit(t);
  const releases = ["1", "2", "3"].map((digit) => digit.repeat(12));
  for (const release of releases) {
    site.options.root = (await laterRelease(t, release)).root;
    await lookForUpdate(page);
  }
  assert.deepEqual(
    (await stores(page)).map((name) => name.slice(-12)),
    releases,
  );
  site.options.routes["/marabunta/"] = () => new Promise(() => {});
  await page.reload();
  await tapsACell(await gameIn(page));
});

test("neither the element nor the frame registers a service worker", async (t) => {
  const site = await clubSite(
    t,
    `${SCRIPT}${GAME}<iframe src="/marabunta/index.html" width="900" height="700"></iframe>`,
  );
  const { page } = await visit(t, site.origin);
  await tapsACell(await gameIn(page));
  await tapsACell(await gameIn(page.frameLocator("iframe")));
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.ok(!site.requests.includes("/marabunta/sw.js"));
});

// Our own page installs, plays with no network, and takes a new release only when it is opened again.
import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../../browser/support/browsers.js";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { startGame } from "../../browser/support/start.js";
import { botMoves } from "../support/bot.js";
import { clubSite, GAME, laterRelease, RELEASE, releasesLoaded, SCRIPT, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, TAPPED, tapsACell } from "../support/game.js";
import { openEditor, openRules } from "../support/screens.js";

const stores = async (page) => (await page.evaluate(() => caches.keys())).filter((name) => !name.includes(" files "));

/** Waits until no new service worker is on its way. */
const isSettled = (page) =>
  until(() =>
    page.evaluate(async () => {
      const { installing, active } = await navigator.serviceWorker.ready;
      return !installing && active.state === "activated";
    }),
  );

/** Gives the state in which the new release's service worker ends up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) =>
      registration.addEventListener("updatefound", () => resolve(registration.installing)),
    );
    await registration.update();
    const worker = await found;
    while (!["installed", "redundant"].includes(worker.state)) await new Promise((resolve) => setTimeout(resolve, 20));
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

// Storing a release is the costly part, so one device lives through all of this.
test("a device that has visited once", async (t) => {
  const map = { name: "club", rows: ["B* G* O* P* S* Y*"] };
  const routes = { "/club-map.json": JSON.stringify(map) };
  const site = await clubSite(t, "", { offline: true, routes, csp: STRICT_POLICY, types: { ".wasm": "text/html" } });
  const { page, errors } = await visit(t, `${site.url}?map=/club-map.json`);
  await until(
    () => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"),
    "the service worker",
  );
  const releases = ["1", "2", "3"].map((digit) => digit.repeat(12));
  const upload = async (release) => (site.options.root = (await laterRelease(t, release)).root);

  async function withNoServer(work) {
    const { routes } = site.options;
    site.options.routes = new Proxy({}, { get: () => (request) => void request.socket.destroy() });
    await work();
    site.options.routes = routes;
  }
  async function resumesIn(release) {
    await page.reload();
    assert.deepEqual(await movesOf(await gameIn(page)), MOVES.slice(0, TAPPED + 1));
    assert.deepEqual(await releasesLoaded(page), [release]);
  }

  await t.test("has the club's map that its address names, with the server gone", async () => {
    await until(() => page.evaluate(async () => Boolean(await caches.match("/club-map.json"))), "the map to be stored");
    await withNoServer(async () => {
      await page.reload();
      const game = await gameIn(page);
      await startGame(game);
      assert.deepEqual(JSON.parse(await game.evaluate((element) => element.record)).setup.map, map);
    });
  });

  await t.test("has Polish, the computer, the rules and the editor with the server gone", () =>
    withNoServer(async () => {
      await page.goto(`${site.url}index.html?lang=pl&opponent=easy`);
      const game = await gameIn(page);
      await botMoves(game);
      assert.match(await game.locator("[data-tray]").innerText(), /[ąćęłńóśźż]|Cofnij/);
      await openRules(game);
      await page.goto(site.url);
      await openEditor(await gameIn(page));
      await tapsACell(await gameIn(page));
      assert.deepEqual(errors, []);
    }),
  );

  await t.test("keeps its stored release while an upload is half finished", async () => {
    await rm(join(await upload(releases[0]), releases[0], "marabunta_bg.wasm"));
    assert.equal(await lookForUpdate(page), "redundant");
    // The new page is on the server already, and names a release that cannot run yet.
    await resumesIn(RELEASE);
    await isSettled(page);
    await withNoServer(() => resumesIn(RELEASE));
  });

  await t.test(
    "keeps its open game through an update, and resumes it in the new release when next opened",
    async () => {
      errors.length = 0;
      await page.evaluate(() => Promise.all([(window.sameDocument = true), caches.open("the club's own")]));
      await upload(releases[0]);
      assert.equal(await lookForUpdate(page), "installed");
      // The old folder has left the server, yet the open page still gets its own release's rules.
      await openRules(await gameIn(page));
      assert.deepEqual([await page.evaluate(() => window.sameDocument), await releasesLoaded(page)], [true, [RELEASE]]);
      await withNoServer(() => resumesIn(releases[0]));
      assert.deepEqual(errors, []);
    },
  );

  await t.test("takes a finished upload on opening, and does not pile up old releases", async () => {
    await upload(releases[1]);
    // On a slow machine, the first opening runs out of patience and shows the stored release.
    await page.reload();
    await until(async () => (await stores(page)).at(-1).endsWith(releases[1]), "the release to be stored");
    await isSettled(page);
    await resumesIn(releases[1]);
    await upload(releases[2]);
    assert.equal(await lookForUpdate(page), "installed");
    const kept = (await stores(page)).map((name) => name.replace(/^marabunta .* /, ""));
    assert.deepEqual(kept, ["the club's own", ...releases]);
  });

  await t.test("stores its release again after the site has cleared every cache", async () => {
    const stored = () =>
      page.evaluate(async () => {
        const newest = (await caches.keys()).findLast((name) => !name.includes(" files "));
        return newest && (await (await caches.open(newest)).keys()).length;
      });
    const whole = await stored();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await until(async () => (await stored()) === whole, "the release to be stored again");
  });

  await t.test("goes back with the site to an earlier release", async () => {
    await upload(releases[1]);
    assert.equal(await lookForUpdate(page), "installed");
    await withNoServer(() => resumesIn(releases[1]));
  });

  await t.test("is not held up by a stalled connection", async () => {
    site.options.routes = new Proxy({}, { get: () => () => new Promise(() => {}) });
    await resumesIn(releases[1]);
  });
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

// A new release is uploaded over one that browsers have cached, on a host that lets them cache everything for a day.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clubSite, DIST, GAME, laterRelease, RELEASE, releasesLoaded, SCRIPT, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, TAPPED, tapsACell } from "../support/game.js";
import { askForRules } from "../support/screens.js";

const FOR_A_DAY = { "Cache-Control": "max-age=86400" };

async function resumesIn(page, release) {
  assert.deepEqual(await movesOf(await gameIn(page)), MOVES.slice(0, TAPPED + 1));
  assert.deepEqual(await releasesLoaded(page), [release]);
}

const reloadByButton = (page, name) =>
  Promise.all([page.waitForEvent("load"), page.getByRole("button", { name }).click()]);

test("a cached release goes on whole; once it needs a file that is gone, it offers a reload that keeps the game", async (t) => {
  const site = await clubSite(t, undefined, { headers: FOR_A_DAY });
  const { page } = await visit(t, site.origin);
  await tapsACell(await gameIn(page));
  const later = await laterRelease(t);
  site.options.root = later.root;
  await page.reload();
  await resumesIn(page, RELEASE);
  await askForRules(await gameIn(page));
  await reloadByButton(page, /reload/i);
  await resumesIn(page, later.release);
});

test("a cached loader whose folder is gone says so in the game's language, and its reload resumes the game", async (t) => {
  const site = await clubSite(t, `${SCRIPT}<div lang="pl">${GAME}</div>`, { headers: { "Cache-Control": "no-store" } });
  const loader = (root) => ({ body: readFileSync(join(root, "marabunta.js")), headers: FOR_A_DAY });
  site.options.routes["/marabunta/marabunta.js"] = () => loader(site.options.root);
  const { page } = await visit(t, site.origin);
  await tapsACell(await gameIn(page));
  const later = await laterRelease(t);
  site.options.root = later.root;
  await page.reload();
  assert.match(await page.getByRole("alert").innerText(), new RegExp(`nie może wczytać .*${RELEASE}/element.js`));
  await assert.rejects(gameIn(page), /element\.js/);
  await reloadByButton(page, "Odśwież");
  await resumesIn(page, later.release);
});

test("a cached page of ours never runs a newer release's code", async (t) => {
  const later = await laterRelease(t);
  const site = await clubSite(t, "", {
    root: later.root,
    routes: { "/marabunta/": readFileSync(join(DIST, "index.html")) },
  });
  const { page } = await visit(t, site.url, { serviceWorkers: "block" });
  await page.getByText("may have a newer release").waitFor();
  assert.deepEqual(
    site.requests.filter((path) => path.includes(later.release)),
    [],
  );
  delete site.options.routes["/marabunta/"];
  await reloadByButton(page, "Reload");
  await tapsACell(await gameIn(page));
});

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSite } from "../../../scripts/dist/site.js";
import { readLanguages } from "../../../scripts/dist/texts.js";
import { CHECKOUT } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { DIST, RELEASE, serveFor, visit } from "../support/club.js";
import { gameIn, playsToTheEnd } from "../support/game.js";

const printed = JSON.parse(readFileSync(join(CHECKOUT, "release/size.json"), "utf8"));

test("a first game against the computer downloads no more than the build says, and that is within 200 kB", async (t) => {
  const site = await serveFor(t, { root: DIST });
  const { page } = await visit(t, `${site.url}index.html?opponent=easy`, {
    locale: printed.language,
    serviceWorkers: "block",
  });
  const game = await gameIn(page);
  await botMoves(game);
  await playsToTheEnd(game, { whole: true });
  const fetched = [...new Set(site.requests)].map((path) => path.slice(1));
  const bytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length, 0);
  t.diagnostic(`fetched ${bytes} bytes gzipped in ${fetched.length} files; the build says ${printed.bytes}`);
  assert.deepEqual(
    fetched.filter((name) => !(name in printed.sizes)),
    [],
    "every file fetched is counted",
  );
  assert.ok(printed.bytes <= 200_000, `${printed.bytes} bytes`);
});

test("only the pages, the loader, the service worker, the manifest and the relays sit at the top of dist/", () => {
  assert.deepEqual(
    readdirSync(DIST).sort(),
    [RELEASE, "index.html", "manifest.webmanifest", "marabunta.js", "relays.json", "snippet.html", "sw.js"].sort(),
  );
});

test("the release's folder is named after its content", async () => {
  const languages = await readLanguages();
  assert.equal((await buildSite("pkg", languages)).release, RELEASE, "the same sources give the same name");
  languages[0].parts.snippet = { ...languages[0].parts.snippet, copy: "Another word" };
  assert.notEqual((await buildSite("pkg", languages)).release, RELEASE);
});

// However a club's server is set up, the game runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STRICT_POLICY } from "../browser/support/server.js";
import { botMoves } from "./support/bot.js";
import { clubSite, DIST, GAME, RELEASE, SCRIPT, serveFor, visit } from "./support/club.js";
import { gameIn, MOVES, playsToTheEnd, recordAt, tapsACell } from "./support/game.js";

test("the .wasm is served as application/octet-stream", async (t) => {
  const site = await clubSite(t, undefined, {
    types: { ".wasm": "application/octet-stream" },
    headers: { "X-Content-Type-Options": "nosniff" },
  });
  const { page, errors } = await visit(t, site.origin);
  await tapsACell(await gameIn(page));
  assert.deepEqual(errors, []);
});

test("the files sit under a sub-path, and nothing is asked for outside it", async (t) => {
  const base = "/~anna/gry%20planszowe/v1.0/";
  const site = await serveFor(t, { root: DIST, base });
  const { page, errors } = await visit(t, site.url);
  await tapsACell(await gameIn(page));
  assert.deepEqual([errors, site.requests.filter((path) => !path.startsWith(base))], [[], []]);
});

test("under the strict policy a game is played, with the computer in its Worker and no violation", async (t) => {
  const site = await clubSite(t, `${SCRIPT}<marabunta-game opponent="easy"></marabunta-game>`, { csp: STRICT_POLICY });
  for (const url of [site.origin, `${site.url}?opponent=easy&marabunta-table=%231d2b45`]) {
    const { page, errors } = await visit(t, url);
    const game = await gameIn(page);
    await botMoves(game);
    await playsToTheEnd(game);
    assert.deepEqual(errors, []);
  }
});

test("the script is included twice, once with ?ver=", async (t) => {
  const site = await clubSite(t, SCRIPT + GAME + SCRIPT.replace(".js", ".js?ver=6.1"));
  const { page, errors } = await visit(t, site.origin);
  await tapsACell(await gameIn(page));
  assert.deepEqual(errors, []);
  assert.deepEqual(
    site.requests.filter((path) => path.endsWith(".wasm")),
    [`/marabunta/${RELEASE}/marabunta_bg.wasm`],
  );
});

test("the host's next script may await `ready` at once, before the release has arrived", async (t) => {
  const script = `const game = document.querySelector("marabunta-game"); await game.ready; game.record = '${recordAt(3)}'; game.play("${MOVES[3]}");
    document.querySelector("output").textContent = JSON.parse(game.record).moves.length;`;
  const site = await clubSite(t, `${SCRIPT}${GAME}<output></output><script type="module">${script}</script>`);
  const { page, errors } = await visit(t, site.origin);
  await page.locator("output", { hasText: "4" }).waitFor();
  assert.deepEqual(errors, []);
});

// The snippets of docs/club.md, as written. Only the example hosts are replaced, as a reader would replace them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { botMoves } from "../support/bot.js";
import { clubSite, DIST, hostPage, serveFor, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, recordAt, tapsACell } from "../support/game.js";
import { snippetsOf } from "../support/manual.js";

const pages = snippetsOf("html");
const [ownPolicy, cors, sharedPolicy] = snippetsOf("http").map((line) => Object.fromEntries([line.split(/: (.*)/, 2)]));

test("the manual holds the snippets that these tests expect", () => {
  assert.deepEqual([pages.length, snippetsOf("http").length, snippetsOf("css").length], [5, 3, 1]);
});

for (const snippet of pages) {
  test(/<(marabunta-game|iframe)[^>]{0,70}/.exec(snippet)[0], async (t) => {
    const site = await clubSite(t, "", { routes: { "/games/final.json": recordAt(MOVES.length) } });
    site.options.routes["/"] = hostPage(snippet.replaceAll("https://club.example", site.origin));
    const { page, errors } = await visit(t, site.origin);
    const game = await gameIn(snippet.includes("<iframe") ? page.frameLocator("iframe") : page);
    if (snippet.includes('mode="replay"')) assert.deepEqual(await movesOf(game), MOVES);
    else await tapsACell(game);
    assert.deepEqual(errors, []);
  });
}

test("the policy for the site's own files, with the colours in its style sheet", async (t) => {
  const site = await clubSite(t, "", { headers: ownPolicy, routes: { "/club.css": snippetsOf("css")[0] } });
  site.options.routes["/"] = hostPage(
    `<link rel="stylesheet" href="/club.css">${pages[0].replace("https://club.example", site.origin)}`,
  );
  const { page, errors } = await visit(t, site.origin);
  const game = await gameIn(page);
  await tapsACell(game);
  assert.equal(
    await game.locator("[data-tray]").evaluate((tray) => getComputedStyle(tray).getPropertyValue("--marabunta-table")),
    "#1d2b45",
  );
  assert.deepEqual(errors, []);
});

test("the policy for another host lets the computer think in its Worker", async (t) => {
  const files = await serveFor(t, { root: DIST, base: "/marabunta/", headers: cors });
  const csp = sharedPolicy["Content-Security-Policy"].replaceAll("https://files.example", files.origin);
  const site = await serveFor(t, {
    csp,
    routes: { "/": hostPage(pages[2].replace("https://club.example", files.origin)) },
  });
  const { page, errors } = await visit(t, site.url);
  await botMoves(await gameIn(page));
  assert.deepEqual(errors, []);
});

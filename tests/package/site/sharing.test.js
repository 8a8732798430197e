// Links from a game on a club's site, and the frame for sites that allow no script.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { tap } from "../../browser/support/table.js";
import { botMoves } from "../support/bot.js";
import { clubSite, DIST, hostPage, OWN_TAB, serveFor, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, TAPPED, tapsACell } from "../support/game.js";
import { snippetsOf } from "../support/manual.js";
import { linkOf } from "../support/screens.js";

const PLAYED = MOVES.slice(0, TAPPED + 1);

test("on plain http the link is selectable text, and saves and the computer work", async (t) => {
  const site = await clubSite(t);
  const origin = `http://club.test:${site.port}`;
  const { page, errors } = await visit(t, origin);
  assert.deepEqual(
    await page.evaluate(() => ["clipboard", "share", "serviceWorker"].filter((name) => name in navigator)),
    [],
  );
  await tapsACell(await gameIn(page));
  await page.reload();
  const game = await gameIn(page);
  const link = await linkOf(game);
  assert.ok(link.startsWith(`${origin}/marabunta/index.html#g=`), link);
  await game.locator('textarea[name="game"]').selectText();
  await page.goto(link);
  assert.deepEqual(await movesOf(await gameIn(page)), PLAYED);
  await page.goto(`${origin}/marabunta/?opponent=easy&storage-key=solo`);
  await botMoves(await gameIn(page));
  assert.deepEqual(errors, []);
});

test("a link holds only letters and digits, and one that a chat app has cut says so", async (t) => {
  const { page } = await visit(t, (await clubSite(t)).origin);
  const game = await gameIn(page);
  await tapsACell(game);
  const link = await linkOf(game);
  assert.match(link, /#g=[A-Za-z0-9]+$/);
  const friend = await visit(t, link.slice(0, -1), OWN_TAB);
  const opened = await gameIn(friend.page);
  assert.match(await opened.locator(".notices").innerText(), /\bcut\b/);
  assert.equal(await movesOf(opened), null);
});

test("under the strict policy the table is saved as a picture", async (t) => {
  const { page, errors } = await visit(t, (await clubSite(t, undefined, { csp: STRICT_POLICY })).origin);
  const game = await gameIn(page);
  await tapsACell(game);
  await linkOf(game);
  const [download] = await Promise.all([page.waitForEvent("download"), tap(game, '[data-action="picture"]')]);
  const png = Buffer.concat(await (await download.createReadStream()).toArray());
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.ok(png.length > 20_000, "more than a blank canvas");
  assert.deepEqual(errors, []);
});

test("where the page may run no script, the frame plays from another host, and its link opens a tab", async (t) => {
  const files = await serveFor(t, { root: DIST, base: "/marabunta/" });
  const frame = snippetsOf("html")
    .find((snippet) => snippet.startsWith("<iframe"))
    .replaceAll("https://club.example", files.origin);
  const site = await serveFor(t, {
    csp: `default-src 'self'; script-src 'none'; frame-src ${files.origin}`,
    routes: { "/": hostPage(frame) },
  });
  const { page, context, errors } = await visit(t, site.url);
  await tapsACell(await gameIn(page.frameLocator("iframe")));
  const [tab] = await Promise.all([context.waitForEvent("page"), page.getByRole("link").click()]);
  assert.deepEqual(await movesOf(await gameIn(tab)), PLAYED);
  await tab.close();
  assert.deepEqual(errors, []);
});

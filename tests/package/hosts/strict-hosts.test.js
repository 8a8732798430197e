// Hosts that are stricter, slower or less reliable than most.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "../../browser/support/actions.js";
import { until } from "../../browser/support/browsers.js";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { clubSite, GAME, hostPage, RELEASE, SCRIPT, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, recordAt, setRecord, TAPPED } from "../support/game.js";
import { askForRules, openRules } from "../support/screens.js";

test("under Trusted Types the page plays, with its Worker and its service worker", async (t) => {
  const csp = `${STRICT_POLICY}; require-trusted-types-for 'script'; trusted-types marabunta`;
  const { page, errors } = await visit(t, `${(await clubSite(t, "", { csp })).url}?opponent=easy`);
  const game = await gameIn(page);
  await botMoves(game);
  await openRules(game);
  await until(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length));
  assert.deepEqual(errors, []);
});

test("in a sandbox that forbids downloads, Export says so, and a frame speaks its page's language", async (t) => {
  const frame = (origin) =>
    `<iframe sandbox="allow-scripts allow-same-origin" src="${origin}/marabunta/" width="900" height="700"></iframe>`;
  const site = await clubSite(t, `<div lang="pl">${frame("")}</div>`);
  site.options.routes["/other"] = hostPage(frame(`http://localhost:${site.port}`));
  const { page } = await visit(t, site.origin);
  for (const [next, said] of [
    ["/other", /plik.*allow-downloads/],
    [null, /file.*allow-downloads/],
  ]) {
    const game = await gameIn(page.frameLocator("iframe"));
    await setRecord(game, recordAt(TAPPED));
    await act(game, "share", "export");
    assert.match(await game.locator(".notices").innerText(), said);
    if (next) await page.goto(site.origin + next);
  }
});

test("slow files are fetched at once, behind a sign of loading", async (t) => {
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  const slow = (body) => () => allowed.then(() => body);
  const routes = { "/game.json": slow(recordAt(3)), "/map.json": slow('{ "name": "", "rows": ["B* G O P S Y"] }') };
  const site = await clubSite(t, `${SCRIPT}<marabunta-game src="/game.json" map="/map.json"></marabunta-game>`, {
    routes,
  });
  const { page, errors } = await visit(t, site.origin);
  await until(() => Object.keys(routes).every((path) => site.requests.includes(path)), "both requests", 10_000);
  assert.equal(await page.locator(".loading").innerText(), "Loading…");
  assert.ok(await page.locator(".stage").evaluate((stage) => stage.inert));
  allow();
  const game = await gameIn(page);
  assert.deepEqual([await movesOf(game), await page.locator(".loading").count(), errors], [MOVES.slice(0, 3), 0, []]);
});

test("a file on demand that fails once is fetched again, and its notice goes", async (t) => {
  const site = await clubSite(t);
  const { page } = await visit(t, site.origin);
  const game = await gameIn(page);
  await setRecord(game, recordAt(TAPPED));
  site.options.mounts = { [`/marabunta/${RELEASE}/`]: "/nowhere" };
  await askForRules(game);
  await game.locator('[data-notice="load"]').waitFor();
  site.options.mounts = {};
  await openRules(game);
  assert.equal(await game.locator(".notice").count(), 0);
});

test("a line shows that a feature is on its way, until it has come", async (t) => {
  const { page } = await visit(t, (await clubSite(t)).origin);
  const game = await gameIn(page);
  await setRecord(game, recordAt(TAPPED));
  const held = [];
  await page.route("**/*.css", (route) => void held.push(route));
  await askForRules(game);
  await until(async () => held.length && game.locator(".fetching").count(), "the line");
  await page.unroute("**/*.css");
  await game.locator('[data-panel="rules"]').waitFor();
  assert.equal(await game.locator(".fetching").count(), 0);
});

test("a player's language holds in an embedded game, and a null record does nothing", async (t) => {
  const site = await clubSite(t, `${SCRIPT}${GAME}`);
  const { page, errors } = await visit(t, site.origin);
  const game = await gameIn(page);
  for (const record of [recordAt(3), null, undefined]) await setRecord(game, record);
  assert.deepEqual(await movesOf(game), MOVES.slice(0, 3));
  await act(game, "settings");
  await game.locator("select:has([value=pl])").selectOption("pl");
  await game.locator('.game[lang="pl"]').waitFor();
  await page.reload();
  assert.equal(await (await gameIn(page)).locator(".game").getAttribute("lang"), "pl");
  assert.deepEqual(errors, []);
});

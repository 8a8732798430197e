// A club's evening by taps: on one tablet with no network, and then with phones, a second organiser and a website.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { startRelay } from "../../scripts/relay/server.js";
import { freshAccess, writeLink } from "../../www/features/league/access.js";
import { cipher } from "../../www/net/relays/cipher.js";
import { act } from "./support/actions.js";
import { until } from "./support/browsers.js";
import { linksOf, pairings, pasteNames, standings, typeScore } from "./support/league.js";
import { STRICT_POLICY } from "./support/server.js";
import { downloaded, engine, play, recordOf, stage } from "./support/stage.js";
import { gameIn, playByTaps, tap } from "./support/table.js";

const { server, open } = await stage();
const relay = await startRelay();
after(relay.close);
Object.assign(server.options, { relays: [relay.url], csp: `${STRICT_POLICY}; connect-src 'self' ${relay.url}` });

const PHONE = [360, 640];
const TINY = { name: "tiny", rows: ["B G O P S Y*"] };

async function assertAccessible(game) {
  if (!(await game.evaluate(() => "axe" in window))) await game.page().evaluate(axe.source);
  const found = await game.locator(".shade > :last-child").evaluate(async (element) => {
    const { violations } = await window.axe.run(element, { resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(found, []);
}

const says = (game, text) => game.locator(".shade > :last-child").getByText(text).first().waitFor();

test("an evening on one tablet, with a late arrival, a leaver, a correction and a reload, ends on a podium", async (t) => {
  server.options.routes["/tiny.json"] = JSON.stringify(TINY);
  const { page, context, game } = await open(t, { path: "?map=tiny.json&relays=off" });
  const names = ["Kasia", "Marek", "<b>Ola</b>", "=Tomek", "Ania"];
  const field = await pasteNames(game, [...names, "kasia"].map((name, place) => `${place + 1}. ${name}`).join("\r\n"));
  await act(game, "start");
  await says(game, "is there twice");
  await assertAccessible(game);
  await field.fill(names.join("\n"));
  await act(game, "start");

  const [first] = await pairings(game);
  await act(game, "play-1");
  await playByTaps(game, { touch: true });
  const played = await recordOf(game);
  assert.deepEqual(Object.values(JSON.parse(played).setup.names), first);
  await act(game, "league");
  const { score } = engine.Game.load(played).view();
  await says(game, `${score.red} : ${score.blue}`);
  await typeScore(game, "score-2", "1218");
  await page.reload();
  await gameIn(page);
  await says(game, "Results in: 2 of 2");
  await context.setOffline(true);

  // The score is corrected, and a late arrival is seated, by the keyboard.
  await game.locator('[data-action="table-1-2"]').press("Enter");
  await game.locator('.panel [data-action="score"]').press("Enter");
  await assertAccessible(game);
  await page.keyboard.type("22\n18\n");
  assert.equal(await game.locator(":focus").getAttribute("data-action"), "table-1-2");
  await says(game, "22 : 18");
  // The pad takes a correction as it takes a new score.
  await act(game, "table-1-2");
  await typeScore(game, "score", "2317");
  await says(game, "23 : 17");
  await act(game, "players");
  await game.locator('input[name="name"]').pressSequentially("Zosia\n");
  await act(game, "seat-6");
  await assertAccessible(game);
  await typeScore(game, "score-3", "2020");
  await act(game, "players");
  await tap(game, '[name="here-2"]');
  await page.keyboard.press("Escape");

  await act(game, "pair", "more", "undo", "pair");
  assert.ok(!(await pairings(game)).flat().includes("Marek"));
  await act(game, "table-2-1", "absent", "absent-red");
  await typeScore(game, "score-2", "3010");
  await act(game, "pair");
  for (const table of [1, 2]) await typeScore(game, `score-${table}`, "1915");
  await game.locator(".league-podium").waitFor();
  await assertAccessible(game);

  await act(game, "more");
  const view = engine.League.load(await downloaded(page, () => act(game, "export"))).view();
  const table = view.standings.map(({ player, points }) => [
    view.players[player - 1].name,
    String(points).replace(/0?\.5/, "½"),
  ]);
  assert.deepEqual(await standings(game), table);
  assert.equal(await game.locator('.league-podium [data-rank="1"] b').first().textContent(), table[0][0]);
  assert.match(await downloaded(page, () => act(game, "csv-standings")), /,"'=Tomek",/);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator(".league-print .league-pairings section").count(), 3);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await context.setOffline(false);
  await page.keyboard.press("Escape");
  await act(game, "back", "saved", "tools");
  const backup = await downloaded(page, () => act(game, "export-all"));
  const other = await open(t);
  await act(other.game, "more", "saved", "tools");
  await other.game
    .locator('input[type="file"]')
    .setInputFiles({ name: "all.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await other.game.locator(".notice", { hasText: "Leagues from the file: 1." }).waitFor();
  await other.page.reload();
  await act(await gameIn(other.page), "more", "league");
  await tap(other.game, '.list [data-action^="league-"]');
  await other.game.locator(".league-podium").waitFor();
  assert.deepEqual(await standings(other.game), table);
});

test("phones play and report while the organiser is away, and the club's page shows the table", async (t) => {
  const tablet = await open(t);
  await pasteNames(tablet.game, "Ania, Ola, Marek and Ewa");
  await act(tablet.game, "start");
  const [[red, blue]] = await pairings(tablet.game);
  await act(tablet.game, "share", "make-links");
  const links = await linksOf(tablet.game);
  await typeScore(tablet.game, "score-2", "2118");
  const site = await open(t, {
    body: `<marabunta-game mode="league" src="${links.watcher}"></marabunta-game>${"<br>".repeat(99)}`,
    size: PHONE,
  });
  await says(site.game, "21 : 18");
  await tablet.page.close();

  async function phone(name) {
    const device = await open(t, { path: new URL(links.member).hash, size: PHONE });
    await device.game.getByRole("button", { name }).tap();
    assert.equal(new URL(device.page.url()).hash, "");
    return device;
  }
  const [host, guest] = [await phone(red), await phone(blue)];
  await assertAccessible(host.game);
  await act(guest.game, "back");
  await says(guest.game, new RegExp(`Your game with .${red}`));
  await act(host.game, "play");
  const waiting = host.game.locator(".table").getByText(new RegExp(`Waiting for .${blue}`));
  await waiting.waitFor();
  await guest.game.getByRole("button", { name: new RegExp(`${red}. is waiting for you`) }).tap();
  await says(guest.game, "Join the game");
  await act(guest.game, "play");
  await waiting.waitFor({ state: "detached" });
  await playByTaps(host.game, { touch: true, until: ({ phase }) => phase === "choose" });
  await guest.game.locator(".band[data-lit]").first().waitFor();
  await play(guest.game, "resign blue");

  await says(site.game, "Replayed and checked");
  assert.deepEqual(
    (await standings(site.game)).find(([name]) => name === red),
    [red, "1"],
  );
  await assertAccessible(site.game);
  const scrolls = (body) => body.scrollHeight > body.clientHeight;
  assert.equal(await site.game.locator(".league-body").evaluate(scrolls), false);
  await act(site.game, "tab-standings");
  assert.equal(await site.game.locator("[popover]").count(), 0);
  await site.page.evaluate(() => scrollTo(0, 300));
  await act(site.game, "table-1-1");
  await site.game.locator('.table [data-action="close"]').waitFor();
  await until(async () => (await site.game.boundingBox()).y > -1);
  assert.equal(JSON.parse(await recordOf(site.game)).moves.at(-1), "resign blue");
  await act(site.game, "close");
  await says(site.game, "Round 1 of 3");

  await tap(guest.game, '.table [data-main][data-action="league"]');
  await act(guest.game, "tab-games", "table-1-1");
  await typeScore(guest.game, "score", "1025");
  const spare = await open(t, { path: new URL(links.organiser).hash });
  await act(spare.game, "settle");
  await assertAccessible(spare.game);
  await tap(spare.game, '.league-report:has([data-action="replay"]) [data-action^="keep"]');
  await act(spare.game, "pair");
  await act(guest.game, "tab-mine");
  await says(guest.game, "Round 2, table 2");
  await says(site.game, "Round 2 of 3");
});

test("a draft and a backup of format 1 open whole, and a leaver's overdue games are forfeited together", async (t) => {
  const frozen = JSON.parse(readFileSync(new URL("../frozen/league-1.json", import.meta.url), "utf8"));
  const before = (draft) => localStorage.setItem("marabunta:league-draft", JSON.stringify(draft));
  const { page, game } = await open(t, { path: "?relays=off", before, argument: frozen.draft });
  await act(game, "more", "league", "start", "more");
  const { name, legs, setup, players } = engine.League.load(await downloaded(page, () => act(game, "export"))).view();
  assert.deepEqual([name, legs, setup.map, players.length], ["Winter", 2, "advanced", 3]);

  await act(game, "dates");
  await game.locator('[name="due"]').fill("2020-01-01");
  await act(game, "save", "players");
  await tap(game, '[name="here-1"]');
  await act(game, "dismiss", "more", "who", "me-2", "back");
  await game.getByRole("button", { name: /Your game with.*days overdue/ }).tap();
  await act(game, "overdue");
  assert.match(await game.locator('[name="reminder"]').inputValue(), /due on 1 January/);
  await assertAccessible(game);
  const row = game.locator(".panel .league-row", { hasText: "Ania" }).first();
  await act(game, await row.getAttribute("data-action"), "absent");
  await tap(game, '[data-action^="left-"]');
  await says(game, "Results in: 4 of 6");
  await act(game, "tab-standings");
  assert.deepEqual(
    (await standings(game)).map(([, points]) => points),
    ["2", "2", "0"],
  );

  await act(game, "back", "saved", "tools");
  const buffer = Buffer.from(JSON.stringify(frozen.backup));
  await game.locator('input[type="file"]').setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  const stored = () => page.evaluate((id) => localStorage.getItem(`marabunta:league:${id}`), frozen.id);
  assert.deepEqual({ ...JSON.parse(await until(stored)), summary: null }, { ...frozen.eventsOnly, summary: null });
});

test("a game counts once its pairing is back, and a full storage is owned up to and made good", async (t) => {
  const { page, game } = await open(t, { path: "?relays=off", size: [768, 1024] });
  await pasteNames(game, "Ania, Ola, Marek and Ewa");
  await act(game, "start");
  const [[, blue]] = await pairings(game);
  await act(game, "play-1", "league", "table-1-1", "swap");
  await tap(game, '[data-action^="swap-red-"]');
  await act(game, "back", "resume");
  await play(game, "resign red");
  await game.getByText("The league did not count this game.").first().waitFor();
  await act(game, "league", "more", "undo");
  await says(game, "Ended early");
  assert.equal(await game.locator(".notice").count(), 0);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.match(await page.locator(".league-pairings tr").first().textContent(), new RegExp(`${blue}. won`));
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await typeScore(game, "score-2", "2118");
  await says(game, "Not saved on this device");
  const [notice, head] = await Promise.all([".notice", ".league-head"].map((part) => game.locator(part).boundingBox()));
  assert.ok(head.y > notice.y + notice.height - 8);
  await act(game, "more");
  const { rounds } = engine.League.load(await downloaded(page, () => act(game, "export"))).view();
  assert.deepEqual(rounds[0].tables[1].result.score, { red: 21, blue: 18 });
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.reload();
  await says(await gameIn(page), "Results in: 2 of 2");
});

test("a club's page asks before it contacts other people's relays, and refuses a link that can write", async (t) => {
  const access = { ...freshAccess(cipher), relays: ["wss://localhost:1/"] };
  const body = ["watcher", "member"].map(
    (role) => `<marabunta-game mode="league" src="#l=${writeLink(cipher, access, role)}"></marabunta-game>`,
  );
  // The page's policy forbids that relay, so any attempt to reach it would be among the page's errors.
  const site = await open(t, { body: body.join("") });
  await says(site.game, "localhost:1");
  await (await gameIn(site.page, 1)).getByText("must not be on a public page").first().waitFor();
});

// A league on several devices, with relays in memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { freshAccess, readLink, signingKey } from "../../www/features/league/access.js";
import { LeagueCopy } from "../../www/features/league/copy.js";
import { gamesOf, isOpen, nextGameOf } from "../../www/features/league/fixtures.js";
import { isFollowed } from "../../www/features/league/stored.js";
import * as engine from "./engine.js";
import { dice, leagueOf, playOpenTables, randomRecord, tablesOf } from "./support/leagues.js";
import { Network, TINY } from "./support/network.js";

const { refuses } = engine;

/** Copies that are given the same `stored` are tabs of one browser, or one page before and after a reload. */
function device(net, access, stored = new Map()) {
  const shelf = { read: (id) => stored.get(id) ?? null, write: (id, text) => stored.set(id, text) };
  const copy = new LeagueCopy({ engine, pool: net.pool(), shelf, addresses: (relays) => relays }, access);
  copy.connect();
  return Object.assign(copy, { stored });
}

function club(seed, players, options = {}, network = {}) {
  const net = new Network(seed, network);
  const organiser = device(net, freshAccess(net.cipher));
  organiser.absorb({ file: leagueOf(players, options).save() });
  organiser.apply({ kind: "pair" });
  organiser.share(net.addresses);
  const join = (role, player) => {
    const copy = device(net, readLink(net.cipher, `https://club.test/#l=${organiser.link(role)}.`));
    net.pass(600_000, () => copy.view?.rounds.length);
    if (player) copy.choose(player);
    return copy;
  };
  return { net, organiser, join, first: tablesOf(organiser.view)[0] };
}

const score = ({ at }, red, blue) => ({ kind: "result", ...at, score: { red, blue } });
const tableOn = (copy) => copy.view.rounds[0].tables[0];
const shown = ({ view }) => ({ ...view, lastChange: null });

test("each link does what it may and no more, with the real cryptography", () => {
  const { net, organiser, join, first } = club("roles", 4, {}, { real: true });
  const [red, watcher] = [join("member", first.red), join("watcher", first.red)];
  const other = tablesOf(red.view)[1];
  const forbidden = [{ kind: "add", name: "X" }, score(other, 1, 0), { kind: "result", ...first.at, forfeit: "blue" }];
  for (const action of [...forbidden, { kind: "undo", change: organiser.view.lastChange }]) {
    refuses(() => red.apply(action), { code: "illegalAction", reason: "notAllowed" });
  }
  refuses(() => watcher.apply(score(first, 1, 0)), { reason: "notAllowed" });
  assert.equal(organiser.openForMembers(red.sealForMembers("seat")), "seat");
  assert.throws(() => watcher.openForMembers(red.sealForMembers("seat")));

  // A member's page that sends an organiser's change all the same is not heard.
  const overreach = engine.League.load(red.league.save());
  overreach.apply({ kind: "add", name: "X" });
  const key = signingKey(net.cipher, red.access, "member");
  net.relays[0].broadcast(red.channel.envelope.seal({ parcel: overreach.save() }, key));
  red.apply(score(first, 21, 18));
  net.pass(1000);
  assert.deepEqual([watcher.view.players.length, watcher.ignored.reason], [4, "notAllowed"]);
  assert.deepEqual([tableOn(watcher).result.by, tableOn(watcher).result.checked], [first.red, false]);
  refuses(() => readLink(net.cipher, organiser.link("member").slice(0, -20)), { reason: "linkCut" });
});

test("reports that disagree go to the organiser, and a member corrects only their own", () => {
  const { net, organiser, join, first } = club("dispute", 2);
  const [red, blue] = [join("member", first.red), join("member", first.blue)];
  const after = (copy, action) => {
    copy.apply(action);
    net.pass(1000);
    assert.deepEqual(shown(red), shown(organiser));
    return [tableOn(organiser).result?.score.red, tableOn(organiser).dispute.length];
  };
  assert.deepEqual(after(red, score(first, 21, 18)), [21, 0]);
  assert.deepEqual(after(blue, score(first, 12, 18)), [undefined, 2]);
  assert.deepEqual(after(blue, score(first, 21, 18)), [21, 0]);
  assert.deepEqual(after(blue, { kind: "undo", change: blue.view.lastChange }), [undefined, 2]);
  assert.deepEqual(after(organiser, score(first, 20, 18)), [20, 0]);
  assert.deepEqual(after(red, score(first, 21, 18)), [20, 2]);
});

test("a game that both phones reported is undone by the organiser in one step", () => {
  const { net, organiser, join, first } = club("both", 2, { setup: TINY });
  for (const copy of [join("member", first.red), join("member", first.blue)]) {
    copy.apply({ kind: "result", ...first.at, record: randomRecord(1, TINY) });
  }
  net.pass(1000);
  organiser.apply({ kind: "undo", change: tableOn(organiser).result.change });
  assert.equal(tableOn(organiser).result, null);
});

test("when two organisers pair a round differently, a game of the losing pairing is kept", () => {
  const { net, organiser, join } = club("two", 6);
  for (const table of tablesOf(organiser.view)) organiser.apply(score(table, 2, 1));
  net.pass(1000);
  const second = join("organiser");
  net.pass(1000);
  for (const copy of [organiser, second]) copy.apply({ kind: "add", name: copy === second ? "OLA" : "Ola" });
  organiser.apply({ kind: "add", name: "Ewa" });
  second.apply({ kind: "add", name: "Jan" });
  for (const copy of [organiser, second]) {
    copy.apply({ kind: "pair" });
    copy.apply(score(gamesOf(copy.view, 8)[0], 30, 30));
  }
  net.pass(1000);
  assert.deepEqual(shown(second), shown(organiser));
  assert.deepEqual([organiser.view.players.length, organiser.view.rounds.length], [9, 2]);
  const aside = organiser.league.history().filter(({ setAside }) => setAside);
  assert.deepEqual(
    aside.map(({ entry }) => entry.change.kind),
    ["pair", "result"],
  );
});

test("a game reports itself once, and two tabs lose nothing of each other's", () => {
  const { net, organiser, first } = club("tabs", 4, { setup: TINY });
  for (const relay of net.relays) relay.down = true;
  const tab = device(net, organiser.access, organiser.stored);
  organiser.expect("game", { table: first.key });
  tab.apply({ kind: "add", name: "Late" });
  organiser.report("game", randomRecord(1, TINY));
  tab.apply(score(first, 99, 0));
  organiser.report("game", randomRecord(1, TINY));
  assert.deepEqual([organiser.view.players.length, tableOn(organiser).result.score.red], [5, 99]);
});

test("a game whose pairing has gone is refused aloud once, and counts when the pairing is back", () => {
  const { organiser, first } = club("moved", 4, { setup: TINY });
  const record = randomRecord(1, TINY);
  organiser.expect("game", { table: first.key });
  organiser.apply({ kind: "swap", round: 1, players: [first.red, tablesOf(organiser.view)[1].red] });
  refuses(() => organiser.report("game", record), { reason: "noSuchTable" });
  organiser.report("game", record);
  assert.ok(tablesOf(organiser.view).every(isOpen));
  organiser.apply({ kind: "undo", change: organiser.view.lastChange });
  organiser.report("game", record);
  assert.equal(tableOn(organiser).result.checked, true);
});

test("a member's next game is the one in which somebody waits, and its links stay out of the exported file", () => {
  const { net, organiser, join } = club("invited", 4, { system: "round-robin" });
  const last = gamesOf(organiser.view, 1).at(-1);
  const host = last.red === 1 ? "blue" : "red";
  const [me, other] = [join("member", 1), join("member", last[host])];
  other.apply({ kind: "start", ...last.at, invitation: JSON.stringify({ game: "online", host, watch: "secret" }) });
  net.pass(1000);
  const next = (copy) => [copy.toStored().summary.next.round, copy.toStored().summary.next.isInvited];
  assert.deepEqual(
    [next(me), next(other)],
    [
      [3, true],
      [1, false],
    ],
  );
  me.expect("online", { table: last.key });
  assert.deepEqual(next(me), [1, false]);
  assert.doesNotMatch(organiser.toFile(), /secret/);
  assert.deepEqual(engine.League.load(organiser.toFile()).view().standings, organiser.view.standings);
});

test("a finished league is followed for two weeks more, so that its last result is sent", () => {
  const { net, organiser, first } = club("last", 2, { rounds: 1 });
  organiser.apply(score(first, 2, 1));
  const after = (days) => isFollowed(organiser.toStored(), net.time + days * 86_400_000);
  assert.deepEqual([organiser.view.finished, after(13), after(15)], [true, true, false]);
});

test("a stored copy that is cut short comes back from its link, and one of a later release is left alone", () => {
  const { net, organiser } = club("damage", 4);
  net.pass(1000);
  const text = organiser.stored.get(organiser.id);
  const again = device(net, organiser.access, new Map([[organiser.id, text.slice(0, -9)]]));
  net.pass(60_000);
  assert.equal(again.league.save(), organiser.league.save());
  const newer = new Map([[organiser.id, text.replace('"format":1', '"format":2')]]);
  assert.throws(() => device(net, organiser.access, newer), { reason: "newerFormat" });
});

test("a shared league is stored once, as its events, and opens whole from them with no relay", () => {
  const { net, organiser, join, first } = club("once", 4, {}, { real: true });
  const member = join("member", first.red);
  member.apply(score(first, 21, 18));
  net.pass(1000);
  for (const copy of [organiser, member, join("watcher")]) {
    net.pass(1000);
    assert.equal(JSON.parse(copy.stored.get(copy.id)).file, null);
    const again = device(new Network("alone", { real: true }), copy.access, copy.stored);
    assert.equal(again.league.save(), organiser.league.save());
    again.save();
    assert.equal(JSON.stringify(again.toStored()), JSON.stringify(copy.toStored()));
  }
});

test("a whole season comes back from the organiser's link, through one member, after the relays were wiped", () => {
  const { net, organiser, join } = club("wiped", 12, { system: "round-robin", legs: 2, setup: TINY });
  organiser.close();
  tablesOf(organiser.view).forEach(({ at }, seed) => {
    organiser.league.apply({ kind: "result", ...at, record: randomRecord(seed, TINY) });
  });
  organiser.share([]);
  const member = join("member", 1);
  net.pass(60_000);
  organiser.close();
  for (const relay of net.relays) {
    assert.ok([...relay.events.values()].every((event) => JSON.stringify(event).length < 65_536));
    relay.events.clear();
    relay.hangUp();
  }
  const again = join("organiser");
  net.pass(60_000);
  assert.equal(member.view.finished, true);
  assert.equal(again.league.save(), organiser.league.save());
});

test("a league that came as a file is shared whole, however many parcels it takes", () => {
  const net = new Network("file");
  const league = leagueOf(20, { system: "round-robin", legs: 2 });
  league.apply({ kind: "pair" });
  playOpenTables(league, dice(1));
  const organiser = device(net, freshAccess(net.cipher));
  organiser.absorb({ file: league.save() });
  organiser.share(net.addresses);
  net.pass(60_000);
  const watcher = device(net, readLink(net.cipher, organiser.link("watcher")));
  net.pass(60_000);
  assert.ok(net.relays[0].events.size > 2);
  assert.equal(watcher.league.save(), league.save());
});

test("a league's file, stored copy, links and events of format 1 open whole", () => {
  const frozen = JSON.parse(engine.read("tests/frozen/league-1.json"));
  const lines = (view) =>
    tablesOf(view).map(({ at, red, blue, result, due }) =>
      [at.round, red, blue, result?.score?.red, result?.score?.blue, result?.forfeit, result?.by, due]
        .map((part) => part ?? "-")
        .join(" "),
    );
  assert.deepEqual(lines(engine.League.load(frozen.season.file).view()), frozen.season.tables);
  const net = new Network("frozen", { real: true, relays: 1 });
  const member = device(net, frozen.stored.access, new Map([[frozen.id, JSON.stringify(frozen.stored)]]));
  assert.deepEqual([lines(member.view), member.me], [frozen.tables, frozen.stored.me]);
  assert.deepEqual([member.games, member.view.players[6].name], [frozen.stored.games, "Janek"]);
  const { eventsOnly } = frozen;
  const lean = device(net, eventsOnly.access, new Map([[frozen.id, JSON.stringify(eventsOnly)]]));
  assert.deepEqual([lines(lean.view), lean.me, lean.games], [frozen.tables, member.me, member.games]);
  for (const [role, link] of Object.entries(frozen.links)) {
    const copy = device(net, readLink(net.cipher, link));
    net.pass(60_000);
    assert.deepEqual([copy.role, copy.id, copy.league.save()], [role, frozen.id, member.league.save()]);
  }
});

/** Something that the holder of a copy might do now. */
function someAction(net, copy, number) {
  const { view } = copy;
  const id = () => net.pick(view.players).id;
  const table = copy.role === "member" ? nextGameOf(view, copy) : net.pick(tablesOf(view).filter(isOpen));
  const any = net.pick(copy.role === "member" ? gamesOf(view, copy.myId) : tablesOf(view));
  const actions = [
    table && score(table, number % 3, 1),
    table && { kind: "result", ...table.at, record: randomRecord(number, TINY) },
    table && { kind: "start", ...table.at, invitation: `game ${number}` },
    any && score(any, 2, number % 3),
    view.lastChange && number % 4 === 0 && { kind: "undo", change: view.lastChange },
  ];
  if (copy.role === "organiser") {
    const round = view.rounds.length;
    actions.push({ kind: "add", name: `Late ${number % 4}` }, { kind: "away", player: id(), away: number % 3 === 0 });
    actions.push({ kind: "swap", round, players: [id(), id()] }, { kind: "rename", player: id(), name: `N${number}` });
    if (tablesOf(view).every(({ result }) => result)) return { kind: "pair" };
    actions.push(
      ...tablesOf(view)
        .flatMap((each) => (each.result ? [] : [score(each, 3, 1)]))
        .slice(0, 4),
    );
  }
  return net.pick(actions.filter(Boolean));
}

test("a dozen devices end with one table, through lost, doubled and late events, reloads and wiped relays", () => {
  for (let seed = 0; seed < Number(process.env.LEAGUE_SEEDS ?? 2); seed++) {
    const system = seed % 2 ? "round-robin" : "swiss";
    const { net, organiser, join } = club(`dozen ${seed}`, 8, { system, setup: TINY });
    const members = Array.from({ length: 8 }, (_, place) => join("member", place + 1));
    const copies = [organiser, join("organiser"), ...members, join("watcher"), join("watcher")];
    const made = new Set();
    net.mischief = 0.1;
    for (let step = 0; step < 120; step++) {
      const place = Math.floor(net.random() * (step % 2 ? 2 : 10));
      const action = someAction(net, copies[place], step);
      try {
        if (action) copies[place].apply(action);
      } catch (error) {
        if (!["illegalAction", "badRecord"].includes(error.code)) throw error;
      }
      for (const { entry } of copies[place].league.history()) made.add(entry.id);
      if (step % 10 === 0) {
        copies[place].close();
        copies[place] = device(net, copies[place].access, copies[place].stored);
      }
      if (step % 25 === 0) net.pick(net.relays).down = net.random() < 0.5;
      if (step % 40 === 20) net.relays.forEach((relay) => relay.events.clear());
      if (step % 20 === 0) net.pick(net.relays).hangUp();
      net.pass(net.random() < 0.5 ? 0 : 4000);
    }
    net.mischief = 0;
    for (const relay of net.relays) relay.down = false;
    for (const copy of copies) copy.channel.urgent = true;
    net.pass(900_000);
    assert.ok(Object.values(net.counts).every((count) => count > 10) && made.size > 70);
    for (const copy of copies) {
      assert.equal(copy.league.history().length, made.size, `seed ${seed}: a ${copy.role} lacks a change`);
      assert.deepEqual(shown(copy), shown(copies[0]));
    }
  }
});

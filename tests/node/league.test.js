// A league on one device, through the interface that the manual gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, League, readNames, refuses } from "./engine.js";
import { dice, leagueOf, playOpenTables, randomRecord, tablesOf } from "./support/leagues.js";

const score = (round, table, red, blue) => ({ kind: "result", round, table, score: { red, blue } });
const lineOf = (league, id) => league.view().standings.find(({ player }) => player === id);

function paired(players, options) {
  const league = leagueOf(players, options);
  league.apply({ kind: "pair" });
  return league;
}

function refusesAction(league, action, reason, code = "illegalAction") {
  const before = league.save();
  refuses(() => league.apply(action), { code, reason });
  assert.equal(league.save(), before);
}

test("an evening survives a save at every step, and undoes back to nothing", () => {
  const league = new League({ name: "Thursday", system: "swiss", rounds: 2 });
  const saves = [];
  const apply = (action) => {
    saves.push(league.save());
    league.apply(action);
    assert.deepEqual(League.load(league.save()).view(), league.view());
  };
  for (const name of ["Ania", "Ola", "Marek"]) apply({ kind: "add", name });
  apply({ kind: "pair" });
  const { tables, bye } = league.view().rounds[0];
  apply({ kind: "swap", round: 1, players: [bye, tables[0].red] });
  assert.equal(league.view().rounds[0].bye, tables[0].red);
  apply(score(1, 1, 3, 20));
  apply(score(1, 1, 21, 20));
  assert.deepEqual([lineOf(league, bye).points, lineOf(league, bye).difference], [1, 1]);
  apply({ kind: "away", player: bye, away: true });
  apply({ kind: "pair" });
  apply({ kind: "add", name: "Zosia" });
  apply({ kind: "result", round: 2, table: 1, forfeit: "both" });
  assert.equal(lineOf(league, 4).points, 0);
  assert.equal(league.view().finished, true);
  refusesAction(league, { kind: "pair" }, "allPaired");
  while (saves.length > 0) {
    assert.equal(league.undo(), true);
    assert.equal(league.save(), saves.pop());
  }
  assert.equal(league.undo(), false);
});

test("a late arrival can be seated opposite the bye, or opposite another", () => {
  const league = paired(3);
  const { bye } = league.view().rounds[0];
  refusesAction(league, { kind: "seat", player: bye }, "alreadyInRound");
  for (const name of ["Late", "Later"]) league.apply({ kind: "add", name });
  league.apply({ kind: "seat", player: 4 });
  const [round] = league.view().rounds;
  assert.deepEqual([round.tables[1].red, round.tables[1].blue, round.bye], [bye, 4, null]);
  refusesAction(league, { kind: "seat", player: 5 }, "noBye");
  for (const opponent of [4, 5]) refusesAction(league, { kind: "seat", player: 5, opponent }, "alreadyInRound");
  league.apply({ kind: "add", name: "Latest" });
  league.apply({ kind: "seat", player: 5, opponent: 6 });
  const { red, blue } = League.load(league.save()).view().rounds[0].tables[2];
  assert.deepEqual([red, blue], [6, 5]);
});

test("typing a checked game's score keeps its replay, and undoing an old correction leaves the last one standing", () => {
  const league = paired(2);
  const table = () => league.view().rounds[0].tables[0];
  league.apply({ kind: "result", round: 1, table: 1, record: randomRecord(1) });
  league.apply({ kind: "result", round: 1, table: 1, score: table().result.score });
  assert.equal(table().result.checked, true);
  league.apply(score(1, 1, 90, 1));
  const { change } = table().result;
  league.apply(score(1, 1, 1, 90));
  league.apply({ kind: "undo", change });
  assert.deepEqual([table().result.score, table().dispute], [{ red: 1, blue: 90 }, []]);
});

/** Every way to pair these players, with `null` for the bye. */
function* matchings([first, ...rest]) {
  if (rest.length === 0) return yield [];
  for (const other of rest) {
    for (const more of matchings(rest.filter((player) => player !== other))) yield [[first, other], ...more];
  }
}

/** Repeats, the bye's points, the squared gaps and the unevenness of colours, as one number that orders them so. */
function cost(view, pairs) {
  const played = tablesOf(view).filter(({ result }) => result.score);
  const points = (id) => view.standings.find(({ player }) => player === id).points;
  const reds = (id) => played.reduce((sum, { red, blue }) => sum + (red === id) - (blue === id), 0);
  const one = ([a, b]) => {
    if (b === null) return view.rounds.filter(({ bye }) => bye === a).length * 1e12 + points(a) * 1e9 + reds(a) ** 2;
    const meetings = played.filter(({ red, blue }) => [red, blue].includes(a) && [red, blue].includes(b)).length;
    return meetings * 1e12 + (points(a) - points(b)) ** 2 * 1e4 + (reds(a) + 1) ** 2 + (reds(b) - 1) ** 2;
  };
  return {
    of: pairs.reduce((sum, pair) => sum + one(pair), 0),
    least: (pair) => Math.min(one(pair), pair[1] ? one(pair.toReversed()) : Infinity),
  };
}

test("each Swiss round is the best of all pairings, and owns up to a repeat", () => {
  for (let seed = 0; seed < 18; seed++) {
    const count = 2 + (seed % 6);
    const league = leagueOf(count, { seed: `best ${seed}` });
    for (let round = 0; round < 8; round++) {
      const before = league.view();
      league.apply({ kind: "pair" });
      const { tables, bye, repeatBye } = league.view().rounds.at(-1);
      const ours = cost(before, [...tables.map(({ red, blue }) => [red, blue]), ...(bye ? [[bye, null]] : [])]);
      const places = [...before.players.map(({ id }) => id), ...(count % 2 ? [null] : [])];
      const all = [...matchings(places)].map((pairs) => pairs.reduce((sum, pair) => sum + ours.least(pair), 0));
      assert.equal(ours.of, Math.min(...all));
      assert.equal(repeatBye || tables.some(({ repeat }) => repeat), ours.of >= 1e12);
      playOpenTables(league, dice(seed * 10 + round));
    }
  }
});

test("in a season everyone meets everyone, late players too, and nobody twice in a round", () => {
  for (let count = 2; count <= 21; count++) {
    for (const legs of [1, 2]) {
      const league = paired(count, { system: "round-robin", legs });
      const drawn = league.view();
      assert.equal(drawn.rounds.length, legs * (count - 1 + (count % 2)));
      assert.ok(drawn.standings.every(({ points }) => points === 0));
      for (const { id } of drawn.players) {
        const lead = tablesOf(drawn).reduce((sum, { red, blue }) => sum + (red === id) - (blue === id), 0);
        assert.ok(Math.abs(lead) <= 2 - legs, `${id} of ${count} is red ${lead} more times`);
      }
      league.apply({ kind: "away", player: 1, away: true });
      for (const name of ["Late", "Later"]) league.apply({ kind: "add", name });
      league.apply({ kind: "away", player: 1, away: false });
      const view = league.view();
      const games = tablesOf(view).map(({ red, blue }) => String(legs === 2 ? [red, blue] : [red, blue].sort()));
      assert.deepEqual([games.length, new Set(games).size], Array(2).fill((legs * (count + 2) * (count + 1)) / 2));
      for (const { tables, bye } of view.rounds) {
        const seated = [bye, ...tables.flatMap(({ red, blue }) => [red, blue])];
        assert.equal(new Set(seated).size, seated.length);
      }
    }
  }
});

test("rounds fall due a week apart, and a late player is not overdue on arrival", () => {
  const league = paired(3, { system: "round-robin" });
  league.apply({ kind: "due", round: 1, day: 100 });
  league.apply({ kind: "due", round: 2, day: 110, every: 14 });
  league.apply({ kind: "add", name: "Late" });
  const dues = league.view().rounds.map(({ tables }) => tables.map(({ due }) => due));
  assert.equal(String(dues), "100,124,110,124,124,124");
});

test("a record is replayed, and must be a finished, new game of this table on the league's board", () => {
  const league = paired(["Ania", "Ola", "Marek", "Ewa"]);
  const { players, rounds } = league.view();
  const names = { red: players[rounds[0].tables[0].red - 1].name, blue: players[rounds[0].tables[0].blue - 1].name };
  const give = (record, table = 1) => ({ kind: "result", round: 1, table, record });
  const record = randomRecord(1, { names });
  const { setup, moves } = JSON.parse(record);
  const edited = (change) => JSON.stringify({ format: 2, setup, moves, ...change });
  const bad = (text, reason, table) => refusesAction(league, give(text, table), reason, "badRecord");
  bad(edited({ moves: moves.slice(0, -1) }), "unfinished");
  bad(edited({ moves: moves.slice(1) }), "wrongPhase");
  for (const other of [{ map: "advanced" }, { first: "blue" }, { rules: { lastTileCompulsory: true } }]) {
    bad(randomRecord(2, other), "otherSetup");
  }
  bad(edited({ setup: { names: { red: names.blue, blue: names.red } } }), "otherPlayers");
  league.apply(give(record));
  bad(edited({ setup: {}, meta: { note: "again" } }), "alreadyCounted", 2);
  const { result } = league.view().rounds[0].tables[0];
  assert.deepEqual([result.score, result.checked, result.by], [Game.load(record).view().score, true, null]);
  assert.equal(League.load(league.save()).record(result.change), Game.load(record).save({ seed: false }));

  league.apply(give(edited({ setup: {}, moves: ["resign red"] }), 2));
  assert.deepEqual(
    [lineOf(league, rounds[0].tables[1].red).points, lineOf(league, rounds[0].tables[1].blue).points],
    [0, 1],
  );
});

test("a bad action is refused by name, and changes nothing", () => {
  const league = paired(["Łucja", "Zoé", "Ola", "Ewa"]);
  league.apply(score(1, 1, 2, 1));
  const [first, second] = league.view().rounds[0].tables;
  for (const name of [" łUCJA ", "Zoe\u0301", "O\u200bla"]) refusesAction(league, { kind: "add", name }, "nameTaken");
  refusesAction(league, { kind: "rename", player: 1, name: "ola" }, "nameTaken");
  refusesAction(league, { kind: "pair" }, "roundOpen");
  refusesAction(league, { kind: "away", player: 5, away: true }, "noSuchPlayer");
  refusesAction(league, score(2, 1, 1, 1), "noSuchRound");
  refusesAction(league, score(1, 0, 1, 1), "noSuchTable");
  refusesAction(league, { kind: "swap", round: 1, players: [first.red, second.red] }, "hasResult");
  refusesAction(league, { kind: "swap", round: 1, players: [second.red, second.red] }, "notInRound");
  refusesAction(league, { kind: "undo", change: "1." }, "neededLater");
  refusesAction(league, { kind: "add", name: " " }, "outOfRange", "badAction");
  refusesAction(league, score(1, 2, -1, 1.5), "outOfRange", "badAction");
  refusesAction(league, { ...score(1, 2, 1, 1), forfeit: "red" }, "unknownKey", "badAction");
  refusesAction(league, { kind: "shuffle" }, "unknownValue", "badAction");
  refusesAction(league, null, "wrongType", "badAction");
  refusesAction(leagueOf(1), { kind: "pair" }, "tooFewPlayers");
  refusesAction(leagueOf(128), { kind: "add", name: "One more" }, "tooManyPlayers");
  const season = paired(24, { system: "round-robin" });
  const [one, other] = season.view().rounds[0].tables;
  refusesAction(season, { kind: "add", name: "One more" }, "tooManyPlayers");
  refusesAction(season, { kind: "swap", round: 1, players: [one.red, other.red] }, "fixedSchedule");
  refuses(() => new League({ name: "Club", system: "cup" }), { code: "badSetup", reason: "unknownValue" });
});

test("capitals do not make another name, in Latin, Greek or Cyrillic", () => {
  for (const name of ["ĄĆĘŁŃÓŚŹŻ ČĎĚŇŘŠŤŮŽĽ ÄÖÜÅØÆÉÑŐŰȘȚ", "ΑΒΓΩ АБЯЁЄЇҐ ỄẠ"]) {
    refusesAction(leagueOf([name]), { kind: "add", name: name.toLowerCase() }, "nameTaken");
  }
});

test("a renamed player's old name is free for someone else", () => {
  const league = leagueOf(["Ola"]);
  league.apply({ kind: "rename", player: 1, name: "Ola K" });
  league.apply({ kind: "add", name: "Ola" });
  assert.deepEqual(League.load(league.save()).view().players, [
    { id: 1, name: "Ola K", away: false },
    { id: 2, name: "Ola", away: false },
  ]);
});

test("a damaged, oversized or newer file is refused, and one with a BOM and CRLF is not", () => {
  const league = paired(2);
  league.apply({ kind: "result", round: 1, table: 1, record: randomRecord(3) });
  const text = league.save();
  const cases = {
    notJson: text.slice(0, -9),
    newerFormat: text.replace('"format":1', '"format":2'),
    tooLarge: text + " ".repeat(4_000_000),
    notLeague: randomRecord(3),
    linkAltered: text.replace(/("game":".{40})./, "$1zz"),
    unknownValue: text.replace('"stage":1', '"stage":2'),
    wrongType: 7,
  };
  for (const [reason, file] of Object.entries(cases)) refuses(() => League.load(file), { code: "badRecord", reason });
  const resaved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`;
  assert.equal(League.load(resaved).save(), text);
});

test("pasted names read like clean ones", () => {
  const lists = [
    "\ufeffAnia Nowak\r\n\r\n  Łukasz \r\nO'Neil\r\n",
    "1. Ania Nowak\n2) Łukasz\n#3 - O'Neil\n4.",
    "Who is in:\n- Ania Nowak ✅\n• @Łukasz\n3️⃣ O'Neil",
    "Lp.\tImię\tNazwisko\tE-mail\n1\tAnia\tNowak\tania@club.example\n2\tŁukasz\t\t\n3\tO'Neil\t\t+48 600 100 200",
    'name,rating\n"Ania\u00a0Nowak",1500\nŁukasz,1400\nO\'Neil,1300',
    "Winter league\nNo;Player;Paid\n1;Ania Nowak;yes\n2;Łukasz;n/a\n3;O'Neil;no",
    "```\nPlayers\n**Ania Nowak**\nŁukasz\nO'Neil\n```",
    'Name,Rating\n"Ania, Nowak",1500\nŁukasz,1400\nO\'Neil,1300',
    "Ania Nowak <ania@club.example>, Łukasz <l@club.example>, O'Neil <o@club.example>",
    "1. Ania Nowak, 2. Łukasz 3. O'Neil",
    "- [x] Ania Nowak\u2028- [ ] Łukasz\n- [x] O'Neil o@club.example",
    "| Nick | Paid |\n|---|---|\n| Ania Nowak | yes |\n| Łukasz | no |\n| O'Neil | no |",
    "Tonight: Ania Nowak, Łukasz and O'Neil",
    "Ania Nowak\tŁukasz\tO'Neil",
    "[18:02, 7.01.2027] Ania Nowak: me!\n[18:03, 7.01.2027] Łukasz: me, too\n7/1/27, 18:04 - O'Neil: yes\n[18:05] Łukasz: late",
  ];
  const clean = ["Ania Nowak", "Łukasz", "O'Neil"].map((name) => ({ name, doubt: null }));
  for (const list of lists) assert.deepEqual(readNames(list), clean, list);
  const doubts = readNames(`Ola\nOLA\n${"long ".repeat(9)}\n=1+x\nR2D2`).map(({ doubt }) => doubt);
  assert.deepEqual(doubts, [null, "twice", "tooLong", null, null]);
});

test("in a CSV file, names stay text", () => {
  const league = paired(['=HYPERLINK("x")', "Nowak, Ania"]);
  league.apply(score(1, 1, 7, 7));
  const lines = ['1,"\'=HYPERLINK(""x"")",0.5,1,0,1,0.5,0.25,0', '1,"Nowak, Ania",0.5,1,0,1,0.5,0.25,0'];
  assert.equal(league.csv("standings", "Rank\tName", false), `\ufeffRank,Name\r\n${lines.join("\r\n")}\r\n`);
  assert.match(league.csv("pairings", "Runda", true), /\r\n1;1;".+";".+";7;7;0,5;0,5\r\n$/);
});

// Nothing that a player has played is lost, and nothing is called saved that is not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileName } from "../../www/widgets/files.js";
import { Match } from "../../www/play/match.js";
import { readBackup, restore, writeBackup } from "../../www/storage/backup.js";
import { Choices } from "../../www/storage/choices.js";
import { metaIn, salvaged } from "../../www/storage/entry.js";
import { freshHandle } from "../../www/storage/games.js";
import { SavedLayouts } from "../../www/storage/layouts.js";
import { placeOf } from "../../www/storage/place.js";
import { Store } from "../../www/storage/store.js";
import { read } from "./engine.js";
import { ROLL, SMALL, Tab, engine, matchOf, movesOf, recordOf, site } from "./support/core.js";

const started = (where = site(), meta) => new Tab(where).open(matchOf([], meta), { now: true, isNew: true });
const shelves = ({ games, store }, extras = {}) => ({
  engine,
  games,
  layouts: new SavedLayouts(store, engine),
  extras,
});
const frozen = (name) => JSON.parse(read(`tests/frozen/${name}`));

test("a move is stored after its paint, or when the page is hidden, and a reload gives the same dice", () => {
  const tab = started();
  tab.sitting.match.submit("red", 0, ["roll"]);
  const crashed = new Tab(site(Object.fromEntries(tab.site.items)));
  assert.deepEqual(crashed.moves, []);
  assert.deepEqual(crashed.play("roll").moves, tab.reload().moves);
});

test("a reload gives what was on the table: an opened game before its first move, and a half-made split", () => {
  const tab = started().play(ROLL);
  tab.sitting.turn.respond({ on: "item", item: "pink" });
  tab.open(matchOf([ROLL, "split blue"]));
  const again = tab.reload();
  assert.deepEqual(again.moves, [ROLL, "split blue"]);
  again.resume(again.games.list()[1]);
  assert.deepEqual([...again.reload().sitting.turn.lower], ["pink", "tile"]);
});

test("each of two tabs on one page reloads to its own game", () => {
  const one = started().play(ROLL);
  new Tab(one.site).open(matchOf([ROLL, "split"]));
  assert.deepEqual(one.reload().moves, [ROLL]);
});

test("a game that is only looked at costs nothing until a move is played in it", () => {
  const tab = started()
    .play(ROLL)
    .open(matchOf([ROLL, "split"]), {})
    .reload();
  assert.deepEqual(tab.moves, [ROLL]);
  const after = tab
    .open(matchOf([ROLL, "split"]), {})
    .play("take tile")
    .reload();
  assert.deepEqual(after.listed, [[ROLL, "split", "take tile"], [ROLL]]);
});

test("only a new game with no move makes way for the next, whatever its meta says", () => {
  const tab = started(site(), { moves: [] }).play(ROLL);
  tab
    .open(matchOf([]), { now: true, isNew: true })
    .open(matchOf([]), { now: true })
    .open(matchOf([ROLL, "split"]));
  assert.deepEqual(tab.listed, [[ROLL, "split"], [], [ROLL]]);
});

test("every save is tried afresh, and the report tells the present truth", () => {
  const tab = started().play(ROLL);
  tab.site.full = true;
  tab.open(matchOf([ROLL, "split"])).open(matchOf([ROLL, "split blue"]));
  assert.deepEqual(
    [tab.reports.at(-1), tab.games.list().map(({ stored }) => stored)],
    ["failed", [false, false, true]],
  );
  tab.site.full = false;
  assert.equal(tab.play("take tile").reports.at(-1), "saved");
  assert.deepEqual(tab.reload({ crash: true }).listed, [[ROLL, "split blue", "take tile"], [ROLL, "split"], [ROLL]]);
});

test("a layout says whether it was stored", () => {
  const [tab, off] = [new Tab(site()), new SavedLayouts(new Store(null), engine)];
  const { layouts } = shelves(tab);
  assert.ok(layouts.save("map", SMALL.map).stored);
  tab.site.full = true;
  assert.deepEqual([layouts.save("map", SMALL.map).stored, off.save("map", SMALL.map).stored], [false, false]);
  assert.deepEqual([layouts.list("map").length, shelves(tab.reload()).layouts.list("map").length], [2, 1]);
});

test("what one tab could not store hides nothing that another stores later", () => {
  const here = site();
  const [one, other] = [new Tab(here).store, new Tab(here).store];
  other.write("league:a", "round 1");
  here.full = true;
  one.write("league:a", "round 1, and a result");
  assert.equal(one.read("league:a"), "round 1, and a result");
  here.full = false;
  other.write("league:a", "round 2");
  assert.equal(one.read("league:a"), "round 2");
  other.remove("league:a");
  assert.deepEqual(one.keys("league:"), []);
});

test("a layout from a file gets a name of its own, and is added once", async () => {
  const here = shelves(new Tab(site()));
  const [ours, theirs] = ["B* G O P S Y", "Y* G O P S B"].map((row) => ({ name: "Club", rows: [row] }));
  here.layouts.save("map", ours);
  const backup = { maps: [theirs, { ...ours, name: "Club 5" }] };
  const tallies = [await restore(here, backup), await restore(here, backup)];
  assert.deepEqual(
    tallies.map(({ layouts, known }) => [layouts, known]),
    [
      [2, 0],
      [0, 2],
    ],
  );
  assert.deepEqual(
    here.layouts.list("map").map(({ file }) => `${file.name}: ${file.rows[0][0]}`),
    ["Club: B", "Club 2: Y", "Club 5: B"],
  );
});

test("a second tab follows moves and undos; if it sleeps through one and plays another, both are kept", () => {
  const one = started().play(ROLL);
  const other = new Tab(one.site);
  one.hear().play("split blue").sitting.undo();
  one.paint().play("split green");
  assert.deepEqual([other.hear().moves, other.listed.length], [[ROLL, "split green"], 1]);
  one.play("take tile");
  other.play("take rest");
  assert.ok(other.reports.includes("parted"));
  assert.deepEqual(
    other
      .hear()
      .listed.map((moves) => moves[2])
      .sort(),
    ["take rest", "take tile"],
  );
});

for (const loserCloses of [false, true]) {
  test(`two tabs move at the same instant${loserCloses ? ", and one closes" : ""}: both are kept, and said to be`, () => {
    const one = started().play(ROLL);
    const other = new Tab(one.site);
    other.stale = new Map(one.site.items);
    one.hear().play("split blue");
    other.play("split pink").stale = null;
    for (const tab of loserCloses ? [other] : [other, one, other]) assert.ok(tab.hear().reports.includes("parted"));
    assert.deepEqual(other.listed.map((moves) => moves[1]).sort(), ["split blue", "split pink"]);
  });
}

test("an undone end keeps the finished game, and playing it again leaves one entry", () => {
  const { moves } = frozen("record-1.json");
  const tab = new Tab(site());
  tab.open(Match.load(engine, JSON.stringify(frozen("record-1.json"))));
  const { id } = tab.sitting.match.meta;
  for (let times = 0; times < 3; times++) {
    tab.sitting.undo();
    assert.deepEqual(
      tab.paint().listed.map(({ length }) => length === moves.length),
      [false, true],
    );
    assert.deepEqual(tab.play(...moves.slice(tab.moves.length)).listed, [moves]);
    assert.deepEqual([tab.sitting.match.meta.id, tab.reload().sitting.match.meta.id], [id, id]);
  }
});

test("two games exported in a minute have names that tell them apart", () => {
  const named = (moves) =>
    JSON.stringify({ setup: { names: { red: "Żaneta/..", blue: "<b>" } }, moves, meta: { date: "2026-12-25" } });
  const names = [["split blue"], ["split pink"]].map((moves) => fileName("json", named(moves)));
  assert.match(names[0], /^marabunta-2026-12-25-Żaneta-b-1-\w+\.json$/);
  assert.notEqual(names[0], names[1]);
});

const GAME = { id: "", src: "", mode: "" };
const place = (address, elements = [GAME], index = 0) => placeOf(new URL(address, "http://club.test"), elements, index);

test("a query makes another page, but tracking parameters and their order do not", () => {
  assert.equal(new Set(["/", "/?p=7", "/?p=8", "/?opponent=easy"].map((address) => place(address).key)).size, 4);
  for (const address of ["/?p=7&a=1&utm_source=x", "/index.html?fbclid=1&a=1&gclid=2&p=7"])
    assert.equal(place(address).key, place("/?a=1&p=7").key);
});

test("a report or a puzzle added above the games moves none of them", () => {
  const page = [
    { ...GAME, src: "a.json", mode: "replay" },
    { ...GAME, mode: "puzzle" },
    GAME,
    { ...GAME, mode: "Play" },
  ];
  const keys = page.map((_, index) => place("/", page, index).key);
  assert.deepEqual(
    keys.slice(2),
    [0, 1].map((index) => place("/", [GAME, GAME], index).key),
  );
  assert.equal(new Set(keys).size, 4);
});

test("format 1 opens whole: its autosave goes to the first page that would have shown it, and the rest is listed", () => {
  const old = frozen("storage-1.json");
  const where = site(old);
  const before = new Tab(where, place("/elsewhere")).listed;
  const { record } = JSON.parse(old["marabunta:autosave:/#1"]);
  const first = new Tab(where, place("/?p=7"));
  const { meta, ...game } = JSON.parse(first.sitting.match.game.save());
  const { id, ...rest } = meta;
  assert.deepEqual([{ ...game, meta: rest }, `game:${id}`], [JSON.parse(record), first.autosave.key]);
  assert.equal(new Choices(first.store, first.place).form.blue, "Goście");
  assert.equal(new Tab(where, place("/?p=8")).sitting, null);
  assert.deepEqual([first.reload().sitting.match.meta.id, first.listed, before.length], [id, before, 2]);
  assert.deepEqual(
    [...where.items.keys()].filter((key) => /autosave|saved/.test(key)),
    [],
  );
});

test("format 1 keeps its guide and its source, and stays where it is while storage is full", () => {
  const text = JSON.stringify({
    format: 1,
    id: "a",
    savedAt: 5,
    source: "/m.json",
    guided: true,
    record: recordOf([ROLL]),
  });
  const where = Object.assign(site({ "marabunta:autosave:/#1": text }), { full: true });
  const tab = new Tab(where).play("split");
  assert.deepEqual([[...tab.site.items.values()], tab.listed], [[text], [[ROLL, "split"]]]);
  const later = new Tab(site(Object.fromEntries(where.items)), { key: "/elsewhere" });
  assert.deepEqual(later.games.list()[0].entry.mode, { name: "guide" });
  assert.equal(JSON.parse(later.store.read("former:autosave:/#1")).source, "/m.json");
});

const UNREADABLE = {
  damaged: '{"format":1,"id":"a","record":"{\\"format\\":1,\\"set',
  newer: JSON.stringify({ format: 3, game: "of tomorrow" }),
};
for (const [kind, text] of Object.entries(UNREADABLE)) {
  test(`a save that is ${kind} is never overwritten, and can be exported`, () => {
    const tab = started(site({ "marabunta:autosave:/#1": text }));
    tab.site.items.set(`marabunta:${tab.autosave.key}`, text);
    const unread = tab
      .play(ROLL)
      .games.list()
      .filter(({ entry }) => !entry);
    assert.deepEqual([unread.map((listed) => salvaged(listed.text)), tab.reload().moves], [[text, text], [ROLL]]);
  });
}

test("the whole list travels with its boards and without its seeds, and is added once", async () => {
  const from = new Tab(site(frozen("storage-1.json"))).open(matchOf([ROLL]));
  const file = await writeBackup(shelves(from, { more: { read: () => 7 } }));
  assert.doesNotMatch(file, /seed/);
  const [to, merged] = [new Tab(site()), []];
  const backup = readBackup(`\uFEFF${file}\r\n`);
  backup.games.push({ record: "{" }, null);
  const target = shelves(to, { more: { merge: (value) => ({ stored: merged.push(value) > 0 }) } });
  const [first, second] = [await restore(target, backup), await restore(target, backup)];
  assert.deepEqual([first.games, first.layouts, first.faults.length, first.stored], [3, 2, 2, true]);
  assert.deepEqual([second.games, second.layouts, second.known, merged[0]], [0, 0, 5, 7]);
  assert.equal(await writeBackup(shelves(to.reload(), { more: { read: () => 7 } })), file);
  assert.deepEqual(movesOf(to.games.twinFinder()(matchOf([ROLL]).record).entry), [ROLL]);
  assert.equal((await restore(shelves(new Tab(Object.assign(site(), { full: true }))), backup)).stored, false);
  assert.equal(readBackup(recordOf([])), null);
  assert.throws(() => readBackup('{"backup":2}'), { reason: "newerFormat" });
});

const idsOf = (tab) => tab.games.list().map(({ id, entry }) => [id, metaIn(entry).id, metaIn(entry).parent]);

test("a game has one id: in its record, in storage, in an export and on another device", async () => {
  const tab = started().play(ROLL);
  const { id } = tab.sitting.match.meta;
  const other = new Tab(site()).open(Match.load(engine, tab.sitting.match.record));
  const third = new Tab(site());
  await restore(shelves(third), readBackup(await writeBackup(shelves(tab))));
  for (const each of [tab.reload(), other, third]) assert.deepEqual(idsOf(each), [[id, id, undefined]]);
});

test("a record with a known id takes the game's place only if nothing is lost, and else is its branch", () => {
  const comment = { report: { comments: { 1: "Bold." } } };
  const stored = () => new Tab(site()).open(matchOf([ROLL, "split blue"], { id: "a", ...comment }));
  const later = stored().open(matchOf([ROLL, "split blue", "take tile"], { id: "a", ...comment }));
  assert.deepEqual([idsOf(later), later.listed[0].length], [[["a", "a", undefined]], 3]);
  const others = [
    matchOf([ROLL, "split pink"], { id: "a", ...comment }),
    matchOf([ROLL], { id: "a", ...comment }),
    matchOf([ROLL, "split blue"], { id: "a" }),
    matchOf([ROLL, "split blue"], { id: "a", bots: { red: 3 }, ...comment }),
  ];
  for (const match of others) {
    const tab = stored().open(match);
    const { id, parent } = match.meta;
    assert.deepEqual(idsOf(tab), [
      [id, id, parent],
      ["a", "a", undefined],
    ]);
    assert.deepEqual([parent, tab.listed[1], tab.reports.includes("parted")], ["a", [ROLL, "split blue"], false]);
  }
});

test("an online game keeps its id, and a copy that was played on here is kept beside it", () => {
  const online = { record: recordOf([ROLL, "split blue"]), mode: { name: "online" }, shared: true };
  const first = new Tab(site()).open(matchOf([ROLL, "split pink"], { id: "a" }));
  first.games.save(freshHandle({ id: "a" }), online);
  const second = new Tab(site());
  second.games.save(freshHandle({ id: "a" }), online);
  second.open(matchOf([ROLL, "split blue", "take tile"], { id: "a" }));
  for (const { games } of [first, second]) {
    const kinds = games.list().map(({ id, entry }) => [id === "a", entry.mode.name, metaIn(entry).parent]);
    assert.deepEqual(kinds.sort(), [
      [false, "local", "a"],
      [true, "online", undefined],
    ]);
  }
});

test("the rest of an author's meta keeps its digits when the game gets its id", () => {
  const record = recordOf([ROLL], { big: 0 }).replace('"big":0', '"big":123456789012345678901234567890');
  const tab = new Tab(site()).open(Match.load(engine, record)).reload();
  assert.match(tab.sitting.match.record, /"big":123456789012345678901234567890,"id":"\w+"/);
});

test("an author's own id in a game of an earlier release is not lost", () => {
  const entry = { format: 2, mode: { name: "local" }, record: recordOf([ROLL], { id: "Final" }) };
  const { games } = new Tab(site({ "marabunta:game:a": JSON.stringify(entry) }));
  assert.deepEqual(JSON.parse(games.list()[0].entry.record).meta, { id: "a", formerId: "Final" });
});

test("a Real dice game is one in its file, its link and its branch, and so is one of an earlier release", () => {
  const { games } = new Tab(site(frozen("guide-and-dice-2.json")));
  const match = Match.load(engine, games.find("game:7ro41m1labsyg").entry.record);
  const records = [match.record, engine.readLink(engine.writeLink(match.game)).record, match.branch(engine, 0).record];
  for (const record of records) assert.equal(Match.load(engine, record).meta.realDice, true);
});

test("a backup's version may be quoted, and a wrong one is not called newer", () => {
  assert.ok(readBackup('{"backup":" 1"}'));
  assert.throws(() => readBackup(`{"backup":1,"games":["${"x".repeat(2e6)}`), /cut short/);
  for (const version of ['"one"', "0", "1.5", "null", "[1]", "true"])
    assert.throws(() => readBackup(`{"backup":${version}}`), { reason: "badBackup" });
});

test("a file of all games adds no game that has gone on since, but does add one that went another way", async () => {
  const tab = started().play(ROLL, "split blue");
  const backup = readBackup(await writeBackup(shelves(tab)));
  const { games, known } = await restore(shelves(tab.play("take tile")), backup);
  assert.deepEqual([games, known, tab.listed.length], [0, 1, 1]);
  assert.equal((await restore(shelves(started().play(ROLL, "split pink")), backup)).games, 1);
});

test("the frozen storage of format 2 opens whole", () => {
  const tab = new Tab(site(frozen("storage-2.json")), place("/?p=7"));
  assert.deepEqual([[...tab.sitting.turn.lower], tab.sitting.view.names.blue], [["pink", "tile"], "Goście"]);
  assert.equal(
    tab.play("split pink", "take tile", "end", "end", "roll").moves.at(-1),
    "roll totem 3 totem 2 3 2 white-0",
  );
  const { view, bots, meta } = tab.resume(tab.games.list().find(({ text }) => text.includes("resign"))).sitting.match;
  assert.deepEqual([view.result, bots, meta.strict], [{ winner: "red", reasons: ["resigned"] }, { blue: 5 }, true]);
});

test("the frozen file of all games opens whole", async () => {
  const [tab, stored] = [new Tab(site()), new Tab(site(frozen("storage-2.json")))];
  const tally = await restore(shelves(tab), readBackup(String(read("tests/frozen/backup-1.json"))));
  assert.deepEqual([tally.games, tally.layouts, tally.faults, tab.listed], [2, 2, [], stored.listed]);
});

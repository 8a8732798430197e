import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Match } from "../../www/play/match.js";
import { dayStreak, nextLevel, ratings, streak } from "../../www/play/rating.js";
import { readBackup, restore, writeBackup } from "../../www/storage/backup.js";
import { freshHandle } from "../../www/storage/games.js";
import { MOST_MISTAKES } from "../../www/storage/progress-form.js";
import { costsByTheme, headToHead, resultsIn } from "../../www/storage/progress.js";
import { Tab, engine, matchOf, recordOf, site } from "./support/core.js";

const BOT = { bots: { blue: "normal" } };
const round = (roll, ...last) => [roll, "split", "take tile", "end", ...last, "end"];

/** Red wins this in round 2, by taking all three cupcakes. `die` makes it another game. */
const winning = (die = 1) => [
  ...round(`roll 1 ${die} 1 1 1 1 two-crates`, "use blue", "anthill b1"),
  "roll 1 1 1 1 1 1 white-0",
  ...["split yellow", "take tile", "use tile", "write e2", "use yellow", "anthill d3", "end", "end"],
];

/** Plays the moves after the first `from` on a table of this site. */
function played(where, moves, { meta = BOT, from = 0, tab = new Tab(where) } = {}) {
  const match = matchOf(moves.slice(0, from), meta);
  tab.open(match);
  for (const move of moves.slice(from)) match.submit(null, match.view.moves, [move]);
  return match;
}
const progressOf = (where) => new Tab(where).games.progress;
const shelves = (where) => ({ engine, games: new Tab(where).games, layouts: { list: () => [] }, extras: {} });
const resultsOf = (where) =>
  resultsIn(progressOf(where).read()).map(({ level, score, rated }) => [level, score, rated]);
const result = (level, score, rated = true) => ({ level, score, rated });

test("a game counts once, by its first ending, through undo, reload and another ending", () => {
  const here = site();
  const match = played(here, winning());
  assert.equal(match.view.result.winner, "red");
  match.rewind(match.view.moves - 1);
  match.submit(null, match.view.moves, ["end"]);
  played(here, [...winning().slice(0, -1), "resign red"], { from: 10, meta: JSON.parse(match.record).meta });
  assert.deepEqual(resultsOf(here), [[4, 1, true]]);
  played(here, winning(2));
  assert.equal(resultsOf(here).length, 2);
});

test("a game stays rated over a reload, and a resignation is a loss", () => {
  const here = site();
  played(here, winning().slice(0, 9));
  new Tab(here).sitting.match.submit("red", 9, ["resign red"]);
  assert.deepEqual(resultsOf(here), [[4, 0, true]]);
});

test("a hint, or a game taken over midway is in the record but not in the rating", () => {
  const here = site();
  played(here, winning(1), { meta: { ...BOT, hints: { red: 1 } } });
  played(here, winning(2), { from: 10 });
  played(here, winning(3), { from: 9, meta: { bots: { blue: 10 } } });
  assert.deepEqual(resultsOf(here), [
    [4, 1, false],
    [4, 1, false],
    [10, 1, false],
  ]);
});

test("two people's game is no result against a level", () => {
  const here = site();
  played(here, winning(), { meta: {} });
  assert.deepEqual(resultsOf(here), []);
});

test("a review keeps the player's own accuracy and large mistakes, once, and nothing of a stranger's game", () => {
  const here = site();
  const decisions = [
    {
      player: "red",
      kind: "split",
      at: 1,
      cost: 0.3,
      best: ["split blue"],
      played: ["split pink"],
      theme: "splitting",
    },
    { player: "blue", kind: "choice", at: 2, cost: 0.4, best: ["take rest", "end"] },
    { player: "red", kind: "turn", at: 4, cost: 0.02, best: ["end"] },
  ];
  const report = { accuracy: { red: 81, blue: 40 }, decisions };
  progressOf(here).noteReview(matchOf(winning()).record, report);
  assert.equal(here.items.has("marabunta:progress"), false);
  const { record } = played(here, winning());
  for (let times = 0; times < 2; times++) progressOf(here).noteReview(record, report);
  const { games, mistakes } = progressOf(here).read();
  assert.deepEqual(
    Object.values(games).map(({ accuracy, costs }) => [accuracy, costs]),
    [[81, { splitting: 0.3 }]],
  );
  const [mistake, ...others] = Object.values(mistakes);
  assert.deepEqual([mistake.solution, mistake.played, others], [["split blue"], ["split pink"], []]);
  assert.deepEqual(JSON.parse(engine.readLink(mistake.game).record).moves, winning().slice(0, 1));
});

test("a branch has its own figures, and leaves those of its game alone", () => {
  const here = site();
  const lost = played(here, [...winning().slice(0, -1), "resign red"]);
  const { id } = lost.meta;
  const branch = lost.branch(engine, winning().length - 1);
  new Tab(here).open(branch);
  branch.submit(null, branch.view.moves, ["end"]);
  const progress = progressOf(here);
  progress.noteReview(branch.record, { accuracy: { red: 90, blue: 1 }, decisions: [] });
  const figures = ({ score, rated, accuracy, parent }) => [score, rated, accuracy, parent];
  assert.deepEqual(figures(progress.game(id)), [0, true, undefined, undefined]);
  assert.deepEqual(figures(progress.game(branch.meta.id)), [1, false, 90, id]);
  assert.deepEqual(resultsOf(here), [[4, 0, true]]);
});

test("one result is sent wherever a game ends: on the table, off it, or in a file", () => {
  const tab = new Tab(site());
  const heard = [];
  tab.games.onResult(({ id, winner, players, score }) => heard.push([id, winner, players, score.red > score.blue]));
  played(null, winning(), { tab, meta: { id: "table" } }).annotate("event", "Final");
  tab.paint();
  const online = { record: recordOf(winning(2)), mode: { name: "online", state: { seat: "blue" } }, shared: true };
  for (let times = 0; times < 2; times++) tab.games.save(freshHandle({ id: "online" }), online);
  tab.open(matchOf(winning(3), { ...BOT, id: "stranger" }));
  tab.open(matchOf(winning(0).slice(0, 3), { ...BOT, id: "away" })).open(matchOf(winning(0), { ...BOT, id: "away" }));
  assert.deepEqual(heard, [
    ["table", "red", ["red", "blue"], true],
    ["online", "red", ["blue"], true],
    ["stranger", "red", [], true],
    ["away", "red", ["red"], true],
  ]);
  assert.deepEqual(Object.keys(tab.games.progress.read().games), ["table", "online", "away"]);
});

test("a result for which there is no room is said not to be saved, and is stored once there is", () => {
  const here = site();
  const tab = new Tab(here);
  here.full = (key) => key.endsWith("progress");
  played(here, winning(), { tab });
  assert.equal(tab.reports.at(-1), "failed");
  here.full = false;
  tab.autosave.flush();
  assert.deepEqual([tab.reports.at(-1), resultsOf(here)], ["saved", [[4, 1, true]]]);
});

test("a result that waited for room replaces none that another tab stored meanwhile", () => {
  const here = site();
  const tab = new Tab(here);
  here.full = (key) => key.endsWith("progress");
  played(here, winning(), { tab });
  here.full = false;
  played(here, winning(2));
  tab.autosave.flush();
  assert.equal(resultsOf(here).length, 2);
});

test("a result waits, too, while damaged progress cannot be set aside", () => {
  const here = site({ "marabunta:progress": "{" });
  const tab = new Tab(here);
  here.full = (key) => key.includes("progress:");
  played(here, winning(), { tab });
  assert.equal(tab.reports.at(-1), "failed");
  here.full = false;
  tab.autosave.flush();
  assert.deepEqual([tab.reports.at(-1), resultsOf(here)], ["saved", [[4, 1, true]]]);
});

test("games and progress of the release before ids migrate, and its backup adds nothing twice", async () => {
  const frozen = JSON.parse(readFileSync(new URL("../frozen/games-and-progress-2.json", import.meta.url), "utf8"));
  const here = site(frozen.storage);
  here.clock = 2e12;
  const before = [[4, 0, true]];
  const { games } = new Tab(here);
  assert.deepEqual(resultsOf(here), before);
  assert.deepEqual([games.progress.game("lost").accuracy, games.result("branch").parent], [55, "lost"]);
  assert.deepEqual([games.progress.game("online").players, games.result("stranger").players], [["blue"], []]);
  const migrated = new Map(here.items);
  assert.deepEqual(new Tab(here).site.items, migrated);

  const tab = new Tab(here);
  const { match } = tab.resume(tab.games.find("game:begun")).sitting;
  match.submit(null, match.view.moves, winning(2).slice(match.view.moves));
  const elsewhere = site();
  for (const where of [here, elsewhere, elsewhere]) await restore(shelves(where), frozen.backup);
  assert.deepEqual([resultsOf(here), resultsOf(elsewhere)], [[...before, [4, 1, true]], before]);
  await restore(shelves(elsewhere), readBackup(await writeBackup(shelves(here))));
  assert.deepEqual(resultsOf(elsewhere), resultsOf(here));
  assert.equal(new Tab(here).listed.length, 5);

  tab.games.remove("game:lost");
  tab.games.remove("game:branch");
  await restore(shelves(here), frozen.backup);
  assert.deepEqual([tab.games.result("lost").parent, resultsOf(here).length], [undefined, 2]);
});

test("the score against each friend counts every game once, whatever the colours and the capitals", () => {
  const game = (at, players, red, blue, score, more) => [at, { at, players, names: { red, blue }, score, ...more }];
  const both = ["red", "blue"];
  const games = Object.fromEntries([
    game(1, ["red"], "Me", "ola", 1),
    game(2, ["blue"], "Ola", undefined, 0),
    game(3, ["blue"], "Ola ", "Me", 1),
    game(4, ["blue"], "Ola", "Me", 1, { parent: "3" }),
    game(5, both, "Ada", "Bo", 1),
    game(6, both, "Bo", "Ada", 0),
    game(7, both, "Bo", "Ada", 0.5),
    game(8, both, "Ada", undefined, 1),
    game(9, ["red"], "Me", undefined, 1),
  ]);
  assert.deepEqual(headToHead({ games }), [
    { names: ["Bo", "Ada"], wins: [0, 2], draws: 1 },
    { names: [null, "Ola"], wins: [2, 1], draws: 0 },
  ]);
});

test("what costs most is shared out over the last ten reviewed games, without their branches", () => {
  const reviewed = Array.from({ length: 10 }, (_, at) => ({ at: at + 1, costs: { walls: 0.25, splitting: 0.75 } }));
  const others = [{ at: 0, costs: { crates: 9 } }, { at: 20 }, { at: 21, parent: "a", costs: { ending: 9 } }];
  assert.deepEqual(costsByTheme({ games: { ...[...reviewed, ...others] } }), {
    games: 10,
    themes: [
      { theme: "splitting", share: 0.75 },
      { theme: "walls", share: 0.25 },
    ],
  });
});

test("only the newest mistakes are kept", () => {
  const progress = progressOf(site());
  const mistake = (at) => [`own-${at}`, { at, kind: "split", game: "x", solution: ["split"] }];
  progress.merge({ mistakes: Object.fromEntries(Array.from({ length: MOST_MISTAKES + 5 }, (_, at) => mistake(at))) });
  const kept = Object.values(progress.read().mistakes).map(({ at }) => at);
  assert.deepEqual([kept.length, Math.min(...kept)], [MOST_MISTAKES, 5]);
});

test("a puzzle's first try stands, and only solving today's adds a day", () => {
  const progress = progressOf(site());
  progress.notePuzzle("a", false, 0);
  assert.deepEqual(progress.read().days, []);
  progress.notePuzzle("a", true, 0);
  progress.notePuzzle("a", false, 0);
  const { puzzles, days } = progress.read();
  assert.deepEqual([puzzles.a.first, puzzles.a.solved, days], [false, true, [0]]);
});

test("an export carries the progress, and importing it either way round and twice counts nothing twice", async () => {
  const [one, other] = [site(), site()];
  played(one, winning(1));
  const meta = { ...BOT, id: "both" };
  played(one, winning(2), { meta });
  other.clock = 100;
  played(other, [...winning(2).slice(0, -1), "resign red"], { meta });
  played(other, winning(3));
  progressOf(other).notePuzzle("a", true, 0);
  const files = await Promise.all([one, other].map((where) => writeBackup(shelves(where))));
  for (const where of [one, other])
    for (const file of [...files, ...files]) await restore(shelves(where), readBackup(file));
  assert.deepEqual(resultsIn(progressOf(one).read()), resultsIn(progressOf(other).read()));
  assert.deepEqual(resultsOf(other), Array(3).fill([4, 1, true]));
  assert.deepEqual(progressOf(one).read().days, [0]);
});

test("bad entries are counted, and damaged or newer progress is set aside, not written over", () => {
  const progress = progressOf(site());
  const games = {
    a: null,
    b: { at: 1, players: ["red"], level: 11 },
    c: { at: 1, players: ["red"], level: 3, score: 1 },
  };
  const merged = progress.merge({ format: 1, games, puzzles: 7, mistakes: { d: { at: 1 } }, days: ["x", 3] });
  assert.deepEqual(merged, { stored: true, damaged: 5 });
  assert.deepEqual(JSON.parse(JSON.stringify(progress.read())), {
    format: 1,
    games: { c: games.c },
    puzzles: {},
    mistakes: {},
    days: [3],
  });
  assert.throws(() => progress.merge({ format: 2 }), { reason: "newerFormat" });
  for (const text of ["{ cut", '{"format":2,"new":1}', '{"format":1,"games":{"a":7}}']) {
    const here = site({ "marabunta:progress": text });
    progressOf(here).notePuzzle("a", true);
    assert.ok([...here.items.values()].includes(text));
    assert.ok(progressOf(here).read().puzzles.a.solved);
  }
});

test("the rating follows Elo's rule, and settles at a player's strength", () => {
  const levels = engine.levelRatings();
  assert.deepEqual([levels.length, levels], [10, levels.toSorted((a, b) => a - b)]);
  assert.deepEqual(ratings([result(2, 1), result(9, 1, false)], levels), [850]);
  assert.deepEqual(ratings([result(2, 0.5)], levels), [750]);
  const even = Array.from({ length: 200 }, (_, game) => result(7, game % 2));
  assert.ok(Math.abs(ratings(even, levels).at(-1) - levels[6]) < 20);
});

test("the next level is one up after a win, and one down after two losses", () => {
  const next = (...games) => nextLevel(games.map((game) => result(...game)));
  assert.deepEqual([next([4, 1]), next([10, 1]), next([4, 0.5]), next([4, 0]), next([5, 0], [4, 0])], [5, 10, 4, 4, 4]);
  assert.deepEqual([next([4, 0], [4, 0]), next([1, 0], [1, 0])], [3, 1]);
});

test("a streak ends at a failure, or at a whole day missed", () => {
  assert.deepEqual(streak([true, true, true, false, true]), { now: 1, best: 3 });
  assert.deepEqual(
    [11, 12, 13].map((today) => dayStreak([1, 2, 3, 10, 11], today).now),
    [2, 2, 0],
  );
  assert.equal(dayStreak([1, 2, 3, 10, 11], 13).best, 3);
});

test("the frozen progress of format 1 opens whole", () => {
  const text = readFileSync(new URL("../frozen/progress-1.json", import.meta.url), "utf8");
  const progress = progressOf(site({ "marabunta:progress": text })).read();
  assert.deepEqual(progress, JSON.parse(text));
  assert.equal(ratings(resultsIn(progress), engine.levelRatings()).length, 3);
  assert.ok(Object.keys(progress.mistakes).length > 0);
  for (const { game, solution } of Object.values(progress.mistakes))
    Match.load(engine, engine.readLink(game).record).trying(solution, () => {});
});

test("a frozen mistake keeps what was played", () => {
  const text = readFileSync(new URL("../frozen/progress-1-played.json", import.meta.url), "utf8");
  assert.deepEqual(progressOf(site({ "marabunta:progress": text })).read(), JSON.parse(text));
});

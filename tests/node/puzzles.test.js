import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runJob } from "../../www/engine/jobs.js";
import { PuzzleMode, keepPuzzle } from "../../www/features/puzzles/mode.js";
import { Match } from "../../www/play/match.js";
import { THEMES, nextPuzzle, puzzleOfTheDay, wishedFor } from "../../www/play/puzzles.js";
import { Sitting } from "../../www/play/sitting.js";
import { verdictInWords } from "../../www/present/attempt.js";
import { SavedProgress } from "../../www/storage/progress.js";
import { loadWords } from "../../www/text/words.js";
import { Tab, engine, handTime, movesOf, settle, site } from "./support/core.js";

const PUZZLES = JSON.parse(readFileSync(new URL("../../puzzles/puzzles.json", import.meta.url), "utf8"));
const DAY = 86_400_000;
const first = (kind) => PUZZLES.find((puzzle) => puzzle.kind === kind && puzzle.difficulty === 1);
const matchOf = ({ game }) => Match.load(engine, engine.readLink(game).record);
const judge = { ask: (job) => runJob(engine, job, undefined) };

const NAMES = { red: "Ann", blue: "Bob" };

function sit(puzzle, bot = judge, state = {}) {
  const [match, time] = [matchOf(puzzle), handTime()];
  const mode = new PuzzleMode(match, { ...state, puzzle }, { bot, time });
  const sitting = new Sitting(match, mode);
  sitting.run(new AbortController().signal);
  const offer = (...moves) => (sitting.play(moves), settle());
  return { match, mode, sitting, time, offer, played: () => movesOf(match).slice(mode.at) };
}

test("every puzzle opens in the page's engine, and each finish is won", () => {
  for (const puzzle of PUZZLES) {
    const match = matchOf(puzzle);
    const { result } = match.trying(puzzle.solution, (game) => game.view());
    if (puzzle.kind === "finish") assert.equal(result.winner, match.view.toMove, puzzle.id);
    match.free();
  }
});

test("a day has one puzzle from midnight to midnight UTC, and none comes again before all have", () => {
  const midnight = Date.UTC(2030, 0, 1);
  assert.equal(puzzleOfTheDay(PUZZLES, midnight), puzzleOfTheDay(PUZZLES, midnight + DAY - 1));
  assert.equal(new Set(PUZZLES.map((_, day) => puzzleOfTheDay(PUZZLES, midnight + day * DAY))).size, PUZZLES.length);
});

test("the next puzzle is a new one of the wished kind, then an unsolved one, and not the last", () => {
  const [a, b, c] = wishedFor(PUZZLES, { mistakes: {} }, { theme: "splitting", difficulty: 3 });
  assert.ok([a, b, c].every(({ kind, difficulty }) => kind === "split" && difficulty === 3));
  const tried = (...solved) => Object.fromEntries(solved.map((solved, index) => [[a, b, c][index].id, { solved }]));
  assert.equal(nextPuzzle([a, b, c], tried(true, false)), c);
  assert.equal(nextPuzzle([a, b, c], tried(true, false, false), c.id), b);
  assert.equal(nextPuzzle([a, b, c], tried(true, true, true), c.id), a);
  assert.equal(nextPuzzle([], {}), undefined);
});

test("a finish is failed, tried again and solved, and the words give the engine's score", async () => {
  const puzzle = first("finish");
  const { match, mode, sitting, offer, played } = sit(puzzle);
  await offer("end");
  assert.deepEqual([mode.status, sitting.active, sitting.canUndo], ["failed", false, false]);
  assert.throws(() => sitting.script("roll"), { reason: "wrongSeat" });
  mode.retry();
  assert.deepEqual([played(), sitting.active], [[], true]);
  await offer(...puzzle.solution.slice(0, -1));
  assert.equal(mode.status, "trying");
  await offer("end");
  assert.equal(mode.status, "solved");
  const [other, own] = Object.values(match.view.score).sort((a, b) => a - b);
  const said = verdictInWords(await loadWords("en"), NAMES, mode, mode.verdict);
  assert.equal(said, `You win ${own} : ${other}.`);
});

test("a wrong choice is played out on the table, and trying again stops that", async () => {
  const puzzle = first("choice");
  const { mode, time, offer, played } = sit(puzzle);
  const wrong = puzzle.solution[0] === "take tile" ? "take rest" : "take tile";
  await offer(wrong);
  assert.equal(mode.status, "failed");
  await time.pass(2000);
  assert.ok(played().length > 1);
  assert.deepEqual(played(), mode.verdict.attempt.line.slice(0, played().length));
  mode.retry();
  await time.pass(5000);
  assert.deepEqual(played(), []);
  await offer(puzzle.solution[0]);
  assert.equal(mode.status, "solved");
});

test("the solution of each kind is shown, and told in both languages", async (context) => {
  const missing = context.mock.method(console, "error");
  for (const kind of ["finish", "split", "choice", "turn"]) {
    const puzzle = first(kind);
    const { mode, time, played } = sit(puzzle);
    void mode.reveal();
    await time.pass(60_000);
    assert.deepEqual([mode.status, mode.verdict.solved, played()[0]], ["shown", true, puzzle.solution[0]]);
    assert.deepEqual(played(), mode.verdict.solution.line);
    for (const lang of ["en", "pl"]) {
      const words = verdictInWords(await loadWords(lang), NAMES, mode, mode.verdict);
      assert.match(words, /^\p{Lu}.+\.$/u);
      assert.doesNotMatch(words, /undefined|: \./);
    }
  }
  assert.equal(missing.mock.callCount(), 0);
});

test("a judge that cannot be reached gives no verdict, and the puzzle can be tried again", async () => {
  const { mode, sitting, offer, played } = sit(first("finish"), { ask: () => Promise.reject(new Error("offline")) });
  let failure;
  sitting.subscribe(({ error }) => (failure ??= error));
  await offer("end");
  assert.deepEqual([mode.status, failure.message, played(), sitting.active], ["trying", "offline", [], true]);
});

test("the judge refuses moves that are not one whole decision", () => {
  const { kind, solution, ...puzzle } = first("finish");
  const { game } = matchOf(puzzle);
  for (const attempt of [[], solution.slice(0, -1)])
    assert.throws(() => engine.judgePuzzle(game, { kind, attempt, solution }), /one split, choice or whole turn/);
});

test("an own mistake's solution is explained against what was played", async () => {
  const t = await loadWords("en");
  const choice = first("choice");
  const otherPlate = choice.solution[0] === "take tile" ? "take rest" : "take tile";
  for (const puzzle of [
    { ...choice, played: [otherPlate] },
    { ...first("turn"), played: ["end"] },
  ]) {
    const { mode, offer, time } = sit(puzzle);
    await offer(...puzzle.played);
    const { solved, reasons } = mode.verdict;
    void mode.reveal();
    await time.pass(60_000);
    assert.deepEqual([solved, mode.verdict.solved, mode.verdict.reasons], [false, true, reasons]);
    assert.match(verdictInWords(t, NAMES, mode, mode.verdict), /^(This lets you|You win)/);
  }
});

test("every lesson has puzzles, and the easiest come first", () => {
  for (const theme of THEMES) {
    const grades = wishedFor(PUZZLES, { mistakes: {} }, { theme }).map(({ difficulty }) => difficulty);
    assert.ok(grades.length > 3, theme);
    assert.deepEqual(grades, grades.toSorted());
  }
});

/** A puzzle that is kept in storage, as the page keeps it. */
function kept(state, storage, now = () => 0) {
  const store = storage ?? new Tab(site()).store;
  const progress = new SavedProgress(store, engine, now);
  const table = sit(state.puzzle, judge, state);
  keepPuzzle(table.sitting, table.mode, { store, progress, key: "puzzle", now });
  return { ...table, store, progress, reload: () => kept(store.readJson("puzzle"), store, now) };
}

test("a puzzle opened at 23:58 and solved at 00:01 credits its own day, also across a reload", async () => {
  const puzzle = first("finish");
  let now = 20_001 * DAY - 120_000;
  const before = kept({ puzzle, wish: {}, day: 20_000 }, undefined, () => now);
  assert.equal(before.store.read("puzzle"), null, "untouched, it gives way to the next day's");
  await before.offer(...puzzle.solution.slice(0, -1));
  now += 180_000;
  const { played, offer, progress, store } = before.reload();
  assert.deepEqual(played(), puzzle.solution.slice(0, -1));
  await offer("end");
  assert.deepEqual([progress.read().days, progress.read().puzzles[puzzle.id].first], [[20_000], true]);
  assert.equal(store.read("puzzle"), null);
});

test("a split in the making comes back after a reload, and a puzzle that was left does not", () => {
  const before = kept({ puzzle: first("split"), wish: {} });
  before.sitting.turn.arrange(["blue", "pink"]);
  const { sitting, store } = before.reload();
  assert.deepEqual([...sitting.turn.lower], ["blue", "pink"]);
  sitting.close();
  assert.equal(store.read("puzzle"), null);
});

test("a hint ends the run but not the day, and a solution that was shown counts for neither", async () => {
  const puzzle = first("choice");
  const hinted = kept({ puzzle, wish: {}, day: 7 });
  await hinted.mode.hint();
  assert.ok(hinted.mode.clue.length > 0);
  await hinted.offer(puzzle.solution[0]);
  assert.deepEqual(hinted.progress.read().puzzles[puzzle.id], { at: 0, first: false, solved: true });
  assert.deepEqual(hinted.progress.read().days, [7]);

  const shown = kept({ puzzle, wish: {}, day: 7 });
  void shown.mode.reveal();
  await settle();
  const { offer, mode, progress } = shown.reload();
  await offer(puzzle.solution[0]);
  assert.deepEqual([mode.status, progress.read().days], ["solved", []]);
});

test("a half-played puzzle that an earlier release kept opens as it was left", async () => {
  const state = JSON.parse(readFileSync(new URL("../frozen/open-puzzle-1.json", import.meta.url), "utf8"));
  const { played, offer, progress } = kept(state);
  assert.deepEqual(played(), state.moves);
  await offer("end");
  assert.deepEqual(progress.read().days, [state.day]);
});

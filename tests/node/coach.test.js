// The coach's public functions, its words, and following a hint without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { runJob } from "../../www/engine/jobs.js";
import { reviewOn } from "../../www/engine/review.js";
import { localMode } from "../../www/play/mode.js";
import { Match } from "../../www/play/match.js";
import { Sitting } from "../../www/play/sitting.js";
import { accountOf } from "../../www/features/coach/account.js";
import { differenceInWords, passInWords, reasonsInWords, whyItMatters } from "../../www/present/reasons.js";
import { Suggestion, nextTap } from "../../www/present/suggestion.js";
import { Findings, harmOf } from "../../www/features/coach/findings.js";
import { aimOf, explanation, showHint } from "../../www/features/coach/hint.js";
import { summaryStatus } from "../../www/features/coach/summary.js";
import { Layers } from "../../www/present/layers.js";
import { loadWords } from "../../www/text/words.js";
import * as engine from "./engine.js";
import { bot } from "./support/bot.js";

const { Game, analyse, hint, rate, read, refuses, smallGame } = engine;
const HINT_ORDER = String(read("tests/cases/hint-order.json"));
const TWO_ROUNDS =
  "roll 1 2 3 0 totem crate white-0, split blue green, take tile, use blue, anthill a1, end, use yellow, crate 1, end, " +
  "roll 3 3 1 1 2 2 cream-1, split blue, take rest";

test("a hint gives a verdict, and rates a player's own split", () => {
  const game = Game.load(HINT_ORDER);
  game.undo();
  const { moves, chance, runnerUp, reply, own } = hint(game, { own: ["split blue"] });
  assert.deepEqual(own, rate(game, ["Split  BLUE"]));
  assert.ok(own.cost > 0.03 && Math.abs(own.chance + own.cost - chance) < 1e-6);
  assert.deepEqual(own.best, moves);
  const { chances, plays } = analyse(game, { count: 2 });
  assert.deepEqual([chances.red, plays[0].moves, plays[1].moves], [chance, moves, runnerUp.moves]);
  game.play(moves[0]);
  assert.deepEqual(hint(game).moves, reply);
});

test("what cannot be rated is refused with its cause", () => {
  const game = smallGame("roll 1 2 3 0 totem crate white-0");
  refuses(() => rate(game, "split"), { code: "badSetup", reason: "wrongType" });
  refuses(() => rate(game, ["roll"]), { code: "badSetup", reason: "unknownValue" });
  refuses(() => rate(game, ["jump"]), { code: "badMove", reason: "unknownMove" });
  refuses(() => rate(game, ["end"]), { code: "illegalMove", reason: "wrongPhase" });
  refuses(() => rate(game, ["split", "take tile"]), { code: "illegalMove", reason: "notOnePlay" });
  refuses(() => analyse(game, { count: 6 }), { code: "badSetup", reason: "outOfRange" });
  game.play("resign red");
  refuses(() => rate(game, ["split"]), { code: "illegalMove", reason: "noDecision" });
  assert.deepEqual(analyse(game), { chances: { red: 0, blue: 1 }, plays: [] });
});

test("a report adds up however the game stops, and so does the account that is shown", async () => {
  for (const ending of ["", "use green", "resign red", "timeout blue"]) {
    const report = await bot.review(smallGame(`${TWO_ROUNDS}, ${ending}`).save());
    const { chances, luck, errors, decisions } = report;
    assert.ok(Math.abs(chances[0] + luck.red - errors.red + errors.blue - chances.at(-1)) < 1e-4);
    const [kind, loser] = ending.split(" ");
    if (kind === "resign" || kind === "timeout") {
      assert.deepEqual([decisions.at(-1).kind, decisions.at(-1).player], [kind, loser]);
      assert.equal(chances.at(-1), Number(loser === "blue"));
    }
    for (const player of ["red", "blue"]) {
      const { start, luck: shown, own, other, end } = accountOf(report, player);
      assert.equal(start + shown + own + other, end);
      assert.equal(shown, Math.round(100 * luck[player]));
      assert.ok(Math.abs(own + 100 * errors[player]) < 1.5);
    }
  }
});

test("the verdict is the same under the main thread's time cap", async () => {
  for (const job of [
    { kind: "hint", record: HINT_ORDER },
    { kind: "reviewRound", record: smallGame(TWO_ROUNDS).save(), round: 1 },
  ]) {
    assert.deepEqual(await runJob(engine, job, 1), await bot.ask(job));
  }
});

test("a review is the same on any number of threads, whichever answers first, and its findings grow in order", async () => {
  const record = smallGame(`${TWO_ROUNDS}, end, end, roll 0 0 1 1 2 2 two-totems, split pink, take tile`).save();
  const whole = new engine.Review(Game.load(record));
  while (whole.step() < 1);
  /** The earlier a round is, the later its answer comes. */
  async function search(round) {
    for (let wait = round; wait < 3; wait++) await settled();
    return bot.ask({ kind: "reviewRound", record, round });
  }
  for (const threads of [1, 2, 5]) {
    const shown = [];
    const report = await reviewOn(engine, record, Array(threads).fill(search), (part) => shown.push(part.decisions));
    assert.deepEqual(report, whole.report());
    assert.deepEqual(shown, [report.decisions.slice(0, 4), report.decisions.slice(0, 8)]);
  }
});

test("every kind of reason has words in every language, and says why it matters", async () => {
  const types = String(read("src/wasm/coach/types.d.ts")).match(/export type Why =(.*?)\n\n/s)[1];
  const kinds = [...types.matchAll(/"(\w+)"/g)].map(([, kind]) => kind);
  assert.equal(kinds.length, 28);
  for (const lang of ["en", "pl"]) {
    const t = await loadWords(lang);
    for (const kind of kinds) assert.ok(t.has(`why.${kind}`), kind);
    for (const kind of kinds) {
      const why = { kind, region: "orange", bonus: "cream-2", worth: 5 };
      const status = `${t("review.instead", { why: differenceInWords(t, [why]) })}. ${whyItMatters(t, why)}`;
      assert.ok(status.length <= 78, `too long for the status line: ${status}`);
    }
    const plain = kinds.filter((kind) => !whyItMatters(t, { kind }));
    assert.deepEqual(plain.sort(), ["draws", "nothing", "place", "unusable", "wins"]);
  }
  const t = await loadWords("en");
  const reasons = [
    { kind: "crates", count: 6 },
    { kind: "takesLead", region: "pink", worth: 4 },
  ];
  assert.equal(reasonsInWords(t, reasons), "tick 6 crates and take the lead in Blossom");
  assert.equal(differenceInWords(t, reasons), "tick 6 more crates and lead in Blossom");
  assert.match(whyItMatters(t, reasons[1]), /scores 4\./);
});

test("a hint that gains nothing says what it has over the next best, or that there is no choice", async () => {
  const t = await loadWords("en");
  const game = smallGame(
    "roll crate crate 0 0 0 0 white-0, split orange pink slate yellow, take rest, use blue, crate 1",
  );
  assert.equal(passInWords(t, hint(game).passes, game.view()), "“crate” cannot be used.");
  assert.equal(aimOf(t, hint(game), []), "Nothing else can be played.");
  const idle = { reasons: [{ kind: "nothing" }], edge: [{ kind: "savesAnthill" }], runnerUp: {} };
  assert.equal(aimOf(t, idle, []), "The plan: keep an anthill for later.");
});

test("a hint gives the reason for the step that it marks, and Why? says what the play has over the next best", async () => {
  const t = await loadWords("en");
  const reasons = [
    { kind: "takesLead", region: "pink", worth: 4 },
    { kind: "leaf", region: "blue" },
  ];
  const play = { chance: 0.58, reasons, edge: [{ kind: "savesAnthill" }], runnerUp: { chance: 0.42 }, reply: [] };
  assert.equal(aimOf(t, play, [{ kind: "write", region: "pink" }]), "The plan: take the lead in Blossom.");
  assert.equal(aimOf(t, play, [{ kind: "totem", region: "blue" }]), "The plan: add a spot on the leaf of Drops.");
  const earning = { ...play, reasons: [...reasons, { kind: "bonus", bonus: "plus-3" }] };
  assert.equal(aimOf(t, earning, [{ kind: "bonus", bonus: "plus-3" }]), "The plan: earn the bonus “3 points”.");
  assert.doesNotMatch(aimOf(t, earning, [{ kind: "crate", group: 1 }]), /bonus/);
  assert.equal(aimOf(t, play, [{ kind: "split" }]), "You can expect to take the lead in Blossom.");
  assert.deepEqual(explanation(t, play), [
    { line: "To take the lead in Blossom", note: "Its leaf then scores 4." },
    { line: "To keep an anthill for later", note: "It can get past any wall." },
    { line: "58% to win", note: "The next best play has 42%." },
  ]);
});

test("a review opens on the loser's turning point, and goes through the reader's own mistakes", async (context) => {
  const missing = context.mock.method(console, "error");
  const game = smallGame(`${TWO_ROUNDS}, resign red`);
  const report = await bot.review(game.save());
  const turning = report.decisions[report.turningPoint];
  assert.equal(turning.player, "red");
  for (const lang of ["en", "pl"]) {
    const t = await loadWords(lang);
    for (const you of ["red", "blue", undefined]) {
      const names = { red: "Ann", blue: "Bob", [you]: t("player.you") };
      const findings = new Findings({ ...report, decisions: report.decisions.slice(0, -1) }, you, true);
      const errors = report.decisions.slice(0, -1).filter(({ cost }) => cost >= 0.03);
      const others = errors.filter((it) => it !== turning && (!you || it.player === you));
      assert.deepEqual(findings.mistakes, [turning, ...others.sort((a, b) => b.cost - a.cost)]);
      const sentence = findings.sentence(t, names).join(" ");
      assert.match(sentence, new RegExp(` ${turning.round}[,:] .+\\.$`));
      assert.equal(sentence.includes("Ann"), you !== "red");
      for (const mistake of findings.mistakes) assert.match(harmOf(t, names, mistake), /^\p{Lu}.+\.$/u);
    }
  }
  assert.equal(missing.mock.callCount(), 0);
});

test("a game given up while it was open is said to be lost by that", async () => {
  const report = await bot.review(smallGame("resign red").save());
  const [said] = new Findings(report, "blue", true).sentence(await loadWords("en"), { red: "Ann", blue: "You" });
  assert.equal(said, `Ann resigned with ${Math.round(100 * report.chances[0])}% to win.`);
});

/** A table of two people on which the hint of hint-order.json is shown. */
function hinted() {
  const match = Match.load(engine, JSON.stringify({ ...JSON.parse(HINT_ORDER), meta: undefined }));
  const sitting = new Sitting(match, localMode(match, {}));
  const { moves } = hint(match.game);
  const suggestion = new Suggestion(sitting, moves, bot, new AbortController().signal, () => {});
  const play = (...moves) => (match.submit(null, match.view.moves, moves), settled());
  /** Taps what is pointed at until nothing is. */
  async function follow() {
    while (suggestion.events.length) {
      const { moves, refused } = sitting.turn.respond(nextTap(suggestion.events, sitting.turn));
      assert.equal(refused, undefined);
      if (moves) await play(...moves);
    }
  }
  const marks = ({ cells, sheets, leaves, toMove }) => [cells.map((cell) => cell.mark), sheets, leaves, toMove];
  const goal = match.trying(moves, (game) => marks(game.view()));
  return { match, sitting, suggestion, moves, play, follow, arrived: () => assert.deepEqual(marks(match.view), goal) };
}

test("tapping what a hint points at plays the hint", async () => {
  const { match, suggestion, moves, follow } = hinted();
  await follow();
  assert.deepEqual(JSON.parse(match.record).moves.slice(suggestion.at), moves);
});

test("a hint survives another order, and Undo brings it back after a wrong step", async () => {
  const { match, sitting, suggestion, moves, play, follow, arrived } = hinted();
  await play(moves[0]);
  const outcomes = new Set();
  const actions = match.legal.flatMap((use) => use.next?.map((step) => [use.text, step.text]) ?? [[use.text]]);
  for (const action of actions) {
    await play(...action);
    const goesOn = suggestion.events.length > 0;
    outcomes.add(goesOn && action[0] !== moves[1] ? "reordered" : goesOn ? "followed" : "parted");
    if (goesOn) await follow().then(arrived);
    if (goesOn) match.rewind(suggestion.at + 1);
    else sitting.undo();
    await settled();
    assert.equal(suggestion.events[0].kind, "use");
  }
  assert.deepEqual([...outcomes].sort(), ["followed", "parted", "reordered"]);
  assert.equal(Game.load(match.record).view().moves, suggestion.at + 1);
});

test("when the coach cannot be fetched, the table stops thinking and no hint is counted", async () => {
  const { match, sitting } = hinted();
  const layers = new Layers(() => {});
  const presenter = { addLayer: layers.add.bind(layers), findLayer: layers.find.bind(layers), say() {} };
  const offline = { ask: () => Promise.reject(new Error("offline")) };
  const asked = showHint({ presenter, stage: sitting, bot: offline }, sitting);
  assert.ok(layers.find(sitting, "thinking"));
  await assert.rejects(asked, /offline/);
  assert.deepEqual([layers.find(sitting, "thinking"), match.meta.hints], [undefined, { red: 0, blue: 0 }]);
});

test("a turning point that was the opponent's is not counted against a player who made no mistake", async () => {
  const t = await loadWords("en");
  const report = {
    decisions: [{ player: "blue", theme: "anthills", chance: 0.3, cost: 0.2 }],
    turningPoint: 0,
    rolls: [],
  };
  assert.deepEqual(
    ["red", "blue"].map((you) => summaryStatus(t, new Findings(report, you, true), 9).line),
    ["You made no mistakes. Well played!", "One mistake to learn from."],
  );
});

test("a play that wins is given no other reason", async () => {
  const t = await loadWords("en");
  for (const inWords of [reasonsInWords, differenceInWords]) {
    assert.equal(inWords(t, [{ kind: "wins" }, { kind: "endsGame" }]), "win the game");
    assert.equal(inWords(t, [{ kind: "wins" }, { kind: "breaksLead", region: "yellow" }]), "win the game");
    assert.equal(inWords(t, [{ kind: "endsGame" }]), "end the game");
  }
});

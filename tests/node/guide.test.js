// The guide's game, played by a learner who obeys it and by ones who do not, and the tips that follow it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { guideMode, newCourse } from "../../www/features/guide/course.js";
import { giveTips } from "../../www/features/guide/guide.js";
import { nextTap } from "../../www/features/guide/tips.js";
import { Match } from "../../www/play/match.js";
import { localMode } from "../../www/play/mode.js";
import { PACE } from "../../www/play/seats.js";
import { Sitting } from "../../www/play/sitting.js";
import { readEntry } from "../../www/storage/entry.js";
import { readLearning } from "../../www/storage/learning.js";
import { Store } from "../../www/storage/store.js";
import { loadWords } from "../../www/text/words.js";
import * as engine from "./engine.js";

const languages = await Promise.all(["en", "pl"].map((lang) => loadWords(lang)));
const settle = () => new Promise(setImmediate);
const seeded = (seed) => (count) => (seed = (seed * 48271) % 2147483647) % count;
const atRandom = (random) => (sitting) => sitting.play([sitting.match.legal[random(sitting.match.legal.length)].text]);

/** Taps what is pointed at. Else it takes this plate, or moves these dice across, one at a tap. */
const obeying = (band, dice) => (sitting) => {
  const { view, turn } = sitting;
  const own = {
    choose: { on: "band", band },
    split: { on: "item", item: dice.find((die) => !turn.lower.has(die)) },
  }[view.phase];
  const { moves, loss, refused } = turn.respond(nextTap(sitting) ?? own);
  assert.deepEqual([loss, refused], [undefined, undefined]);
  if (moves) sitting.play(moves);
};

/** Plays a game to its end. Gives the status lines in order, the tap that made each move, and the tutor's pauses. */
async function learn(tap, { match = newCourse(engine), state = { read: [] }, told = state.read } = {}) {
  const seen = { said: [], tapOf: {}, taps: 0, pauses: 0, store: new Store(null) };
  const time = { after: (pause, run) => ((seen.pauses += pause), setImmediate(run), () => {}) };
  const sitting = new Sitting(match, state ? guideMode(match, state, { time }) : localMode(match, {}));
  let layer;
  giveTips({ presenter: { addLayer: (_, added) => (layer = added) }, storage: seen }, sitting, told);
  sitting.run(sitting.signal);
  for (let steps = 0; !match.view.result; steps++) {
    assert.ok(steps < 3000, `stuck after ${told}`);
    const scene = { view: match.view, called: { red: "You", blue: "Niebieski" }, prompt: {} };
    const [status, polish] = languages.map((t) => layer.when() && layer.wants(scene, t).status);
    if (status && status.line !== seen.said.at(-1)?.line) seen.said.push({ ...status, polish });
    const before = match.view.moves;
    if (sitting.active) (seen.taps++, tap(sitting));
    await settle();
    const [move] = match.game.history(before);
    if (move?.player === "red") seen.tapOf[move.kind] ??= seen.taps;
  }
  sitting.close();
  return { ...seen, told, view: match.view };
}

const DICE = ["blue", "green", "orange", "pink", "slate", "yellow"];
const PAIRS = DICE.flatMap((one, index) => DICE.slice(index + 1).map((other) => [one, other]));

test("whoever obeys the guide chooses at once, splits within twelve taps, and wins in round 3", async () => {
  for (const band of [0, 1])
    for (const dice of PAIRS) {
      const { told, tapOf, taps, pauses, view } = await learn(obeying(band, dice));
      assert.deepEqual(told.slice(0, 4), ["choose", "write", "leaf", "cupcake"]);
      const later = ["watch", "roll", "split", "marks", "offer"];
      assert.deepEqual(
        told.filter((tip) => later.includes(tip)),
        later,
      );
      assert.ok(told.includes("lastCupcake") || told.includes("lastRound"));
      // One more tap, on the title, opens the guide.
      assert.deepEqual([1 + tapOf.take, 1 + tapOf.split], [2, 9 + band]);
      assert.ok(1 + taps <= 13 && pauses <= 16 * PACE.action, `${taps} taps and ${pauses} ms of pauses`);
      assert.deepEqual([view.round, view.result], [3, { winner: "red", reasons: ["cupcakesGone"] }]);
    }
});

test("no word of the game is used before the tip that explains it, and what is not in the garden waits", async () => {
  for (const band of [0, 1]) {
    const { said, told } = await learn(obeying(band, ["blue", "green"]));
    const firstWith = (word) => told[said.findIndex(({ line, note }) => `${line} ${note}`.includes(word))];
    assert.deepEqual(
      ["plate", "cell", "region", "leaf", "cupcake"].map(firstWith),
      "choose write leaf leaf cupcake".split(" "),
    );
    assert.deepEqual(["anthill", "crate", "totem", "bonus", "item"].filter(firstWith), []);
  }
});

test("a learner who plays at random reaches an end, and is told nothing twice", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { said, told } = await learn(atRandom(seeded(seed * 7919)));
    assert.equal(new Set(told).size, told.length);
    assert.equal(new Set(said.map(({ line }) => line)).size, said.length);
  }
});

test("real games give each tip that the guide left, once, in words that fit the status line", async () => {
  const { told, said } = await learn(obeying(0, ["blue", "green"]));
  for (const seed of ["one", "two", "three"]) {
    const game = await learn(atRandom(seeded(7)), { match: Match.start(engine, { seed }), state: null, told });
    assert.deepEqual(readLearning(game.store).told, told.slice(told.length - game.said.length));
    said.push(...game.said);
  }
  for (const tip of ["anthill", "totem", "crate", "crateCell", "zero", "tile", "ending"])
    assert.ok(told.includes(tip), tip);
  assert.equal(said.length, new Set(told).size);
  const tiles = [...Match.start(engine, {}).view.tilesToCome, "cupcake-cross"];
  const ofTiles = languages.flatMap((t) =>
    tiles.map((tile) => ({ line: t("guide.tile"), note: t(`explain.${tile}`) })),
  );
  for (const { line, note } of [...said.flatMap((status) => [status, status.polish]), ...ofTiles])
    assert.ok(`${line} ${note}`.length <= 80 && !/guide\.|\{/.test(line + note), `${line} ${note}`);
});

test("guided games that earlier releases stored are played to their end, and one with real dice is still one", async () => {
  const stored = Object.entries(JSON.parse(engine.read("tests/frozen/guide-and-dice-2.json")));
  const entries = stored.filter(([key]) => key.includes(":game:")).map(([, text]) => readEntry(text));
  const [dice, guided] = ["dice", "guide"].map((name) => entries.find(({ mode }) => mode.name === name));
  const match = Match.load(engine, guided.record);
  const { told } = await learn(atRandom(seeded(3)), { match, state: guided.mode.state });
  assert.deepEqual(told.slice(0, 3), ["welcome", "die", "totem"]);

  const { seats } = guideMode(Match.start(engine, { seed: "from before the tutor" }), undefined, {});
  assert.deepEqual([seats.red.kind, seats.blue.kind], ["person", "person"]);

  const { meta, game } = Match.load(engine, dice.record);
  assert.deepEqual([meta.strict, game.history(0)[0].text], [true, "roll 1 totem 0 crate 2 3 white-0"]);
});

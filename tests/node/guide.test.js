// The guide's course, played by a learner who obeys it and by ones who do not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { guideMode } from "../../www/features/guide/mode.js";
import { newCourse } from "../../www/features/guide/course.js";
import { lessonOf } from "../../www/features/guide/lessons.js";
import { Match } from "../../www/play/match.js";
import { Sitting } from "../../www/play/sitting.js";
import { place, overlap } from "../../www/features/guide/place.js";
import { readEntry } from "../../www/storage/entry.js";
import { loadWords } from "../../www/text/words.js";
import * as engine from "./engine.js";

const time = { after: (_, run) => (run(), () => {}) };
const settle = () => new Promise(setImmediate);
const seeded = (seed) => (count) => (seed = (seed * 48271) % 2147483647) % count;

/** Does as the lesson says. `side` picks the plate, and `dice` how many dice go with the tile. */
const obeying =
  (side, dice) =>
  ({ turn, match }, { name, subject }) => {
    if (name === "split") return turn.arrange(["tile", ...match.view.items.slice(0, dice).map(({ name }) => name)]);
    return turn.respond(subject.at(side)).moves;
  };

/** Plays to the last lesson, and gives each lesson in the order in which it first came. */
async function learn(act, { match, state } = newCourse(engine)) {
  const sitting = new Sitting(match, guideMode(match, state, { time }));
  const stay = new AbortController();
  sitting.run(stay.signal);
  const seen = new Set();
  for (let steps = 0; steps < 400; steps++) {
    await settle();
    const lesson = lessonOf(sitting);
    seen.add(lesson.name);
    assert.ok(lesson.subject.length && lesson.subject.flatMap(Object.values).every((part) => part !== undefined));
    if (lesson.kind === "last") return (stay.abort(), { lessons: [...seen], view: match.view });
    if (lesson.kind === "read") (state.read.push(lesson.name), sitting.touch());
    const moves = lesson.kind === "do" && act(sitting, lesson);
    if (moves) sitting.play(moves);
  }
  assert.fail(`The guide is stuck after ${[...seen]}`);
}

test("the guide teaches using, choosing, splitting and then the end, and its game ends in round 3", async () => {
  for (const [side, dice] of [
    [0, 2],
    [0, 3],
    [-1, 2],
    [-1, 3],
  ]) {
    const { lessons, view } = await learn(obeying(side, dice));
    const first = "welcome die anthills anthill cupcake points leaf totem crate bonus plates tile marks choose".split(
      " ",
    );
    assert.deepEqual(lessons.filter((name) => !name.startsWith("watch")).slice(0, first.length), first);
    const later = ["roll", "split", "offer", "counters", "score", "done"];
    assert.deepEqual(
      lessons.filter((name) => later.includes(name)),
      later,
    );
    assert.deepEqual([view.round, view.phase, view.freeCupcakes], [3, "over", 0]);
  }
});

test("no word of the game is used before the sentence that explains it", async () => {
  const t = await loadWords("en");
  const explainedIn = {
    region: "die",
    anthill: "anthills",
    cupcake: "cupcake",
    sheet: "anthills",
    leaf: "leaf",
    spot: "totem",
    totem: "totem",
    crate: "crate",
    bonus: "bonus",
    plate: "plates",
    round: "plates",
    tile: "tile",
    split: "roll",
    item: "split",
  };
  const { lessons } = await learn(obeying(0, 3));
  for (const [word, lesson] of Object.entries(explainedIn))
    assert.equal(
      lessons.find((name) => t(`guide.${name}`).includes(word)),
      lesson,
      word,
    );
});

test("a learner who plays at random always has one sentence, in each language, and reaches the end", async () => {
  const languages = await Promise.all(["en", "pl"].map((lang) => loadWords(lang)));
  for (let seed = 1; seed <= 25; seed++) {
    const random = seeded(seed * 7919);
    const { lessons, view } = await learn(({ match }) => [match.legal[random(match.legal.length)].text]);
    assert.equal(view.phase, "over");
    assert.deepEqual(lessons.slice(-2), ["score", "done"]);
    const told = lessons.filter((name) => ["anthills", "points", "counters"].includes(name));
    assert.deepEqual(told, ["anthills", "points", "counters"]);
    for (const t of languages)
      for (const name of lessons) assert.match(t(`guide.${name}`, { other: "B" }), /^[^.]+\.$/);
  }
});

test("a guided game from before the course goes on with two people, and is let go after its first round", async () => {
  const match = Match.start(engine, { seed: "old" });
  match.submit(null, 0, ["roll 2 3 totem 1 crate 0 white-0"]);
  const { lessons, view } = await learn(obeying(0, 3), { match });
  assert.deepEqual([lessons.slice(0, 3), lessons.at(-1), view.round], [["split", "offer", "choose"], "playOn", 2]);
});

test("the bubble stays on the table and off its subject, wherever that is", () => {
  const random = seeded(5);
  for (const [width, height, bubble] of [
    [360, 640, { width: 352, height: 130 }],
    [740, 280, { width: 310, height: 130 }],
    [1024, 768, { width: 352, height: 150 }],
  ]) {
    for (let tries = 0; tries < 200; tries++) {
      const subject = { x: random(width - 70), y: random(height - 70), width: 70, height: 70 };
      const { box } = place({ width, height }, bubble, subject, []);
      assert.equal(overlap(box, subject), 0);
      assert.equal(overlap(box, { x: 0, y: 0, width, height }), bubble.width * bubble.height);
    }
  }
});

test("the frozen guided game goes on from its third sentence, and the frozen game with real dice is still one", () => {
  const stored = Object.entries(JSON.parse(engine.read("tests/frozen/guide-and-dice-2.json")));
  const entries = stored.filter(([key]) => key.includes(":game:")).map(([, text]) => readEntry(text));
  const [dice, guided] = ["dice", "guide"].map((name) => entries.find(({ mode }) => mode.name === name));
  const match = Match.load(engine, guided.record);
  assert.equal(lessonOf(new Sitting(match, guideMode(match, guided.mode.state, { time }))).name, "anthills");
  const { meta, game } = Match.load(engine, dice.record);
  assert.deepEqual([meta.strict, game.history(0)[0].text], [true, "roll 1 totem 0 crate 2 3 white-0"]);
});

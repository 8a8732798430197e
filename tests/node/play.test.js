// The match, its seats, undo and the cursor.
import assert from "node:assert/strict";
import { test } from "node:test";
import { localMode } from "../../www/play/mode.js";
import { PACE, PersonSeat } from "../../www/play/seats.js";
import { Sitting } from "../../www/play/sitting.js";
import { Stage } from "../../www/play/stage.js";
import { refuses } from "./engine.js";
import { ROLL, handTime, matchOf, movesOf, settle, sit, think } from "./support/core.js";

const BOT = { bots: { blue: "easy" } };
const SPLIT = [ROLL, "split blue green orange"];

test("a batch is all or nothing, and is checked against its seat and its position", () => {
  const match = matchOf(SPLIT);
  const heard = [];
  match.subscribe((change) => heard.push(change.steps.map((step) => step.text)));
  const { record } = match;
  refuses(() => match.submit("blue", 2, ["take tile", "use blue", "write a1"]), { code: "illegalMove" });
  refuses(() => match.submit("red", 2, ["take tile"]), { reason: "wrongSeat" });
  refuses(() => match.submit("blue", 2, ["take tile", "end", "end"]), { reason: "wrongSeat" });
  refuses(() => match.submit("blue", 2, ["resign red"]), { reason: "wrongSeat" });
  refuses(() => match.submit("blue", 1, ["take tile"]), { reason: "staleMove" });
  assert.deepEqual([match.record, heard], [record, []]);
  match.submit("blue", 2, [" TAKE tile", "end"]);
  match.submit("blue", 4, ["resign blue"]);
  assert.deepEqual(heard, [["take tile", "end"], ["resign blue"]]);
});

test("the computer's seat is read whatever its case, and by number", () => {
  assert.deepEqual(matchOf([], { bots: { blue: " Easy", red: 5 } }).bots, { red: 5, blue: "easy" });
  assert.deepEqual(matchOf([], { bots: { blue: "genius", red: "9" } }).bots, { red: "expert" });
});

test("the tap that uses up a turn hands it over, and Undo takes back whole actions as far as the roll", async () => {
  const { sitting, match, offer, played } = sit([ROLL, "split", "take rest", "end"]);
  await offer("use tile", "write a1");
  assert.deepEqual([played(), match.view.round], [["use tile", "write a1", "end"], 2]);
  const lengths = [];
  while (sitting.undo()) lengths.push(match.view.moves);
  assert.deepEqual([lengths, sitting.canUndo], [[4, 3, 2, 1], false]);
});

test("a script's move is exactly that move", () => {
  const { sitting, played } = sit([ROLL, "split", "take tile", "use tile"]);
  sitting.script("write a1");
  assert.deepEqual(played(), ["write a1"]);
});

test("a strict match has no hints, and no undo past the turn", async () => {
  const { sitting, offer, played } = sit([ROLL], { strict: true });
  await offer("split blue");
  assert.deepEqual([sitting.canHint, sitting.undo()], [false, false]);
  await offer("take rest");
  await offer("use green", "anthill d1");
  assert.ok(sitting.undo());
  await offer("end");
  assert.deepEqual([sitting.undo(), played()], [false, ["split blue", "take rest", "end"]]);
});

test("a resignation is not undone", () => {
  assert.equal(sit([...SPLIT, "resign red"]).sitting.undo(), false);
});

test("a refused tap gets the engine's reason", () => {
  const { turn } = sit([...SPLIT, "take tile", "use green", "anthill f1", "use orange", "anthill a2"]).sitting;
  turn.respond({ on: "item", item: "tile" });
  const taps = [
    { on: "cell", cell: "f1" },
    { on: "item", item: "green" },
    { on: "item", item: "pink" },
  ];
  assert.deepEqual(
    taps.map((tap) => turn.respond(tap).refused),
    ["cellTaken", "itemUsed", "notYourItem"],
  );
});

test("a person whose move is refused is asked again", async () => {
  const { sitting, offer, played } = sit([ROLL]);
  const kinds = [];
  sitting.subscribe(({ kind }) => kinds.push(kind));
  await offer("take tile");
  await offer("split blue");
  assert.deepEqual([kinds, played()], [["stalled", "moves"], ["split blue"]]);
});

test("the computer plays action by action, never sees the seed, and Hurry lasts for its turn only", async () => {
  const seen = [];
  const { sitting, match, time, played, offer } = sit(SPLIT, BOT, {
    think: (record, level) => (seen.push(record), think(record, level)),
  });
  await time.pass(PACE.think - 1);
  assert.deepEqual(played(), []);
  await time.pass(1);
  assert.equal(played().length, 1);
  await time.pass(PACE.action);
  assert.ok(played().length > 1 && played().at(-1) !== "end" && match.game.history(0).at(-1).endsAction);
  sitting.hurry();
  await time.pass(0);
  assert.deepEqual([played().at(-1), seen.length, /seed/.test(seen[0])], ["end", 1, false]);
  await offer("end");
  await time.pass(PACE.roll - 1);
  assert.equal(match.view.phase, "roll");
  await time.pass(1);
  assert.equal(match.view.phase, "split");
});

const INTERRUPTIONS = {
  "an undo": ({ sitting }) => sitting.undo(),
  "a script's move": ({ sitting }) => (sitting.script("take tile"), sitting.script("end")),
  "the element's removal": ({ running }) => running.abort(),
  "a panel": ({ sitting }) => sitting.hold("panel", true),
  "a look back": ({ sitting }) => sitting.cursor.park(1),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`after ${name}, the computer's late reply is dropped`, async () => {
    const asked = [];
    const table = sit(SPLIT, BOT, {
      think: (...question) => new Promise((answer) => asked.push({ question, answer })),
    });
    await table.time.pass(5000);
    interrupt(table);
    const { record } = table.match;
    asked[0].answer(["take rest", "end"]);
    await table.time.pass(5000);
    assert.deepEqual([table.match.record, asked[0].question[2].aborted], [record, true]);
  });
}

test("the computer goes on when every hold is lifted, and Undo takes back its turn with the person's", async () => {
  const { sitting, time, played, match } = sit(SPLIT, BOT);
  for (const reason of ["panel", "pause"]) sitting.hold(reason, true);
  sitting.hold("panel", false);
  await time.pass(60_000);
  assert.deepEqual(played(), []);
  sitting.hold("pause", false);
  await time.pass(60_000);
  assert.equal(played().at(-1), "end");
  sitting.undo();
  assert.deepEqual(movesOf(match), [ROLL]);
});

test("a computer that fails says so once, and Hurry asks it again", async () => {
  let fails = true;
  const { sitting, time, played } = sit(SPLIT, BOT, {
    think: async (...question) => (fails ? JSON.parse("down") : think(...question)),
  });
  let stalls = 0;
  sitting.subscribe(({ kind }) => (stalls += kind === "stalled"));
  await time.pass(60_000);
  fails = false;
  sitting.hurry();
  await time.pass(0);
  assert.deepEqual([stalls, played().at(-1)], [1, "end"]);
});

test("a mode supplies the roll, or calls it off", async () => {
  const [match, rolls] = [matchOf([]), [null, ROLL]];
  const seats = { red: new PersonSeat(), blue: new PersonSeat() };
  const sitting = new Sitting(match, { seats, allows: {}, roll: async () => rolls.shift() });
  sitting.run(new AbortController().signal);
  for (const expected of [[], [ROLL]]) {
    sitting.play(["roll"]);
    await settle();
    assert.deepEqual(movesOf(match), expected);
  }
});

test("a parked cursor stays put when a move arrives, and takes no move", async () => {
  const { sitting, match, offer } = sit([...SPLIT, "take tile", "use green", "anthill d1"]);
  assert.deepEqual(sitting.cursor.stops, [0, 1, 2, 3, 5]);
  sitting.cursor.park(2);
  await offer("end");
  match.submit("blue", 5, ["end"]);
  assert.deepEqual([sitting.view.moves, match.view.moves, sitting.active], [2, 6, false]);
  sitting.cursor.release();
  assert.deepEqual([sitting.view.moves, sitting.active], [6, true]);
});

test("another game drops the computer's turn, and a what-if holds it and leaves the game alone", async () => {
  const [stage, time] = [new Stage(), handTime()];
  const seated = (match) => new Sitting(match, localMode(match, { think, time }));
  stage.run(new AbortController().signal);
  stage.open(seated(matchOf(SPLIT, BOT)));
  await time.pass(100);
  stage.open(seated(matchOf([ROLL, "split pink"], BOT)));
  stage.putInFront(seated(matchOf(SPLIT)));
  stage.front.play(["take rest"]);
  await time.pass(60_000);
  assert.deepEqual([stage.front.view.moves, stage.main.view.moves], [3, 2]);
  stage.front.close();
  await time.pass(60_000);
  assert.deepEqual([stage.front === stage.main, movesOf(stage.main.match).at(-1)], [true, "end"]);
});

// The clock of a game at one device, on time that the test turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { localMode } from "../../www/play/mode.js";
import { clockText } from "../../www/play/clock.js";
import { Match } from "../../www/play/match.js";
import { readMeta } from "../../www/play/meta.js";
import { Sitting } from "../../www/play/sitting.js";
import { LocalClock } from "../../www/features/clock/local-clock.js";
import { read } from "./engine.js";
import { ROLL, engine, handTime, movesOf, sit } from "./support/core.js";

const CLOCK = { minutes: 1, increment: 5 };

function timed(moves, meta) {
  const table = sit(moves, { clock: CLOCK, ...meta });
  const keeper = new LocalClock(table.sitting, table.time, table.running.signal, () => {});
  const shown = () => [keeper.reading.left.red, keeper.reading.left.blue, keeper.reading.running];
  return { ...table, keeper, shown };
}

test("the clocks start with the first roll, and each finished turn adds the increment", async () => {
  const { time, offer, shown } = timed([]);
  await time.pass(500_000);
  assert.deepEqual(shown(), [60_000, 60_000, null]);
  await offer(ROLL);
  await time.pass(10_000);
  await offer("split blue");
  await time.pass(3_000);
  await offer("take rest");
  assert.deepEqual(shown(), [55_000, 57_000, "blue"]);
  await offer("end");
  await time.pass(1_000);
  assert.deepEqual(shown(), [54_000, 62_000, "red"]);
});

test("an undo takes the increment back, and gives back no time", async () => {
  const { time, offer, sitting, shown } = timed([ROLL]);
  for (let tries = 0; tries < 3; tries++) {
    await time.pass(1_000);
    await offer("split blue");
    await time.pass(2_000);
    assert.ok(sitting.undo());
  }
  assert.deepEqual(shown(), [57_000, 54_000, "red"]);
});

test("the game is lost at the very moment that the time runs out, for good", async () => {
  const { time, offer, match, sitting, shown } = timed([ROLL]);
  await offer("split blue");
  await time.pass(59_999);
  assert.equal(match.view.result, null);
  await time.pass(1);
  assert.deepEqual([match.view.result, movesOf(match).at(-1)], [{ winner: "red", reasons: ["time"] }, "timeout blue"]);
  assert.deepEqual([shown(), sitting.undo()], [[65_000, 0, null], false]);
});

test("a pause stops the clock, and a game that is opened again waits with the same times", async () => {
  const { time, keeper, match, shown } = timed([ROLL]);
  await time.pass(20_000);
  keeper.pause();
  await time.pass(500_000);
  assert.deepEqual(shown(), [40_000, 60_000, null]);
  const again = timed(movesOf(match), JSON.parse(match.record).meta);
  await again.time.pass(500_000);
  assert.deepEqual([again.keeper.paused, again.shown()], [true, [40_000, 60_000, null]]);
  again.keeper.resume();
  await again.time.pass(40_000);
  assert.equal(movesOf(again.match).at(-1), "timeout red");
  const playedOn = timed([ROLL], JSON.parse(again.match.record).meta);
  assert.deepEqual(playedOn.shown(), [60_000, 60_000, null]);
});

test("the computer has no clock, cannot be made to resign, and waits in a pause", async () => {
  const { time, offer, keeper, match, sitting, shown } = timed([ROLL], { bots: { blue: "easy" } });
  assert.deepEqual(sitting.people, ["red"]);
  await offer("split blue");
  keeper.pause();
  await time.pass(500_000);
  assert.equal(match.view.phase, "choose");
  keeper.resume();
  while (match.view.toMove === "blue") await time.pass(50);
  assert.deepEqual(shown(), [65_000, undefined, "red"]);
});

test("a game that has left the table is not lost on time", async () => {
  const { time, running, match } = timed([ROLL]);
  running.abort();
  await time.pass(500_000);
  assert.equal(match.view.result, null);
});

test("only a clock that makes sense is read from a record", () => {
  assert.deepEqual(readMeta({ clock: { minutes: 0.5, spent: 1 } }).clock, { minutes: 0.5, increment: 0 });
  for (const clock of [null, "10+5", { minutes: 0 }, { minutes: "5" }, { minutes: 1e9 }, { minutes: 5, increment: -1 }])
    assert.equal(readMeta({ clock }).clock, undefined);
});

test("a clock reads zero only when no time is left", () => {
  const texts = [3_900_000, 300_000, 299_001, 59_000, 10_000, 9_900, 1, 0, -5].map(clockText);
  assert.deepEqual(texts, ["1:05:00", "5:00", "5:00", "0:59", "0:10", "0:09.9", "0:00.1", "0:00.0", "0:00.0"]);
});

test("a record of format 2 and a link of version 2, as a release has written them, open whole", () => {
  const [record, link] = ["record-2.json", "link-2.txt"].map((name) => String(read(`tests/frozen/${name}`)).trim());
  const match = Match.load(engine, record);
  assert.equal(match.record, record);
  assert.deepEqual(
    [match.view.result, match.view.score],
    [
      { winner: "blue", reasons: ["time"] },
      { red: 4, blue: 6 },
    ],
  );
  const sitting = new Sitting(match, localMode(match, {}));
  const { reading } = new LocalClock(sitting, handTime(), new AbortController().signal, () => {});
  assert.deepEqual(reading, { left: { red: 0, blue: 248_750 }, running: null });
  assert.deepEqual(movesOf(engine.readLink(link.split("#g=")[1])), movesOf(match));
});

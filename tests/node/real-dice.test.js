// Rolls that are typed in, and corrected.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diceMode } from "../../www/features/real-dice/mode.js";
import { Match } from "../../www/play/match.js";
import { Sitting } from "../../www/play/sitting.js";
import { enterRoll, presentRoll } from "../../www/features/real-dice/typed-roll.js";
import * as engine from "./engine.js";

const movesOf = (match) => JSON.parse(match.record).moves;
const roll = (text) => text.split(" ");

test("with real dice the computer waits for its roll, and then splits", async () => {
  const match = Match.start(engine, {}, { bots: { red: "easy" } });
  const computer = { time: { after: (_, run) => (run(), () => {}) }, think: async () => ["split blue"] };
  new Sitting(match, diceMode(match, undefined, computer)).run(new AbortController().signal);
  await new Promise(setImmediate);
  assert.deepEqual(movesOf(match), []);
  enterRoll(match, roll("1 2 3 0 totem crate white-0"));
  await new Promise(setImmediate);
  assert.deepEqual(movesOf(match), ["roll 1 2 3 0 totem crate white-0", "split blue"]);
});

test("a corrected roll keeps the round's moves as far as they still hold", () => {
  const match = Match.start(engine, { map: { name: "small", rows: ["B B G O O", "P S Y Y* Y"] } });
  enterRoll(match, roll("1 2 3 0 totem crate white-0"));
  const played = ["split blue green", "take tile", "use blue", "anthill b1", "use green", "write c1"];
  match.submit(null, 1, played);
  assert.equal(presentRoll(match).tiles.length, 7, "the tile on the table can be entered again");

  assert.equal(enterRoll(match, roll("3 2 3 0 totem crate cream-1")), 0);
  assert.deepEqual(movesOf(match), ["roll 3 2 3 0 totem crate cream-1", ...played]);
  assert.equal(match.view.regions.blue.sums.blue, 3);

  assert.equal(enterRoll(match, roll("3 crate 3 0 totem crate cream-1")), 2);
  assert.deepEqual(movesOf(match).slice(1), played.slice(0, 4));
});

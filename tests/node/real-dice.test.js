// Rolls that are typed in, and corrected.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diceMode } from "../../www/features/real-dice/mode.js";
import { Match } from "../../www/play/match.js";
import { Sitting } from "../../www/play/sitting.js";
import { TypedRoll, dueRoll, lastRoll } from "../../www/features/real-dice/typed-roll.js";
import { Turn } from "../../www/play/turn.js";
import * as engine from "./engine.js";

const movesOf = (match) => JSON.parse(match.record).moves;

/** Types a roll that is due, or else over the last one, and gives the number of moves that no longer held. */
function enterRoll(match, text, { at = match.view.phase === "roll" ? match.view.moves : lastRoll(match), turn } = {}) {
  const roll = new TypedRoll(match, at);
  roll.entered.forEach((_, slot) => roll.clear(slot));
  for (const effect of text.split(" ")) roll.fill(effect);
  return roll.enter({ match, turn: turn ?? new Turn(match) });
}

test("with real dice the computer waits for its roll, and then splits", async () => {
  const match = Match.start(engine, {}, { bots: { red: "easy" } });
  const computer = { time: { after: (_, run) => (run(), () => {}) }, think: async () => ["split blue"] };
  new Sitting(match, diceMode(match, undefined, computer)).run(new AbortController().signal);
  await new Promise(setImmediate);
  assert.deepEqual(movesOf(match), []);
  enterRoll(match, "1 2 3 0 totem crate white-0");
  await new Promise(setImmediate);
  assert.deepEqual(movesOf(match), ["roll 1 2 3 0 totem crate white-0", "split blue"]);
});

test("a corrected roll keeps the round's moves as far as they still hold", () => {
  const match = Match.start(engine, { map: { name: "small", rows: ["B B G O O", "P S Y Y* Y"] } });
  enterRoll(match, "1 2 3 0 totem crate white-0");
  const played = ["split blue green", "take tile", "use blue", "anthill b1", "use green", "write c1"];
  match.submit(null, 1, played);
  assert.equal(new TypedRoll(match, 0).offeredFor(6).length, 7, "the tile on the table can be entered again");

  assert.equal(enterRoll(match, "3 2 3 0 totem crate cream-1"), 0);
  assert.deepEqual(movesOf(match), ["roll 3 2 3 0 totem crate cream-1", ...played]);
  assert.equal(match.view.regions.blue.sums.blue, 3);

  assert.equal(enterRoll(match, "3 crate 3 0 totem crate cream-1"), 2);
  assert.deepEqual(movesOf(match).slice(1), played.slice(0, 4));
});

test("a roll can be corrected until the next is entered, in a match game too, but not after a resignation", () => {
  const match = Match.start(engine, {}, { strict: true });
  enterRoll(match, "1 2 3 0 totem crate white-0");
  const round = ["split blue", "take tile", "end", "end"];
  match.submit(null, 1, round);
  assert.equal(enterRoll(match, "2 2 3 0 totem crate white-0", { at: lastRoll(match) }), 0);
  assert.deepEqual(movesOf(match), ["roll 2 2 3 0 totem crate white-0", ...round]);
  enterRoll(match, "1 1 1 1 1 1 cream-1");
  assert.equal(lastRoll(match), 5);
  match.submit(null, 6, ["resign red"]);
  assert.equal(lastRoll(match), null);
});

test("a correction keeps a split in the making", () => {
  const match = Match.start(engine, {});
  const { turn } = new Sitting(match, diceMode(match, undefined, {}));
  enterRoll(match, "1 2 3 0 totem crate white-0");
  turn.arrange(["tile", "green", "pink"]);
  enterRoll(match, "3 2 3 0 totem crate white-0", { turn });
  assert.deepEqual([...turn.lower], ["green", "pink", "tile"]);
});

test("half a roll comes back from its draft, and a draft that does not fit is passed over", () => {
  const match = Match.start(engine, {});
  const typed = dueRoll(match);
  for (const face of ["3", "totem"]) typed.fill(face);
  const again = dueRoll(match, JSON.parse(JSON.stringify(typed.draft)));
  assert.deepEqual([again.entered, again.slot], [["3", "totem", null, null, null, null, null], 2]);
  for (const draft of [{ at: 9, entered: ["3"] }, { at: 0, entered: ["7"] }, { at: 0 }, "x"])
    assert.deepEqual(dueRoll(match, draft).entered, Array(7).fill(null));
});

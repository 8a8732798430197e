// The ten levels, as the engine and the page read them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NAMED_LEVELS, readLevel } from "../../www/engine/levels.js";
import { Bot, Game, refuses } from "./engine.js";

const ROUND = ["roll 1 2 3 0 crate 2 cream-1", "split blue pink slate"];
const record = JSON.stringify({ format: 1, setup: {}, moves: ROUND });
const turn = (level) => new Bot({ level, seed: "levels" }).chooseTurn(Game.load(record));

test("a level is the same by its number, its number as text and its name", () => {
  for (const [name, number] of Object.entries(NAMED_LEVELS)) {
    const expected = turn(number);
    for (const level of [` ${number}`, `${name.toUpperCase()} `]) {
      assert.deepEqual([turn(level), readLevel(level)], [expected, number]);
    }
  }
});

test("the engine and the page refuse the same levels", () => {
  const wrong = { outOfRange: [0, 11, 2.5], unknownValue: ["0", "11", "", "toString"], wrongType: [true, [1]] };
  for (const [reason, levels] of Object.entries(wrong)) {
    for (const level of levels) {
      refuses(() => new Bot({ level }), { code: "badSetup", reason });
      assert.equal(readLevel(level), undefined);
    }
  }
});

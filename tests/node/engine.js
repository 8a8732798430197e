// The built wasm, loaded as the manual says, and what its tests share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Game, initSync } from "../../pkg/marabunta.js";

export * from "../../pkg/marabunta.js";

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
export const { memory } = initSync({ module: read("pkg/marabunta_bg.wasm") });

/** The frozen records. Between them they hold every kind of move. */
export const GOLDEN = ["basic", "advanced", "islands"].map((name) => JSON.parse(read(`tests/golden/${name}.json`)));

/** A game on a small layout, after these moves. */
export function smallGame(moves = "") {
  const game = new Game({
    map: { name: "small", rows: ["B* B# G O", "P S Y Y*"] },
    sheet: { name: "small", anthills: 1, cupcakePoints: [4], crateGroups: [{ crates: 1, bonus: "plus-2" }] },
    seed: "small",
  });
  for (const move of moves.split(", ").filter(Boolean)) game.play(move);
  return game;
}

/** Yields the game at each position of each golden record, with the move that comes next, if any. */
export function* goldenPositions() {
  for (const { setup, moves } of GOLDEN) {
    const game = new Game(setup);
    for (const move of moves) {
      yield { game, move };
      game.play(move);
    }
    yield { game };
  }
}

/** Asserts that a call throws a coded Error with these fields. */
export function refuses(call, expected) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, Error, String(error));
    assert.match(error.message, /\w+ \w+/);
    assert.equal(typeof error.reason, "string", String(error));
    for (const [key, value] of Object.entries(expected)) assert.deepEqual(error[key], value, `${key} of ${error}`);
    return true;
  });
}

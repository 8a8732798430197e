// The computer, the coach and the map generator in the built wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Bot, Game, Review, generateMap, hint, memory, read, refuses, selfPlay, smallGame } from "./engine.js";

function finish(game, bots) {
  for (let { toMove } = game.view(); toMove; { toMove } = game.view()) {
    for (const move of bots[toMove].chooseTurn(game)) game.play(move);
  }
  return game;
}

const normal = new Bot({ level: "normal", seed: "test" });
const isPlain = (value) => assert.deepEqual(JSON.parse(JSON.stringify(value)), value);

test("every level and the generator do in wasm exactly as they do natively", () => {
  for (const { scattered, map, levels, moves } of JSON.parse(read("tests/bot/golden.json"))) {
    assert.deepEqual(generateMap({ seed: "golden", scattered }), map);
    const [red, blue] = levels.map((level) => new Bot({ level, seed: "golden" }));
    const game = finish(new Game({ map, seed: "golden" }), { red, blue });
    assert.equal(JSON.parse(game.save()).moves.join(", "), moves);
  }
  assert.ok(memory.buffer.byteLength < 32e6);
});

test("chooseTurn gives a roll, a split, a turn or nothing, and leaves the game alone", () => {
  const game = new Game({ seed: "shapes" });
  for (const shape of [/^roll$/, /^split[a-z ]*$/, /^take (tile|rest), .*end$/, /^use .*end$/, /^roll$/]) {
    const before = game.save();
    const moves = normal.chooseTurn(game);
    assert.match(moves.join(", "), shape);
    assert.deepEqual([game.save(), normal.chooseTurn(Game.load(game.save({ seed: false })))], [before, moves]);
    for (const move of moves) game.play(move);
  }
  assert.deepEqual(normal.chooseTurn(finish(game, { red: normal, blue: normal })), []);
});

test("a bot with no seed and hardly any time still plays legally", () => {
  const hasty = new Bot({ level: "expert", millis: 1 });
  assert.equal(finish(new Game(), { red: hasty, blue: hasty }).view().phase, "over");
});

test("a hint is plain data that can be played", () => {
  const game = new Game({ seed: "hint" });
  refuses(() => hint(game), { code: "illegalMove", reason: "noDecision" });
  game.play("roll");
  const advice = hint(game, { millis: 50 });
  isPlain(advice);
  assert.ok(advice.chance > 0 && advice.chance < 1 && advice.reasons[0].kind);
  for (const move of advice.moves) game.play(move);
  assert.equal(game.view().phase, "choose");
});

test("a review adds up, and outlives its game", () => {
  const game = finish(smallGame(), { red: normal, blue: normal });
  const { round, result } = game.view();
  const review = new Review(game, { millis: 5 });
  game.free();
  while (review.step() < 1);
  const { chances, decisions, luck, errors } = review.report();
  isPlain(review.report());
  assert.equal(review.step(), 1);
  assert.deepEqual([chances.length, decisions.length], [round + 1, 4 * round]);
  assert.equal(chances.at(-1), { red: 1, blue: 0, null: 0.5 }[result.winner]);
  assert.equal(luck.red + luck.blue, 0);
  const cost = decisions.filter(({ player }) => player === "red").reduce((sum, { cost }) => sum + cost, 0);
  assert.ok(Math.abs(cost - errors.red) < 1e-4);
});

test("self-play reports a game that follows from its seed", () => {
  const game = selfPlay({ map: "advanced" }, "one");
  isPlain(game);
  assert.deepEqual(selfPlay({ map: "advanced", first: "blue" }, "one"), game);
  assert.notDeepEqual(selfPlay({ map: "advanced" }, "two"), game);
  assert.ok(game.rounds > 3 && game.reasons.length > 0);
  assert.equal(game.winner, ["blue", null, "red"][Math.sign(game.score.red - game.score.blue) + 1]);
});

test("bad options get a coded error that names the key", () => {
  const game = smallGame("roll");
  for (const [call, reason, key] of [
    [() => new Bot(), "missingKey", "level"],
    [() => new Bot({ level: "genius" }), "unknownValue", "level"],
    [() => new Bot({ level: "easy", depth: 3 }), "unknownKey", "depth"],
    [() => new Bot({ level: "easy", seed: "" }), "outOfRange", "seed"],
    [() => new Bot({ level: "easy", millis: 0 }), "outOfRange", "millis"],
    [() => new Bot({ level: "easy", millis: 60_001 }), "outOfRange", "millis"],
    [() => hint(game, { millis: "5" }), "wrongType", "millis"],
    [() => new Review(game, { level: "easy" }), "unknownKey", "level"],
    [() => generateMap({}), "missingKey", "seed"],
    [() => generateMap({ seed: "x", scattered: 1 }), "wrongType", "scattered"],
    [() => selfPlay({ map: "huge" }, "x"), "unknownValue", "map"],
  ]) {
    refuses(call, { code: "badSetup", reason });
    assert.throws(call, (error) => error.at.key === key);
  }
});

test("anything but a living game is refused, and the bot plays on", () => {
  const freed = new Game();
  freed.free();
  for (const value of [undefined, null, 7, "roll", {}, [], { save: () => "{}" }, Symbol(), normal, freed]) {
    for (const call of [() => normal.chooseTurn(value), () => hint(value), () => new Review(value)]) {
      refuses(call, { code: "badSetup", reason: "wrongType" });
    }
  }
  refuses(() => selfPlay({}, 7), { code: "badSetup", reason: "wrongType" });
  assert.deepEqual(normal.chooseTurn(new Game()), ["roll"]);
});

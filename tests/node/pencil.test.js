// What is pencilled, checked against the same moves in a real game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/play/match.js";
import { Sketch } from "../../www/features/pencil/sketch.js";
import { ROLL, SMALL, engine, matchOf } from "./support/core.js";

const SPLIT = "split blue green";
const RED = ["use tile", "write d3", "use blue", "anthill b1"];
const BLUE = ["use orange", "anthill a2"];
const play = (match, ...moves) => match.submit(null, match.view.moves, moves);

function sketched(red = RED) {
  const match = matchOf([ROLL]);
  const sketch = new Sketch(match, [SPLIT]);
  sketch.turns.rest = { red, blue: BLUE };
  return { match, sketch };
}

test("each group shows the score that its moves give, and the game is not touched", () => {
  const { match, sketch } = sketched();
  const real = matchOf([ROLL, SPLIT, "take rest", ...BLUE, "end", ...RED]);
  assert.deepEqual([sketch.score("rest"), real.view.score], Array(2).fill({ red: 7, blue: 2 }));
  assert.deepEqual(sketch.score("tile"), { red: 0, blue: 0 });
  assert.deepEqual(
    sketch.items("tile").map(({ name }) => name),
    ["blue", "green", "tile"],
  );
  sketch.rubOut("rest");
  assert.deepEqual([sketch.score("rest"), match.record], [{ red: 0, blue: 0 }, matchOf([ROLL]).record]);
});

test("the splitter's part is due only at the start of their turn, after that split and that choice", () => {
  const { match, sketch } = sketched();
  for (const move of [SPLIT, "take rest", "end"]) {
    assert.deepEqual(sketch.due(), []);
    play(match, move);
  }
  assert.deepEqual(sketch.due(), RED);
  play(match, "use tile", "write a1");
  assert.deepEqual(sketch.due(), []);
  for (const other of [
    [SPLIT, "take tile", "end"],
    ["split blue", "take rest", "end"],
  ]) {
    match.rewind(1);
    play(match, ...other);
    assert.deepEqual(sketch.due(), []);
  }
});

test("an item whose cell the other player has taken is left out, and the rest is played", () => {
  const { match, sketch } = sketched();
  play(match, SPLIT, "take rest", "use yellow", "anthill d3", "end");
  assert.deepEqual(sketch.due(), ["use blue", "anthill b1"]);
});

test("the splitter's side can be tried with the chooser's effect left open, but not past a compulsory cross", () => {
  const { sketch } = sketched();
  sketch.turns.rest.blue = ["use orange", "anthill c2"];
  assert.deepEqual(sketch.line("rest", "red").moves.slice(4, 6), ["skip", "end"]);

  const match = Match.start(engine, { ...SMALL, rules: { lastTileCompulsory: true } });
  for (let round = 1; round < 8; round++) play(match, "roll", "split", "take rest", "end", "end");
  play(match, "roll", "split");
  const last = new Sketch(match, []);
  assert.deepEqual([last.line("tile", last.splitter), last.score("tile")], [null, { red: 0, blue: 0 }]);
  assert.ok(last.line("rest", last.splitter));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { GOLDEN, Game, goldenPositions, memory, readLink, smallGame, writeLink } from "./engine.js";

test("the golden games get the same dice, end and link as they do natively", () => {
  for (const { setup, moves, meta } of GOLDEN) {
    const game = new Game(setup);
    for (const move of moves) game.play(move.startsWith("roll") ? "roll" : move);
    assert.deepEqual(JSON.parse(game.save()), { format: 1, setup, moves });
    const { score, result, phase, toMove } = game.view();
    assert.deepEqual({ score, result, link: writeLink(game) }, meta);
    assert.deepEqual([phase, toMove, game.legalMoves()], ["over", null, []]);
  }
});

test("every value is plain JSON data", () => {
  for (const { game, move } of goldenPositions()) {
    const values = [game.view(), game.legalMoves(), move ? Game.load(game.save()).play(move) : null];
    assert.deepEqual(JSON.parse(JSON.stringify(values)), values);
  }
});

test("next is what legalMoves lists after the move, and is there only if an effect opens", () => {
  let opened = 0;
  for (const { game } of goldenPositions()) {
    for (const { text, kind, next, opens } of game.legalMoves()) {
      if (kind !== "use" && kind !== "copy") {
        assert.equal(next, undefined);
        continue;
      }
      game.play(text);
      const { effect } = game.view();
      assert.deepEqual([next, opens], effect ? [game.legalMoves(), effect] : [undefined, undefined]);
      opened += effect ? 1 : 0;
      assert.equal(game.undo(), true);
    }
  }
  assert.ok(opened > 100);
});

test("a legal move's parts spell its text", () => {
  for (const { game } of goldenPositions()) {
    for (const { text, kind, dice = [], take, item, cell, region, group } of game.legalMoves()) {
      assert.equal([kind, ...dice, take, item, cell, region, group].filter(Boolean).join(" "), text);
    }
  }
});

test("viewAt gives each view as it was, and leaves the game alone", () => {
  let views = [];
  for (const { game, move } of goldenPositions()) {
    views.push(game.view());
    if (move) continue;
    const record = game.save();
    views.forEach((view, moves) => assert.deepEqual(game.viewAt(moves), view));
    assert.equal(game.save(), record);
    views = [];
  }
});

test("the view shows the marks, leaves, sheets and score", () => {
  const game = smallGame("roll 3 1 1 totem 1 1 two-crosses, split blue pink, take tile, use blue, anthill a1");
  for (const move of ["use pink", "use tile", "cross b1"]) game.play(move);
  const { cells, leaves, sheets, score, regions, effect, items, freeCupcakes, tilesToCome, ...view } = game.view();
  assert.deepEqual(
    cells.slice(0, 3).map(({ name, region, icon, mark, anthill }) => [name, region, icon, mark, anthill]),
    [
      ["a1", "blue", "cupcake", { kind: "number", player: "blue", value: 3 }, true],
      ["b1", "blue", "crate", { kind: "cross" }, false],
      ["c1", "green", null, null, false],
    ],
  );
  assert.deepEqual([cells[7].name, cells[7].column, cells[7].row], ["d2", 3, 1]);
  assert.deepEqual(
    [leaves.blue, leaves.pink],
    [
      { red: 2, blue: 2 },
      { red: 2, blue: 3 },
    ],
  );
  assert.deepEqual(sheets.blue, { points: 4, anthills: 0, cupcakes: 1, crates: [0] });
  assert.deepEqual(score, { red: 0, blue: 6 });
  assert.deepEqual(regions.blue, { sums: { red: 0, blue: 3 }, leader: "blue", worth: 2, freeCells: 0, whiteSpots: 6 });
  assert.deepEqual(effect, {
    name: "two-crosses",
    step: "cross",
    done: 1,
    steps: 2,
    value: null,
    region: null,
    beside: "b1",
  });
  const usable = { red: "anthill", blue: "no" };
  assert.deepEqual(items[1], {
    name: "green",
    effect: "1",
    region: "green",
    group: "rest",
    holder: "red",
    used: false,
    usable,
  });
  assert.deepEqual([freeCupcakes, tilesToCome.length, tilesToCome.includes("two-crosses")], [1, 6, false]);
  assert.deepEqual(
    [view.round, view.phase, view.toMove, view.splitter, view.moves, view.endings, view.result],
    [1, "resolve", "blue", "red", 8, ["regionFull"], null],
  );
});

test("play tells what happened, in order", () => {
  const game = smallGame();
  const tells = (move, player, ...events) =>
    assert.deepEqual(
      game.play(move),
      events.map((event) => ({ player, ...event })),
    );
  const withTile = ["blue", "pink", "tile"];
  const rest = ["green", "orange", "slate", "yellow"];
  const faces = ["3", "1", "1", "totem", "1", "1"];
  tells(`roll ${faces.join(" ")} die-twice`, "red", { kind: "roll", round: 1, faces, tile: "die-twice" });
  tells("SPLIT  pink blue", "red", { kind: "split", withTile, rest });
  tells("take tile", "blue", { kind: "take", take: "tile", items: withTile });
  tells("use pink", "blue", { kind: "use", item: "pink", effect: "totem" }, { kind: "totem", region: "pink" });
  tells("use blue", "blue", { kind: "use", item: "blue", effect: "3" });
  const write = { kind: "write", region: "blue", value: 3 };
  tells("anthill a1", "blue", { ...write, cell: "a1", anthill: true }, { kind: "cupcake", points: 4 });
  game.play("use tile");
  tells("copy blue", "blue", { kind: "copy", item: "blue", effect: "3" });
  tells("write b1", "blue", { ...write, cell: "b1", anthill: false });
  tells(
    "crate 1",
    "blue",
    { kind: "crate", group: 1 },
    { kind: "bonus", group: 1, bonus: "plus-2" },
    { kind: "points", points: 2 },
  );
  tells("end", "blue", { kind: "end", unused: [] });
  game.play("use green");
  tells("skip", "red", { kind: "skip", effect: "1" });
  const result = { winner: "blue", reasons: ["regionFull"] };
  tells("end", "red", { kind: "end", unused: rest.slice(1) }, { kind: "over", result });
});

test("undo never takes back a roll, and a reload gives the same dice", () => {
  const game = new Game();
  const reloaded = Game.load(game.save());
  assert.equal(game.undo(), false);
  assert.deepEqual(game.play("roll"), reloaded.play("roll"));
  assert.equal(game.undo(), false);
  assert.equal(game.view().phase, "split");
});

test("the seed is fresh by default, and is in no view, event, link or record without it", () => {
  const game = new Game();
  const { seed } = JSON.parse(game.save()).setup;
  assert.notEqual(JSON.parse(new Game().save({ seed: true })).setup.seed, seed);
  const shared = [game.play("roll"), game.view(), game.save({ seed: false }), readLink(writeLink(game))];
  assert.doesNotMatch(JSON.stringify(shared), new RegExp(`seed|${seed}`));
});

test("a link gives back the record and the move to stop at", () => {
  const game = smallGame("roll, split pink");
  const record = game.save({ seed: false });
  for (const stopAt of [undefined, null, 0, 2]) {
    assert.deepEqual(readLink(writeLink(game, stopAt)), { record, stopAt: stopAt ?? null });
  }
});

test("games that are freed leave no memory behind, nor do refusals", () => {
  const record = JSON.stringify(GOLDEN[0]);
  const work = (times) => {
    for (let time = 0; time < times; time++) {
      const game = Game.load(record);
      game.view();
      assert.throws(() => game.play("x".repeat(10_000)));
      game.free();
    }
    return memory.buffer.byteLength;
  };
  assert.equal(work(20), work(2000));
});

test("a resignation and a loss on time are moves, with events, a view and an undo", () => {
  for (const [kind, reason] of [
    ["resign", "resigned"],
    ["timeout", "time"],
  ]) {
    const game = smallGame("roll 1 1 1 1 1 1 white-0, split blue, take tile, use blue");
    const [before, result] = [game.view(), { winner: "blue", reasons: [reason] }];
    const events = game.play(`${kind} red`);
    assert.deepEqual(events, [
      { kind, player: "red" },
      { kind: "over", player: "red", result },
    ]);
    assert.deepEqual(game.history(4), [
      { text: `${kind} red`, kind, player: "red", events, endsAction: true, endsTurn: false, forced: false },
    ]);
    const view = game.view();
    assert.deepEqual([view.phase, view.toMove, view.result, view.moves, view.effect], ["over", null, result, 5, null]);
    assert.deepEqual(
      [game.legalMoves(), game.viewAt(5), game.viewAt(4), game.fork(4).view()],
      [[], view, before, before],
    );
    assert.deepEqual(game.fork(5).view(), view);
    assert.deepEqual([game.undo(), game.view()], [true, before]);
  }
});

// Painting maps, filling in sheets, and playing on them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/browsers.js";
import { editorSuite, trimmed } from "./support/editor.js";
import { engine, play, recordOf } from "./support/stage.js";
import { gameIn, playByTaps, startGame } from "./support/table.js";

const suite = editorSuite();

test("a painted map and an edited sheet are exported, imported elsewhere and played to the end", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("edit=start", "start=blank");
  for (const [index, region] of ["blue", "green", "orange", "pink", "slate", "yellow"].entries()) {
    await editor.tap(`brush=${region}`);
    await editor.drag(`spot=a${index + 1}`, `spot=c${index + 1}`);
  }
  await editor.touch("brush=hole", "spot=b3");
  await editor.tap("brush=crate", "spot=a2", "brush=cupcake", "spot=c1", "spot=b5");
  await editor.find("edit=name").fill("Żółta <b>łąka</b>");
  assert.equal(await editor.label("brush=orange"), "orange 2 cells");
  assert.equal(await editor.label("spot=b5"), "b5, grey, cupcake");
  const map = await editor.export();
  assert.equal(map.name, "map-żółta-b-łąka-b.json");
  assert.deepEqual(trimmed(JSON.parse(map.text).rows), ["B B B*", "G# G G", "O . O", "P P P", "S S* S", "Y Y Y"]);

  await editor.tap("show=sheet", "edit=start", "start=blank", "part=anthills-1", "edit=plus");
  await editor.tap("edit=add-cupcakes", "edit=plus", "points=7", "points=0");
  await editor.tap("edit=add-groups", "bonus=white-3", "edit=add-groups", "edit=minus", "bonus=plus-2", "edit=up");
  const sheet = await editor.export();
  const printed = {
    name: "My sheet",
    anthills: 3,
    cupcakePoints: [7, 0],
    crateGroups: [
      { crates: 1, bonus: "plus-2" },
      { crates: 2, bonus: "white-3" },
    ],
  };
  assert.deepEqual(JSON.parse(sheet.text), printed);

  const other = await suite.open(t, { apart: true });
  await other.import(map.name, map.text);
  await other.import(sheet.name, sheet.text);
  await other.tap("edit=play");
  const game = await gameIn(other.page);
  await game.locator("[data-action=options]").getByText("Żółta <b>łąka</b>").waitFor();
  await startGame(game);
  const { setup } = JSON.parse(await game.evaluate((element) => element.record));
  assert.deepEqual([setup.map, setup.sheet], [JSON.parse(map.text), printed]);
  assert.equal(await game.locator("[data-cell]").count(), 17);
  // The first round by taps shows that this board can be played; the rest is the engine's business.
  await playByTaps(game, { until: ({ round }) => round > 1 });
  const rest = engine.Game.load(await recordOf(game));
  const bot = new engine.Bot({ level: "easy", seed: "test" });
  const from = rest.view().moves;
  while (!rest.view().result) for (const move of bot.chooseTurn(rest)) rest.play(move);
  await play(game, ...JSON.parse(rest.save()).moves.slice(from));
  await game.locator("[data-panel=result]").waitFor();
});

test("strokes, fills and moves are undone and redone whole", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("edit=start", "start=blank", "brush=pink");
  await editor.drag("spot=a2", "spot=j2");
  await editor.tap("edit=fill", "brush=green", "spot=e1", "brush=crate");
  await editor.drag("spot=a1", "spot=c1");
  await editor.tap("spot=b1", "spot=e9");
  assert.match(await editor.status(), /Paint a region on this cell first/);
  const painted = ["G# G G# G G G G G G G", "P P P P P P P P P P"];
  assert.deepEqual(await editor.rows(), painted);

  await editor.tap("show=grid", "edit=shift-down");
  assert.deepEqual(await editor.rows(), [".", painted[0], `. ${painted[1]}`], "neighbours stay neighbours");
  assert.equal(
    await editor.find("count=columns edit=minus").getAttribute("aria-disabled"),
    "true",
    "shrinking loses no cell",
  );
  await editor.tap("edit=undo", "edit=undo", "edit=undo", "edit=undo");
  assert.deepEqual(await editor.rows(), [".", painted[1]]);
  await editor.tap("edit=redo", "edit=redo", "edit=redo");
  assert.deepEqual(await editor.rows(), painted);
});

test("a finger paints by dragging, and neither two fingers nor the echo of a tap paint anything", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("edit=start");
  const tile = await editor.middle("start=blank");
  await editor.page.mouse.dblclick(tile.x, tile.y);
  const touch = await editor.page.context().newCDPSession(editor.page);
  const fingers = async (type, ...cells) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: await Promise.all(cells.map(async (cell, id) => ({ ...(await editor.middle(`spot=${cell}`)), id }))),
    });
  for (const step of [
    ["touchStart", "a1"],
    ["touchMove", "d1"],
    ["touchEnd"],
    ["touchStart", "c5"],
    ["touchStart", "c5", "f5"],
    ["touchEnd"],
  ])
    await fingers(...step);
  assert.deepEqual(await editor.rows(), ["B B B B"]);
});

test("an unfinished draft on the other side is not left behind in silence", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("show=sheet", "edit=add-groups", "part=anthills-1", "show=map", "edit=play", "edit=finish");
  assert.match(await editor.focused(), /^Group 7: .*no bonus yet/);
});

test("the engine's checks point at the brush, cell or group at fault, and stop a save", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("edit=start", "start=blank", "edit=fill", "spot=a1", "edit=play");
  assert.equal(await editor.status(), "The green region needs at least one cell.");
  assert.equal(await editor.focused(), "green 0 cells");

  await editor.tap("show=grid", "count=rows edit=plus", "count=rows edit=plus", "spot=a13", "edit=save");
  assert.match(await editor.status(), /at most 128 cells, and i13 is/);
  assert.equal(await editor.focused(), "i13, green, over the limit");

  await editor.tap("show=sheet", "edit=add-groups", "part=anthills-1", "edit=export");
  assert.equal(await editor.status(), "Group 7 needs a bonus.");
  assert.match(await editor.focused(), /^Group 7: .*no bonus yet/);
  await editor.tap("bonus=cream-111");
  assert.equal(await editor.status(), "This sheet is ready to play.");
  assert.doesNotMatch(await editor.page.evaluate(() => Object.keys(localStorage).join()), /layout/);
});

test("a generated map is tested by the bot, which can be stopped and resumed", async (t) => {
  const editor = await suite.open(t, { lang: "pl", apart: true });
  await editor.tap("edit=start", "start=scattered");
  assert.match(await editor.find(".editor-total b").innerText(), /^84 pola$/);
  assert.match(await editor.label("brush=blue"), / 14 pól$/);
  await editor.tap("edit=trial");
  const played = () => editor.find("progress").evaluate(({ value }) => value);
  await until(async () => (await played()) >= 2);
  await editor.tap("edit=stop");
  const stoppedAt = await played();
  assert.match(await editor.find("report=length strong").innerText(), /^\d+ rundy?$/);
  assert.match(await editor.find("report=share strong").innerText(), /^\d+%$/);
  const endings = (await editor.find("report=endings ul").innerText()).match(/\d+/g);
  assert.ok(endings.reduce((sum, share) => sum + Number(share), 0) >= 99, "every game ends somehow");
  await editor.page.waitForTimeout(400);
  assert.equal(await played(), stoppedAt);
  await editor.tap("edit=stop");
  await until(async () => (await played()) > stoppedAt);
});

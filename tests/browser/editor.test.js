// Painting maps, filling in sheets, keeping them and playing on them.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { until } from "./support/browsers.js";
import { editorSuite, trimmed } from "./support/editor.js";
import { engine, play, recordOf } from "./support/stage.js";
import { gameIn, playByTaps, startGame } from "./support/table.js";

const suite = editorSuite();
const names = (editor, list) => editor.page.locator(`.panel [data-list=${list}] .list-row b`).allInnerTexts();

test("a painted map and an edited sheet are exported, imported elsewhere and played to the end", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("start", "start-blank");
  for (const [index, region] of ["blue", "green", "orange", "pink", "slate", "yellow"].entries()) {
    await editor.tap(`brush-${region}`);
    await editor.drag(`spot=a${index + 1}`, `spot=c${index + 1}`);
  }
  await editor.touch("brush-hole", "spot=b3");
  await editor.tap("brush-crate", "spot=a2", "brush-cupcake", "spot=c1", "spot=b5");
  await editor.find("[name=name]").fill("Żółta <b>łąka</b>");
  assert.equal(await editor.label("brush-orange"), "orange 2 cells");
  assert.equal(await editor.label("spot=b5"), "b5, grey, cupcake");
  const map = await editor.export();
  assert.equal(map.name, "map-żółta-b-łąka-b.json");
  assert.deepEqual(trimmed(JSON.parse(map.text).rows), ["B B B*", "G# G G", "O . O", "P P P", "S S* S", "Y Y Y"]);

  await editor.tap("tab-sheet", "start", "start-blank", "anthills-1", "more-anthills");
  await editor.tap("cupcakes-1", "more-cupcakes", "points-7", "points-0");
  await editor.tap(".editor-add", "bonus-white-3", ".editor-add", "fewer-crates", "bonus-plus-2", "up");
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
  await other.tap("play");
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
  await editor.tap("start", "start-blank", "brush-pink");
  await editor.drag("spot=a2", "spot=j2");
  await editor.tap("fill", "brush-green", "spot=e1", "brush-crate");
  await editor.drag("spot=a1", "spot=c1");
  await editor.tap("spot=b1", "spot=e9");
  assert.match(await editor.status(), /Paint a region on this cell first/);
  const painted = ["G# G G# G G G G G G G", "P P P P P P P P P P"];
  assert.deepEqual(await editor.rows(), painted);

  await editor.tap("tab-grid", "shift-down");
  assert.deepEqual(await editor.rows(), [".", painted[0], `. ${painted[1]}`], "neighbours stay neighbours");
  assert.equal(await editor.find("fewer-columns").getAttribute("aria-disabled"), "true", "shrinking loses no cell");
  await editor.tap("undo", "undo", "undo", "undo");
  assert.deepEqual(await editor.rows(), [".", painted[1]]);
  await editor.tap("redo", "redo", "redo");
  assert.deepEqual(await editor.rows(), painted);
});

test("a finger paints by dragging, and neither two fingers nor the echo of a tap paint anything", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("start");
  const tile = await editor.middle("start-blank");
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
  await editor.tap("tab-sheet", ".editor-add", "anthills-1", "tab-map", "play", "finish");
  assert.match(await editor.focused(), /^Group 7: .*no bonus yet/);
});

test("the engine's checks point at the brush, cell or group at fault, and stop a save", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("start", "start-blank", "fill", "spot=a1", "play");
  assert.equal(await editor.status(), "The green region needs at least one cell.");
  assert.equal(await editor.focused(), "green 0 cells");

  await editor.tap("tab-grid", "more-rows", "more-rows", "spot=a13", "save");
  assert.match(await editor.status(), /at most 128 cells, and i13 is/);
  assert.equal(await editor.focused(), "i13, green, over the limit");

  await editor.tap("tab-sheet", ".editor-add", "anthills-1", "export");
  assert.equal(await editor.status(), "Group 7 needs a bonus.");
  assert.match(await editor.focused(), /^Group 7: .*no bonus yet/);
  await editor.tap("bonus-cream-111");
  assert.equal(await editor.status(), "This sheet is ready to play.");
  assert.doesNotMatch(await editor.page.evaluate(() => Object.keys(localStorage).join()), /layout/);
});

test("a generated map is tested by the bot, which can be stopped and resumed", async (t) => {
  const editor = await suite.open(t, { lang: "pl", apart: true });
  await editor.tap("start", "start-scattered");
  assert.match(await editor.find(".editor-total b").innerText(), /^84 pola$/);
  assert.match(await editor.label("brush-blue"), / 14 pól$/);
  await editor.tap("trial");
  const played = () => editor.find("progress").evaluate(({ value }) => value);
  await until(async () => (await played()) >= 2);
  await editor.tap("stop");
  const stoppedAt = await played();
  assert.match(await editor.find("report=length strong").innerText(), /^\d+ rundy?$/);
  assert.match(await editor.find("report=share strong").innerText(), /^\d+%$/);
  const endings = (await editor.find("report=endings ul").innerText()).match(/\d+/g);
  assert.ok(endings.reduce((sum, share) => sum + Number(share), 0) >= 99, "every game ends somehow");
  await editor.page.waitForTimeout(400);
  assert.equal(await played(), stoppedAt);
  await editor.tap("stop");
  await until(async () => (await played()) > stoppedAt);
});

test("a file is imported as it was saved, and a bad one is named and changes nothing", async (t) => {
  const editor = await suite.open(t);
  await editor.import("notepad.txt", Buffer.from('\uFEFF{ "name": "Typed", "rows": ["b* g o", "p s# y"] }', "utf16le"));
  await editor.import("bad.json", '{ "name": "x", "rows": ["B* G O", "P S <i>"] }');
  assert.match(await editor.find(".fault").innerText(), /row 2.*3.*<i>/is);
  await editor.keys("Escape");
  assert.deepEqual(await editor.rows(), ["B* G O", "P S# Y"]);
});

test("the frozen drafts of format 1 open", async (t) => {
  const stored = JSON.parse(await readFile(new URL("../frozen/drafts-1.json", import.meta.url), "utf8"));
  const editor = await suite.open(t, { stored });
  assert.equal(await editor.find("[name=name]").inputValue(), "Half a garden");
  assert.deepEqual(
    [await editor.label("spot=a1"), await editor.label("spot=b2")],
    ["a1, blue, cupcake", "b2, orange, crate"],
  );
  assert.match(await editor.status(), /yellow region/);
  await editor.tap("tab-sheet");
  assert.deepEqual(
    [await editor.label("anthills-1"), await editor.label("cupcakes-3")],
    ["Anthills: 3", "Cupcake 3: 9 points"],
  );
  assert.equal(await editor.status(), "Group 2 needs a bonus.");

  await editor.tap("tab-map", "start", "start-advanced", "open", "list=aside edit");
  assert.equal(await editor.find("[name=name]").inputValue(), "Half a garden", "it was set aside, and comes back");
});

test("a draft from a newer release is kept aside and can be exported", async (t) => {
  const newer = '{"format":2,"cells":"…"}';
  const editor = await suite.open(t, { stored: { "marabunta:draft:map": newer } });
  assert.match(await editor.status(), /newer release/);
  await editor.tap("spot=a1", "open");
  assert.equal((await editor.export("list=aside export")).text, newer);
});

test("with storage full, editing goes on and says to export", async (t) => {
  const editor = await suite.open(t, { apart: true });
  await editor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await editor.tap("spot=a1", "save");
  assert.match(await editor.status(), /cannot store your work/);
  assert.match(JSON.parse((await editor.export()).text).rows[0], /^B /);
  await editor.import("tiny.json", '{ "name": "Tiny", "rows": ["B* G O", "P S Y"] }');
  assert.match(await editor.status(), /cannot store it/);
  await editor.tap("play");
  assert.equal(await editor.label(".panel"), "Your board is not saved");
});

test("layouts are saved, replaced, copied, renamed and deleted", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("spot=a1", "spot=b1", "save", "undo", "save", "open", "copy", "save", "open");
  assert.deepEqual(await names(editor, "saved"), ["My map", "My map 2"]);
  assert.match(JSON.parse((await editor.export("list=saved export")).text).rows[0], /^B +\. /);

  await editor.tap(".editor-entry:last-child rename");
  await editor.page.keyboard.insertText("My map");
  await editor.keys("Enter");
  assert.deepEqual(await names(editor, "saved"), ["My map", "My map 2"], "a name in use is numbered");
  await editor.tap(".editor-entry:last-child rename");
  await editor.page.keyboard.insertText("<img src=x>");
  await editor.keys("Enter");
  assert.deepEqual(await names(editor, "saved"), ["<img src=x>", "My map"]);
  assert.equal((await editor.draft("map")).name, "<img src=x>");

  await editor.tap(".editor-entry:last-child remove");
  await editor.keys("Escape");
  assert.equal((await names(editor, "saved")).length, 2);
  await editor.tap(".editor-entry:last-child remove", "confirm");
  assert.deepEqual(await names(editor, "saved"), ["<img src=x>"]);
});

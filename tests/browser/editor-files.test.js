// What the editor reads and keeps: hand-written files, drafts and saved layouts.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Editor, editorSuite } from "./support/editor.js";

const suite = editorSuite();
const names = (editor, list) => editor.page.locator(`.panel [data-list=${list}] li`).allInnerTexts();

test("a hand-written file reads like a clean one, and a bad one is named and changes nothing", async (t) => {
  const editor = await suite.open(t);
  const typed =
    '\uFEFF{\r\n "name": "Typed",\r\n "rows": [\r\n "",\r\n "  b*\tg   o ",\r\n ". . .",\r\n " ",\r\n "p s# y"\r\n ]\r\n}\r\n';
  const clean = ["B* G O", ".", "P S# Y"];
  await editor.import("notepad.txt", Buffer.from(typed.replace('y"', 'y y"'), "utf16le"));
  assert.deepEqual(await editor.rows(), ["B* G O", ".", "P S# Y Y"]);
  await editor.import("typed.json", typed);
  assert.deepEqual(await editor.rows(), clean);

  const bad = [
    ['{ "name": "x", "rows": ["B* G O", "P S <i>"] }', /row 2.*3.*<i>/is],
    [
      '{ "name": "x", "anthills": 2, "cupcakePoints": [], "crateGroups": [{ "crates": 1, "bonus": "plus-2" }, { "crates": 7, "bonus": "plus-2" }] }',
      /group 2/i,
    ],
    ['{\n"name": "x",\n"rows": ["B" "G"] }', /line 3/i],
    [" ".repeat(3e6), /too large/],
  ];
  for (const [text, cause] of bad) {
    await editor.import("bad.json", text);
    assert.match(await editor.find(".editor-cause").innerText(), cause);
    await editor.keys("Escape");
    assert.deepEqual(await editor.rows(), clean);
  }
});

test("a draft that cannot be played survives a reload, and starting another sets it aside", async (t) => {
  const editor = await suite.open(t);
  await editor.tap("edit=start", "start=blank", "brush=slate", "spot=c2");
  await editor.reload();
  assert.equal(await editor.label("spot=c2"), "c2, grey");
  await editor.tap("edit=start", "start=advanced");
  await editor.reload();
  await editor.tap("edit=open", "list=aside edit=edit");
  assert.deepEqual(await editor.rows(), [".", ". . S"]);

  const tab = new Editor(await editor.page.context().newPage());
  await tab.page.goto(editor.page.url());
  await (await tab.enter()).tap("spot=a1");
  await editor.tap("brush=pink", "spot=b1", "edit=open", "list=aside edit=edit");
  assert.deepEqual(await editor.rows(), ["B", ". . S"], "another tab's work is not written over");
  await tab.page.close();
});

test("the frozen drafts of format 1 open", async (t) => {
  const stored = JSON.parse(await readFile(new URL("../frozen/drafts-1.json", import.meta.url), "utf8"));
  const editor = await suite.open(t, { stored });
  assert.equal(await editor.find("edit=name").inputValue(), "Half a garden");
  assert.deepEqual(
    [await editor.label("spot=a1"), await editor.label("spot=b2")],
    ["a1, blue, cupcake", "b2, orange, crate"],
  );
  assert.match(await editor.status(), /yellow region/);
  await editor.tap("show=sheet");
  assert.deepEqual(
    [await editor.label("part=anthills-1"), await editor.label("part=cupcakes-3")],
    ["Anthills: 3", "Cupcake 3: 9 points"],
  );
  assert.equal(await editor.status(), "Group 2 needs a bonus.");
});

test("a draft from a newer release is kept aside and can be exported", async (t) => {
  const newer = '{"format":2,"cells":"…"}';
  const editor = await suite.open(t, { stored: { "marabunta:draft:map": newer } });
  assert.match(await editor.status(), /newer release/);
  await editor.tap("spot=a1", "edit=open");
  assert.equal((await editor.export("list=aside edit=export")).text, newer);
});

test("with storage full, editing goes on and says to export", async (t) => {
  const editor = await suite.open(t, { apart: true });
  await editor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await editor.tap("spot=a1", "edit=save");
  assert.match(await editor.status(), /cannot store your work/);
  assert.match(JSON.parse((await editor.export()).text).rows[0], /^B /);
  await editor.import("tiny.json", '{ "name": "Tiny", "rows": ["B* G O", "P S Y"] }');
  assert.match(await editor.status(), /cannot store it/);
  await editor.tap("edit=play");
  assert.equal(await editor.label(".panel"), "Your board is not saved");
});

test("layouts are saved, replaced, copied, renamed and deleted", async (t) => {
  const editor = await suite.open(t);
  await editor.tap(
    "spot=a1",
    "spot=b1",
    "edit=save",
    "edit=undo",
    "edit=save",
    "edit=open",
    "edit=copy",
    "edit=save",
    "edit=open",
  );
  assert.deepEqual(await names(editor, "saved"), ["My map", "My map 2"]);
  assert.match(JSON.parse((await editor.export("list=saved edit=export")).text).rows[0], /^B +\. /);

  await editor.tap("li:last-child edit=rename");
  await editor.page.keyboard.insertText("My map");
  await editor.keys("Enter");
  assert.deepEqual(await names(editor, "saved"), ["My map", "My map 2"], "a name in use is numbered");
  await editor.tap("li:last-child edit=rename");
  await editor.page.keyboard.insertText("<img src=x>");
  await editor.keys("Enter");
  assert.deepEqual(await names(editor, "saved"), ["<img src=x>", "My map"]);
  assert.equal((await editor.draft("map")).name, "<img src=x>");

  await editor.tap("li:last-child edit=remove");
  await editor.keys("Escape");
  assert.equal((await names(editor, "saved")).length, 2);
  await editor.tap("li:last-child edit=remove", "edit=confirm");
  assert.deepEqual(await names(editor, "saved"), ["<img src=x>"]);
});

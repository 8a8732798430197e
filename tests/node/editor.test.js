// What the editor saves, keeps and picks, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { kindOf } from "../../www/features/editor/files.js";
import { MAX_SIDE, gridOf, landOf, rowsOf, shifted, trimmed } from "../../www/features/editor/grid.js";
import { mapKind, sheetKind } from "../../www/features/editor/kinds.js";
import { picksOf } from "../../www/features/editor/picks.js";
import { BONUSES, RANGES } from "../../www/features/editor/sheet-draft.js";
import { tally } from "../../www/features/editor/tally.js";
import { Work } from "../../www/features/editor/work.js";
import { SavedLayouts } from "../../www/storage/layouts.js";
import { explainFailure } from "../../www/text/failure.js";
import { loadWords } from "../../www/text/words.js";
import { readFile } from "../../www/ui/read-file.js";
import * as engine from "./engine.js";

const t = await loadWords("en");
const TINY = { name: "Tiny", rows: ["B* G O", "P S Y"] };

/** A browser's storage, which a second `visit` finds as the first left it. A `full` one lasts for no reload. */
function browser({ full = false } = {}) {
  const texts = new Map();
  const store = {
    read: (key) => texts.get(key) ?? null,
    write: (key, text) => (texts.set(key, text), !full),
    remove: (key) => texts.delete(key),
    keys: (start) => [...texts.keys()].filter((key) => key.startsWith(start)),
  };
  const host = { t, engine, storage: { store, layouts: new SavedLayouts(store, engine) } };
  return { visit: () => [new Work(host, mapKind(host)), new Work(host, sheetKind(host))] };
}
/** The draft's rows without their trailing dots. */
const drawn = ({ draft }) =>
  draft.file.rows
    .map((row) => row.replace(/( \.)+$/, ""))
    .join("|")
    .replace(/(\|\.)+$/, "")
    .split("|");
const save = (work) => work.save(work.check().file);
const saved = (work) => work.saved().map(({ file }) => `${file.name}: ${file.rows?.[0][0] ?? file.anthills}`);

test("a layout saved under a new name leaves the original, and under its own name replaces it", () => {
  const [map, sheet] = browser().visit();
  map.import(TINY);
  map.draft.change({ name: "Other", rows: ["Y G O", "P S B*"] });
  assert.equal(save(map).original, "Tiny");
  assert.deepEqual(saved(map), ["Other: Y", "Tiny: B"]);
  map.draft.change({ rows: ["G Y O", "P S B*"] });
  assert.equal(save(map).original, undefined);
  assert.deepEqual(saved(map), ["Other: G", "Tiny: B"]);
  map.draft.undo();
  map.draft.undo();
  save(map);
  assert.deepEqual(saved(map), ["Other: G", "Tiny: B"], "undone to its old name, it is the old layout again");

  save(sheet);
  sheet.draft.change({ name: "", anthills: 4 });
  save(sheet);
  save(sheet);
  assert.deepEqual(saved(sheet), ["My sheet: 2", "My sheet 2: 4"]);
});

test("an import is saved at once, and once only; what storage refuses is not called saved", () => {
  const { visit } = browser();
  assert.ok(visit()[0].import(engine.readMap(JSON.stringify(TINY))));
  const [map] = visit();
  map.import(engine.readMap(JSON.stringify(TINY)));
  assert.deepEqual([saved(map), map.isSaved], [["Tiny: B"], true]);

  const works = browser({ full: true }).visit();
  assert.deepEqual([works[0].import(TINY), save(works[0]).stored, works[0].isSaved], [false, false, false]);
  assert.equal(picksOf(works, works[0]).stored, false);
});

test("a hand-written file reads like a clean one, and a bad one's fault is named", async () => {
  const [map, sheet] = browser().visit();
  async function read(content) {
    const text = await readFile(new Blob([content]));
    return (kindOf(text) === "sheet" ? sheet : map).kind.read(text);
  }
  const typed =
    '\uFEFF{\r\n "name": "Typed",\r\n "rows": [\r\n "",\r\n "  b*\tg   o ",\r\n ". . .",\r\n " ",\r\n "p s# y"\r\n ]\r\n}\r\n';
  map.import(await read(Buffer.from(typed.replace('y"', 'y y"'), "utf16le")));
  assert.deepEqual(drawn(map), ["B* G O", ".", "P S# Y Y"]);
  map.import(await read(typed));
  assert.deepEqual(drawn(map), ["B* G O", ".", "P S# Y"]);

  const crateGroups = [1, 7].map((crates) => ({ crates, bonus: "plus-2" }));
  const bad = [
    ['{ "name": "x", "rows": ["B* G O", "P S <i>"] }', /row 2.*3.*<i>/is],
    [JSON.stringify({ name: "x", anthills: 2, cupcakePoints: [], crateGroups }), /group 2/i],
    ['{\n"name": "x",\n"rows": ["B" "G"] }', /line 3/i],
    [" ".repeat(3e6), /too large/],
  ];
  for (const [text, cause] of bad) assert.match(await read(text).catch((error) => explainFailure(t, error)), cause);
});

test("a draft that cannot be played survives a reload, and starting another sets it aside", () => {
  const { visit } = browser();
  visit()[0].draft.change({ rows: [". . .", ". . S"] });
  let [map] = visit();
  assert.deepEqual(drawn(map), [".", ". . S"]);
  map.start(map.kind.starts.advanced());
  [map] = visit();
  map.draft.aside()[0].takeBack();
  assert.deepEqual([drawn(map), map.draft.aside()], [[".", ". . S"], []]);

  visit()[0].draft.change({ rows: ["B . .", ". . S"] });
  map.draft.change({ rows: [". P .", ". . S"] });
  map.draft.aside()[0].takeBack();
  assert.deepEqual(drawn(map), ["B", ". . S"], "another tab's work is not written over");
});

test("a draft that is taken back stays aside while there is no room for it", () => {
  const [map] = browser({ full: true }).visit();
  map.draft.change({ rows: ["S"] });
  map.start(map.kind.starts.blank());
  map.draft.aside()[0].takeBack();
  assert.equal(map.draft.aside().length, 1);
});

test("the controls offer just what the engine accepts", () => {
  const group = { crates: 1, bonus: "plus-2" };
  const sheet = (parts) => () =>
    engine.readSheet(JSON.stringify({ name: "x", anthills: 1, cupcakePoints: [], crateGroups: [], ...parts }));
  const sheets = {
    anthills: (anthills) => ({ anthills }),
    cupcakes: (count) => ({ cupcakePoints: Array(count).fill(1) }),
    points: (points) => ({ cupcakePoints: [points] }),
    groups: (count) => ({ crateGroups: Array(count).fill(group) }),
    crates: (crates) => ({ crateGroups: [{ ...group, crates }] }),
  };
  for (const [name, { min, max }] of Object.entries(RANGES)) {
    for (const good of [min, max]) assert.doesNotThrow(sheet(sheets[name](good)), name);
    for (const bad of min ? [min - 1, max + 1] : [max + 1]) assert.throws(sheet(sheets[name](bad)), name);
  }
  const listsOurs = ({ allowed }) => allowed.toSorted().join() === BONUSES.toSorted().join();
  assert.throws(sheet({ crateGroups: [{ ...group, bonus: "none" }] }), listsOurs);

  const map = (columns, rows) => () =>
    engine.readMap(
      JSON.stringify({ name: "x", rows: [`B* G O P S Y${" B".repeat(columns - 6)}`, ...Array(rows - 1).fill("B")] }),
    );
  assert.doesNotThrow(map(MAX_SIDE, MAX_SIDE));
  assert.throws(map(MAX_SIDE + 1, 1));
  assert.throws(map(6, MAX_SIDE + 1));
});

test("Save and play picks only what the player worked on or is looking at", () => {
  const { visit } = browser();
  let [map, sheet] = visit();
  assert.deepEqual(picksOf([map, sheet], sheet).chosen.sheet, "basic");
  sheet.draft.change({ anthills: 3 });
  assert.deepEqual(Object.keys(picksOf([map, sheet], map).chosen), ["sheet"], "the opening map is nobody's choice");
  map.import(TINY);
  assert.deepEqual(Object.keys(picksOf([map, sheet], sheet).chosen), ["map", "sheet"]);

  [map, sheet] = visit();
  sheet.draft.change({ anthills: 1 });
  assert.deepEqual(Object.keys(picksOf([map, sheet], sheet).chosen), ["sheet"], "nor is an earlier visit's draft");
});

test("a photo is on the draft's one undo stack, goes with New, and is never stored", () => {
  const { visit } = browser();
  const [map] = visit();
  const underlay = { photo: {}, warp: [], pins: [] };
  map.draft.trace(underlay);
  map.draft.change({ rows: TINY.rows });
  assert.equal(visit()[0].draft.state.underlay, undefined);
  map.start(map.kind.starts.blank());
  assert.equal(map.draft.state.underlay, undefined);
  map.draft.undo();
  map.draft.undo();
  assert.equal(map.draft.state.underlay, underlay);
  map.draft.undo();
  assert.equal(map.draft.state.underlay, undefined);
});

test("a map is saved without the empty margin that it was traced in, wherever on the grid it lay", () => {
  const [map] = browser().visit();
  const basic = engine.builtInMap("basic");
  let grid = gridOf(basic, { columns: 13, rows: 13 });
  for (const way of ["right", "down", "right", "down", "down"]) {
    grid = shifted(grid, way);
    map.draft.change({ name: basic.name, rows: rowsOf(grid) });
    assert.deepEqual(landOf(gridOf(map.check().file)), landOf(gridOf(basic)), way);
  }
  const widest = gridOf({ rows: [".", `B${" B".repeat(15)}`, `G${" G".repeat(15)}`] });
  assert.deepEqual(trimmed(widest), widest, "an empty row stays where losing it would need a 17th column");
});

test("the report counts a draw as half a win, and every ending that holds", () => {
  const games = (count, rounds, winner, ...reasons) => Array(count).fill({ rounds, winner, reasons });
  const { rounds, endings, first } = tally([
    ...games(50, 8, "red", "leafFull"),
    ...games(20, 6, null, "leafFull", "cupcakesGone"),
    ...games(30, 11, "blue", "regionFull"),
  ]);
  assert.deepEqual(rounds, { usual: 8, from: 6, to: 11 });
  assert.deepEqual(
    endings.map(({ share }) => share),
    [0.2, 0.7, 0.3, 0],
  );
  assert.deepEqual(
    [first.low, first.share, first.high].map((share) => share.toFixed(3)),
    ["0.502", "0.600", "0.691"],
  );
});

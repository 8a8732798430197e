// What the editor saves, keeps and picks, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf, landOf, rowsOf, shifted, trimmed } from "../../www/features/editor/grid.js";
import { mapKind, sheetKind } from "../../www/features/editor/kinds.js";
import { picksOf } from "../../www/features/editor/picks.js";
import { tally } from "../../www/features/editor/tally.js";
import { Work } from "../../www/features/editor/work.js";
import { SavedLayouts } from "../../www/storage/layouts.js";
import { loadWords } from "../../www/text/words.js";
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
  const host = { t, engine, store, layouts: new SavedLayouts(store, engine) };
  return { visit: () => [new Work(host, mapKind(host)), new Work(host, sheetKind(host))] };
}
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

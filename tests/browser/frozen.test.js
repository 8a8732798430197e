// What a release has stored opens whole in every later one. The samples in tests/frozen/ never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { act } from "./support/actions.js";
import { engine, recordOf, stage } from "./support/stage.js";
import { gameIn, movesOf, startGame, tap } from "./support/table.js";

const { open } = await stage();
const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8");
const RECORD = JSON.parse(frozen("record-1.json"));

test("the built-in maps and sheets, which records name, are as released", () => {
  const released = JSON.parse(frozen("built-in-1.json"));
  for (const side of ["basic", "advanced"]) {
    assert.deepEqual({ map: engine.builtInMap(side), sheet: engine.builtInSheet(side) }, released[side]);
  }
});

test("a record and a link that name built-in layouts", () => {
  const { link, record, score } = JSON.parse(frozen("built-in-game-1.json"));
  assert.deepEqual(JSON.parse(engine.readLink(link).record), JSON.parse(record));
  assert.deepEqual(engine.Game.load(record).view().score, score);
});

test("an exported record of format 1", () => {
  const game = engine.Game.load(frozen("record-1.json"));
  assert.deepEqual(JSON.parse(game.save({ seed: false })), RECORD);
  assert.deepEqual(game.view().score, { red: 34, blue: 31 });
});

test("map and sheet files", () => {
  assert.deepEqual(engine.readMap(frozen("map-1.json")), JSON.parse(frozen("map-1.json")));
  assert.deepEqual(engine.readSheet(frozen("sheet-1.json")), JSON.parse(frozen("sheet-1.json")));
});

test("a link of version 1, to a position", async (t) => {
  const { game } = await open(t, { path: frozen("link-1.txt").trim() });
  const { setup, moves } = JSON.parse(await recordOf(game));
  assert.deepEqual([setup, moves], [RECORD.setup, RECORD.moves]);
  await act(game, "close");
  assert.match(await game.locator("input.replay").getAttribute("aria-valuetext"), /^Round 3, step/);
});

test("a browser's storage of format 1, at an address with a query: the autosave with its dice, a saved game, saved layouts and choices", async (t) => {
  const { page, game } = await open(t, { path: "?p=7" });
  await page.evaluate((stored) => Object.assign(localStorage, JSON.parse(stored)) && null, frozen("storage-1.json"));
  await page.reload();
  await gameIn(page);
  await tap(game, ".tray [data-main]");
  assert.deepEqual((await movesOf(game)).slice(-2), ["end", "roll 0 2 2 totem totem crate cream-1"]);
  await act(game, "home", "saved");
  await game.locator('[data-list="finished"] button').click();
  assert.deepEqual(await movesOf(game), RECORD.moves);
  await act(game, "home");
  await startGame(game);
  const { map, sheet, names } = JSON.parse(await recordOf(game)).setup;
  assert.deepEqual(
    [map, sheet, names],
    [JSON.parse(frozen("map-1.json")), JSON.parse(frozen("sheet-1.json")), { red: "Home", blue: "Goście" }],
  );
});

// What is stored of a player's learning: the tips and lessons, the themes of their mistakes, and the open puzzle.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lessons } from "../../www/features/lessons/manifest.js";
import { POSITIONS } from "../../www/features/lessons/positions.js";
import { standing } from "../../www/features/lessons/standing.js";
import { puzzles } from "../../www/features/puzzles/manifest.js";
import { THEMES } from "../../www/play/puzzles.js";
import { readBackup, restore, writeBackup } from "../../www/storage/backup.js";
import { addLearning, readLearning } from "../../www/storage/learning.js";
import { Tab, engine, site } from "./support/core.js";

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8");
const STORED = { ...JSON.parse(frozen("learning-1.json")), "marabunta:puzzle:/#1": frozen("open-puzzle-1.json") };

function shelves(storage) {
  const extras = [lessons, puzzles].map(({ backup: { key, read, merge } }) => [
    key,
    { read: () => read({ storage }), merge: (value) => merge({ storage }, value) },
  ]);
  return { engine, games: storage.games, layouts: { list: () => [] }, extras: Object.fromEntries(extras) };
}

function assertWhole(tab) {
  const learning = readLearning(tab.store);
  const progress = tab.games.progress.read();
  assert.deepEqual(learning, JSON.parse(STORED["marabunta:learning"]));
  assert.deepEqual(progress, JSON.parse(STORED["marabunta:progress"]));
  assert.deepEqual(tab.store.readJson("puzzle:/#1"), JSON.parse(frozen("open-puzzle-1.json")));
  assert.ok(learning.solved.every((id) => POSITIONS.some((position) => position.id === id)));
  assert.ok(Object.values(progress.mistakes).every(({ theme }) => THEMES.includes(theme)));
  const { lessons: all, next, finished } = standing(tab);
  assert.deepEqual([finished, next.theme, all.find(({ helpsMost }) => helpsMost).theme], [1, "walls", "leaves"]);
}

test("the frozen tips, lessons and themes of mistakes open whole", () => assertWhole(new Tab(site(STORED))));

test("Export all carries them and the open puzzle, and importing it twice adds nothing", async () => {
  const file = await writeBackup(shelves(new Tab(site(STORED))));
  const tab = new Tab(site());
  for (const each of [file, file]) assert.deepEqual((await restore(shelves(tab), readBackup(each))).faults, []);
  assertWhole(tab);
});

test("an import leaves a half-played puzzle alone, and names a damaged one", async () => {
  const tab = new Tab(site(STORED));
  await restore(shelves(tab), { puzzle: { ...JSON.parse(frozen("open-puzzle-1.json")), moves: [] } });
  const { faults } = await restore(shelves(tab), { puzzle: "today's" });
  assert.deepEqual(
    faults.map(({ at }) => at),
    [{ key: "puzzle" }],
  );
  assertWhole(tab);
});

test("what was learned adds up, and damage to it loses only the damaged part", () => {
  const { store } = new Tab(site({ "marabunta:learning": '{"told":"choose","solved":["walls.door",7,null]}' }));
  addLearning(store, { told: ["leaf"], solved: ["walls.gap", "walls.door"] });
  assert.deepEqual(readLearning(store), { told: ["leaf"], solved: ["walls.door", "walls.gap"] });
});

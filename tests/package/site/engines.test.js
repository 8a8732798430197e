// The page and the computer share one download of the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { botMoves } from "../support/bot.js";
import { clubSite, SCRIPT, visit } from "../support/club.js";
import { gameIn } from "../support/game.js";

const NO_WORKER = "<script>window.Worker = class { constructor() { throw new Error('refused'); } };</script>";
const CASES = [
  ["the master plays in a Worker, on the engine that the page fetched", "master", true],
  ["level 5 plays on that engine where no Worker runs", "5", false],
];

for (const [name, level, inWorker] of CASES) {
  test(name, async (t) => {
    const site = await clubSite(
      t,
      `${inWorker ? "" : NO_WORKER}${SCRIPT}<marabunta-game opponent="${level}"></marabunta-game>`,
    );
    const { page, errors } = await visit(t, site.origin);
    await botMoves(await gameIn(page), { inWorker });
    const engines = site.requests.filter((path) => path.endsWith(".wasm")).map((path) => path.split("/").at(-1));
    assert.deepEqual([engines, errors], [["marabunta_bg.wasm"], []]);
  });
}

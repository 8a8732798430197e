// A site fetches the whole engine only when a job needs more than the light one has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { botMoves } from "../support/bot.js";
import { clubSite, SCRIPT, visit } from "../support/club.js";
import { gameIn } from "../support/game.js";

const NO_WORKER = "<script>window.Worker = class { constructor() { throw new Error('refused'); } };</script>";
const CASES = [
  ["level 4 plays with the light engine alone", "normal", true, ["light_bg.wasm"]],
  ["the master fetches the whole engine", "master", true, ["light_bg.wasm", "marabunta_bg.wasm"]],
  ["so does level 5 where no Worker runs", "5", false, ["light_bg.wasm", "marabunta_bg.wasm"]],
];

for (const [name, level, inWorker, fetched] of CASES) {
  test(name, async (t) => {
    const site = await clubSite(
      t,
      `${inWorker ? "" : NO_WORKER}${SCRIPT}<marabunta-game opponent="${level}"></marabunta-game>`,
    );
    const { page, errors } = await visit(t, site.origin);
    await botMoves(await gameIn(page), { inWorker });
    const engines = site.requests.filter((path) => path.endsWith(".wasm")).map((path) => path.split("/").at(-1));
    assert.deepEqual([engines, errors], [fetched, []]);
  });
}

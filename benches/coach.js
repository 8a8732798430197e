// Times hints, and reviews on two threads, in the shipped wasm: node benches/coach.js
// A review's time includes starting its threads, so nothing else should be running.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import * as engine from "../pkg/marabunta.js";
import { runJob } from "../www/engine/jobs.js";
import { reviewOn } from "../www/engine/review.js";

const wasm = new URL("../pkg/marabunta_bg.wasm", import.meta.url);
const module = isMainThread ? new WebAssembly.Module(readFileSync(wasm)) : workerData;
engine.initSync({ module });

/** A game of level 4 against level 7, on each built-in layout in turn. @param {number} number */
function ordinaryGame(number) {
  const [map, sheet] = /** @type {const} */ ([number % 2 ? "advanced" : "basic", number > 1 ? "advanced" : "basic"]);
  const game = new engine.Game({ map, sheet, seed: `bench ${number}` });
  for (let { toMove } = game.view(); toMove; { toMove } = game.view()) {
    const bot = new engine.Bot({ level: toMove === "red" ? "normal" : "hard", seed: "bench" });
    for (const move of bot.chooseTurn(game)) game.play(move);
  }
  return game;
}

/** @param {number} start */
const since = (start) => `${((performance.now() - start) / 1000).toFixed(2)} s`;

/** @param {engine.Game} game */
async function time(game) {
  const [record, start] = [game.save(), performance.now()];
  const workers = [0, 1].map(() => new Worker(new URL(import.meta.url), { workerData: module }));
  const threads = workers.map((worker) => async (/** @type {number} */ round) => {
    worker.postMessage({ kind: "reviewRound", record, round });
    return (await once(worker, "message"))[0];
  });
  let first = "";
  const { decisions } = await reviewOn(engine, record, threads, () => (first ||= since(start)));
  console.log(`${decisions.at(-1)?.round} rounds: first findings after ${first}, all after ${since(start)}`);
  for (const worker of workers) await worker.terminate();

  for (const { kind, at } of decisions.filter(({ round }) => round === 4)) {
    const asked = performance.now();
    engine.hint(game.fork(at));
    console.log(`  a hint for a ${kind} in round 4: ${since(asked)}`);
  }
}

if (isMainThread) {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
  for (const number of [0, 1, 2, 3]) await time(ordinaryGame(number));
} else {
  parentPort?.on("message", async (job) => parentPort?.postMessage(await runJob(engine, job, undefined)));
}

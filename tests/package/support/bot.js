// Makes the computer move, and tells where it did its thinking.
import assert from "node:assert/strict";
import { until } from "../../browser/support/browsers.js";
import { startGame } from "../../browser/support/table.js";
import { movesOf } from "./game.js";

/** Runs in the page: notes each Worker that starts, and each turn that one answers with. */
export function watchWorkers() {
  const seen = (window.workersSeen = { answers: [], running: 0 });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      seen.running++;
      this.addEventListener("message", ({ data }) => Array.isArray(data.answer) && seen.answers.push([...data.answer]));
    }
    terminate() {
      seen.running--;
      super.terminate();
    }
  };
}

export const SPLIT = ["roll 2 totem crate 0 1 3 white-0", "split blue pink"];

/** From the new-game screen of an element with an `opponent`: red splits, and the computer chooses. */
export async function botMoves(game, { inWorker = true } = {}) {
  await game.evaluate(watchWorkers);
  await startGame(game);
  await game.evaluate((element, moves) => moves.forEach((move) => element.play(move)), SPLIT);
  const choice = await until(async () => (await movesOf(game))[SPLIT.length], "the computer's choice");
  assert.match(choice, /^take (tile|rest)$/);
  const answers = await game.evaluate(() => window.workersSeen.answers);
  assert.deepEqual(
    answers.slice(0, 1).map(([first]) => first),
    inWorker ? [choice] : [],
    "what a Worker answered",
  );
}

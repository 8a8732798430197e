// Puts a puzzle on the table. A game that is there stays behind it, untouched.

import { Match } from "../../play/match.js";
import { puzzleOfTheDay } from "../../play/puzzles.js";
import { minedPuzzles } from "./shelf.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */

export const needs = /** @type {const} */ (["engine", "stage", "time", "panels", "open"]);

/** What takes away the puzzle in front of each table's game. @type {WeakMap<object, AbortController>} */
const inFront = new WeakMap();

/**
 * @param {import("../feature.js").Needs<typeof needs>} host
 * @param {{ puzzle?: Puzzle, wish?: Wish, leave?: boolean }} which By default today's. `wish` says which come next.
 */
export async function run(
  { engine, stage, time, panels, open },
  { puzzle, wish = { kind: "any", difficulty: 0 }, leave },
) {
  if (leave) {
    panels.close();
    return inFront.get(stage)?.abort();
  }
  const todays = puzzleOfTheDay(await minedPuzzles(), time.now());
  const chosen = puzzle ?? todays;
  const mode = { name: "puzzle", state: { puzzle: chosen, isTodays: chosen.id === todays.id, wish: { ...wish } } };
  const match = Match.load(engine, engine.readLink(chosen.game).record);
  if (stage.sitting && stage.sitting.mode.name !== "puzzle") inFront.set(stage, await open.inFront(match, mode));
  else await open.match(match, { mode });
}

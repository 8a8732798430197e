// Puts a puzzle on the table. A game that is there stays behind it, untouched.

import { PuzzleMode } from "../../modes/puzzle.js";
import { Match } from "../../play/match.js";
import { puzzleOfTheDay } from "../../play/puzzles.js";
import { Sitting } from "../../play/sitting.js";
import { companion, needs as companionNeeds } from "./companion.js";
import { minedPuzzles } from "./shelf.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */

export const needs = /** @type {const} */ ([...companionNeeds, "engine", "bot", "panels", "open"]);
export { styles, words } from "./companion.js";

/** What takes away the puzzle in front of each table's game. @type {WeakMap<object, AbortController>} */
const inFront = new WeakMap();

/**
 * @param {import("../host.js").Needs<typeof needs>} host
 * @param {{ puzzle?: Puzzle, wish?: Wish, leave?: boolean }} which By default today's. `wish` says which come next.
 */
export async function run(host, { puzzle, wish = { kind: "any", difficulty: 0 }, leave }) {
  const { engine, stage, time, panels, open } = host;
  if (leave) {
    panels.close();
    return inFront.get(stage)?.abort();
  }
  const todays = puzzleOfTheDay(await minedPuzzles(), time.now());
  const state = { puzzle: puzzle ?? todays, isTodays: (puzzle ?? todays).id === todays.id, wish: { ...wish } };
  const match = Match.load(engine, engine.readLink(state.puzzle.game).record);
  if (!stage.sitting || stage.sitting.mode.name === "puzzle")
    return open.match(match, { mode: { name: "puzzle", state } });
  panels.close();
  const sitting = new Sitting(match, new PuzzleMode(match, state, host));
  const shown = stage.tryOut(sitting);
  inFront.set(stage, shown);
  companion(host, sitting, shown.signal);
}

// Which puzzle comes next.

import { dayOf } from "./rating.js";

/**
 * An entry of puzzles/puzzles.json, or a player's own mistake, which has no difficulty and says what was `played`.
 * @typedef {{ id: string, kind: "finish" | "split" | "choice" | "turn", game: string, solution: string[], difficulty?: number,
 *   played?: string[] }} Puzzle
 */
/** `kind` is a puzzle's, `any` or `own`. A `difficulty` of 0 is any. @typedef {{ kind: string, difficulty: number }} Wish */

/** The same for everyone: the days go through the file in order. @param {Puzzle[]} puzzles @param {number} time */
export const puzzleOfTheDay = (puzzles, time) => puzzles[dayOf(time) % puzzles.length];

/** @param {Puzzle[]} puzzles @param {Wish} wish */
export const matching = (puzzles, { kind, difficulty }) =>
  puzzles.filter((it) => (kind === "any" || it.kind === kind) && (!difficulty || it.difficulty === difficulty));

/**
 * The first after `last` that has not been tried, else that has not been solved, else any.
 * @param {Puzzle[]} puzzles @param {Record<string, { solved: boolean } | undefined>} tried @param {string} [last] An id.
 * @returns {Puzzle | undefined}
 */
export function nextPuzzle(puzzles, tried, last) {
  const from = puzzles.findIndex(({ id }) => id === last) + 1;
  const others = [...puzzles.slice(from), ...puzzles.slice(0, Math.max(from - 1, 0))];
  return others.find(({ id }) => !tried[id]) ?? others.find(({ id }) => !tried[id]?.solved) ?? others[0] ?? puzzles[0];
}

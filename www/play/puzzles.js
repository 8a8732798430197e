// Which puzzle comes next.

import { dayOf } from "./rating.js";

/** @import { Theme } from "../../pkg/marabunta.js" */
/**
 * An entry of puzzles/puzzles.json, or a player's own mistake, which has no difficulty and says what was `played`.
 * @typedef {{ id: string, kind: "finish" | "split" | "choice" | "turn", game: string, solution: string[], difficulty?: number,
 *   theme?: string, played?: string[] }} Puzzle
 */
/**
 * Which puzzles are wished for. A `difficulty` of 0 is any, and `isBasic` keeps to the map that a newcomer knows.
 * @typedef {{ theme?: Theme, kind?: Puzzle["kind"], difficulty?: number, isOwn?: boolean, isBasic?: boolean }} Wish
 */

/** In the order of the lessons. @type {Theme[]} */
export const THEMES = ["anthills", "walls", "leaves", "crates", "splitting", "ending"];

/** The same for everyone: the days go through the file in order. @param {Puzzle[]} puzzles @param {number} time */
export const puzzleOfTheDay = (puzzles, time) => puzzles[dayOf(time) % puzzles.length];

/**
 * The easiest come first, and of a player's own mistakes the newest.
 * @param {Puzzle[]} puzzles @param {{ mistakes: Record<string, Omit<Puzzle, "id"> & { at: number }> }} progress @param {Wish} wish
 * @returns {Puzzle[]}
 */
export function wishedFor(puzzles, { mistakes }, { theme, kind, difficulty, isOwn }) {
  const own = Object.entries(mistakes).map(([id, mistake]) => ({ ...mistake, id }));
  if (isOwn) return own.sort((a, b) => b.at - a.at);
  return puzzles
    .filter((it) => (!theme || it.theme === theme) && (!kind || it.kind === kind))
    .filter((it) => !difficulty || it.difficulty === difficulty)
    .sort((a, b) => Number(a.difficulty) - Number(b.difficulty));
}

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

/** Where a page keeps the puzzle that is on its table. @param {{ place: { key: string } }} storage */
export const openPuzzleKey = ({ place }) => `puzzle:${place.key}`;

// The form in which progress is stored and exported. Everything has a key, so a merge counts nothing twice.

/** @import { Player } from "../../pkg/marabunta.js" */
/**
 * @typedef {object} PlayedGame
 * @property {number} at When it ended, or until then when it began.
 * @property {Player[]} players The seats of the people at this device.
 * @property {number} [level] Of the computer, if that was the opponent.
 * @property {number} [score] Once it has ended: 1, 0.5 or 0 for the first of `players`.
 * @property {boolean} [rated]
 * @property {number} [accuracy] From 0 to 100, once it has been reviewed.
 */
/** `first` says that the first try solved it. @typedef {{ at: number, first: boolean, solved: boolean }} TriedPuzzle */
/**
 * `game` is a link's code, and `played` is what was played there.
 * @typedef {{ at: number, kind: "split" | "choice" | "turn", game: string, solution: string[], played?: string[] }} Mistake
 */
/**
 * @typedef {object} Progress
 * @property {1} format
 * @property {Record<string, PlayedGame>} games
 * @property {Record<string, TriedPuzzle>} puzzles
 * @property {Record<string, Mistake>} mistakes
 * @property {number[]} days Those on which the day's puzzle was solved.
 */

/** Older ones are dropped. Each takes about 400 characters. */
export const MOST_MISTAKES = 100;

/** @param {unknown} value @param {number} least @param {number} most */
const between = (value, least, most) => typeof value === "number" && value >= least && value <= most;
/** @param {any} list @param {(item: any) => boolean} isGood */
const listOf = (list, isGood) => Array.isArray(list) && list.length > 0 && list.every(isGood);

/** @type {Record<"games" | "puzzles" | "mistakes", (entry: any) => boolean>} */
const IS_WHOLE = {
  games: ({ players, level = 1, score = 0, accuracy = 0 }) =>
    listOf(players, (player) => player === "red" || player === "blue") &&
    Number.isInteger(level) &&
    between(level, 1, 10) &&
    [0, 0.5, 1].includes(score) &&
    between(accuracy, 0, 100),
  puzzles: ({ first, solved }) => typeof first === "boolean" && typeof solved === "boolean",
  mistakes: ({ kind, game, solution, played = solution }) =>
    ["split", "choice", "turn"].includes(kind) &&
    typeof game === "string" &&
    [solution, played].every((moves) => listOf(moves, (move) => typeof move === "string")),
};

/** The whole entries of some stored or imported progress. @param {any} value @returns {Progress} */
export function readProgress(value) {
  /** @param {keyof typeof IS_WHOLE} part */
  const whole = (part) =>
    Object.fromEntries(
      Object.entries(value?.[part] ?? {}).filter(([, it]) => between(it?.at, 0, 8e15) && IS_WHOLE[part](it)),
    );
  const days = Array.isArray(value?.days) ? value.days.filter(Number.isInteger) : [];
  return { format: 1, games: whole("games"), puzzles: whole("puzzles"), mistakes: whole("mistakes"), days };
}

/** Entries with their keys, oldest first. @template {{ at: number }} T @param {Record<string, T>} entries */
export const inOrder = (entries) =>
  Object.entries(entries)
    .map(([id, entry]) => ({ ...entry, id }))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

/**
 * @template {{ at: number }} T
 * @param {Record<string, T>} ours @param {Record<string, T>} theirs @param {(earlier: T, later: T) => T} join
 */
function united(ours, theirs, join) {
  const all = new Map(Object.entries(ours));
  for (const [id, entry] of Object.entries(theirs)) {
    const known = all.get(id);
    all.set(id, !known ? entry : known.at <= entry.at ? join(known, entry) : join(entry, known));
  }
  return Object.fromEntries(all);
}

/** Both in one. Where they differ, a game's first ending and a puzzle's first try stand. @param {Progress} ours @param {Progress} theirs @returns {Progress} */
export function merged(ours, theirs) {
  const mistakes = united(ours.mistakes, theirs.mistakes, (earlier) => earlier);
  for (const { id } of inOrder(mistakes).slice(0, -MOST_MISTAKES)) delete mistakes[id];
  return {
    format: 1,
    games: united(ours.games, theirs.games, (earlier, later) =>
      earlier.score === undefined ? later : { ...earlier, accuracy: earlier.accuracy ?? later.accuracy },
    ),
    puzzles: united(ours.puzzles, theirs.puzzles, (earlier, later) => ({
      ...earlier,
      solved: earlier.solved || later.solved,
    })),
    mistakes,
    days: [...new Set([...ours.days, ...theirs.days])].sort((a, b) => a - b),
  };
}

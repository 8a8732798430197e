// The form in which progress is stored and exported. Everything has a key, so a merge counts nothing twice.

/** @import { Player } from "../../pkg/marabunta.js" */
/**
 * @typedef {object} PlayedGame
 * @property {number} at When it ended. Earlier releases also noted a game that had only begun, with no `score`.
 * @property {Player[]} players The seats of the people at this device.
 * @property {number} [level] Of the computer, if that was the opponent.
 * @property {number} [score] 1, 0.5 or 0 for the first of `players`.
 * @property {boolean} [rated]
 * @property {string} [id] The game's, if that is not the entry's key. Earlier releases made the key from the moves.
 * @property {string} [parent] A branch has its own figures, but counts for nothing.
 * @property {{ red?: string, blue?: string }} [names]
 * @property {number} [accuracy] From 0 to 100, once it has been reviewed.
 * @property {Record<string, number>} [costs] By theme, the chances of winning that the player's errors gave away.
 */
/** `first` says that the first try solved it. @typedef {{ at: number, first: boolean, solved: boolean }} TriedPuzzle */
/**
 * `game` is a link's code, and `played` is what was played there.
 * @typedef {{ at: number, kind: "split" | "choice" | "turn", game: string, solution: string[], played?: string[], theme?: string }} Mistake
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

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {any} object @param {(value: unknown) => boolean} isGood */
const allOf = (object, isGood) => isObject(object) && Object.values(object).every(isGood);

/** @type {Record<"games" | "puzzles" | "mistakes", (entry: any) => boolean>} */
const IS_WHOLE = {
  games: ({ players, level = 1, score = 0, accuracy = 0, names = {}, costs = {} }) =>
    listOf(players, (player) => player === "red" || player === "blue") &&
    Number.isInteger(level) &&
    between(level, 1, 10) &&
    [0, 0.5, 1].includes(score) &&
    between(accuracy, 0, 100) &&
    allOf(names, (name) => typeof name === "string") &&
    allOf(costs, (cost) => between(cost, 0, 1000)),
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
      Object.entries(isObject(value?.[part]) ? value[part] : {}).filter(
        ([, it]) => between(it?.at, 0, 8e15) && IS_WHOLE[part](it),
      ),
    );
  const days = Array.isArray(value?.days) ? value.days.filter(Number.isInteger) : [];
  return { format: 1, games: whole("games"), puzzles: whole("puzzles"), mistakes: whole("mistakes"), days };
}

/** How many entries `readProgress` has to leave out. A part that is no list of entries counts as one. @param {any} value */
export function damagedIn(value) {
  if (!isObject(value)) return 1;
  const { games, puzzles, mistakes, days } = readProgress(value);
  const lost = Object.entries({ games, puzzles, mistakes, days }).map(([part, whole]) => {
    const given = value[part] ?? whole;
    const isList = part === "days" ? Array.isArray(given) : isObject(given);
    return isList ? Object.keys(given).length - Object.keys(whole).length : 1;
  });
  return lost.reduce((sum, count) => sum + count);
}

/** What is kept of a result. @param {import("./result.js").GameResult} result @returns {PlayedGame} */
export function playedGame({ at, players, level, winner, rated, parent, names }) {
  const score = winner === null ? 0.5 : Number(winner === players[0]);
  return { at, players, level, score, rated, parent, ...(!level && { names }) };
}

/** Entries with their keys, oldest first. @template {{ at: number }} T @param {Record<string, T>} entries */
export const inOrder = (entries) =>
  Object.entries(entries)
    .map(([id, entry]) => ({ id, ...entry }))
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
      earlier.score === undefined ? { ...earlier, ...later } : { ...later, ...earlier },
    ),
    puzzles: united(ours.puzzles, theirs.puzzles, (earlier, later) => ({
      ...earlier,
      solved: earlier.solved || later.solved,
    })),
    mistakes,
    days: [...new Set([...ours.days, ...theirs.days])].sort((a, b) => a - b),
  };
}

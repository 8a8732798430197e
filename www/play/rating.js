// What a player's results against the levels come to.

import { LEVEL_NUMBERS } from "../engine/levels.js";

/** A finished game against the computer. `score` is 1, 0.5 or 0. @typedef {{ level: number, score: number, rated: boolean }} Result */

/** A newcomer starts with the rating of level 2. @param {number[]} levelRatings The engine's, from level 1. */
export const firstRating = (levelRatings) => levelRatings[1];
/** A rating is provisional until it rests on this many games. */
export const SETTLED = 5;

/** The rating after each rated game, by Elo's rule. @param {Result[]} results Oldest first. @param {number[]} levelRatings */
export function ratings(results, levelRatings) {
  let rating = firstRating(levelRatings);
  return results
    .filter(({ rated }) => rated)
    .map(({ level, score }, before) => {
      const expected = 1 / (1 + 10 ** ((levelRatings[level - 1] - rating) / 400));
      // The first games count most, so that a strong newcomer is soon where they belong.
      rating += Math.max(32, 600 / (before + 3)) * (score - expected);
      return Math.round(rating);
    });
}

/** Wins, draws and losses against one level. @param {Result[]} results @param {number} level */
export function recordAgainst(results, level) {
  const [won, drawn, lost] = [1, 0.5, 0].map(
    (score) => results.filter((it) => it.level === level && it.score === score).length,
  );
  return { won, drawn, lost };
}

/** One up after a win, one down after a second loss running to the same level. @param {Result[]} results Oldest first. */
export function nextLevel(results) {
  const [last, before] = results.slice(-2).reverse();
  if (!last) return 1;
  if (last.score === 1) return Math.min(last.level + 1, LEVEL_NUMBERS.length);
  const struggles = last.score === 0 && before?.score === 0 && before.level === last.level;
  return struggles ? Math.max(last.level - 1, 1) : last.level;
}

/** The run of successes at the end of a list, and the longest in it. @param {boolean[]} successes */
export function streak(successes) {
  let [now, best] = [0, 0];
  for (const success of successes) best = Math.max(best, (now = success ? now + 1 : 0));
  return { now, best };
}

/** The same for days in a row. Today does not break a run until it is over. @param {number[]} days @param {number} today */
export function dayStreak(days, today) {
  const sorted = [...new Set(days)].sort((a, b) => a - b);
  const run = streak(sorted.flatMap((day, index) => (day === sorted[index - 1] + 1 ? [true] : [false, true])));
  return { ...run, now: (sorted.at(-1) ?? -Infinity) >= today - 1 ? run.now : 0 };
}

/** Days since 1970, which begin at midnight UTC so that everyone is in the same one. @param {number} time */
export const dayOf = (time) => Math.floor(time / 86_400_000);

// How far a player is with the lessons. The title asks too, so this does without the positions.

import { THEMES } from "../../play/puzzles.js";
import { readLearning } from "../../storage/learning.js";
import { costsByTheme } from "../../storage/progress.js";

/** The positions in each lesson. */
export const LENGTH = 4;

/**
 * Each lesson with its count of solved positions, and the one to take next: one that is begun, or else the one on what
 * costs this player most, or else the first that is left.
 * @param {import("../feature.js").Services["storage"]} storage
 */
export function standing({ store, games }) {
  const { solved } = readLearning(store);
  const costliest = costsByTheme(games.progress.read()).themes[0]?.theme;
  const lessons = THEMES.map((theme) => {
    const done = solved.filter((id) => id.startsWith(`${theme}.`)).length;
    return { theme, done: Math.min(done, LENGTH), helpsMost: theme === costliest };
  });
  const left = lessons.filter(({ done }) => done < LENGTH);
  const next = left.find(({ done }) => done > 0) ?? left.find(({ helpsMost }) => helpsMost) ?? left.at(0);
  return { lessons, next, finished: lessons.length - left.length };
}

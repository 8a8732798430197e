// What a player has learned. Both lists only grow, so two tabs, or a device and a backup, simply add up.

/** @import { Store } from "./store.js" */
/** @typedef {{ told: string[], solved: string[] }} Learning The guide's tips, and the lessons' positions. */

const KEY = "learning";

/** Where a page keeps the lesson that is on its table. @param {{ place: import("./place.js").Place }} storage */
export const openLessonKey = ({ place }) => `lesson:${place.key}`;

/** The names that some lists hold between them. @param {unknown[]} lists @returns {string[]} */
const union = (...lists) => [...new Set(lists.filter(Array.isArray).flat())].filter((name) => typeof name === "string");

/** @param {Store} store @returns {Learning} */
export function readLearning(store) {
  const stored = store.readJson(KEY);
  return { told: union(stored?.told), solved: union(stored?.solved) };
}

/** Says whether it was stored. @param {Store} store @param {Partial<Learning>} more */
export function addLearning(store, more) {
  const { told, solved } = readLearning(store);
  return store.write(KEY, JSON.stringify({ told: union(told, more.told), solved: union(solved, more.solved) }));
}

/** Whether the guide is still ahead of this player. @param {{ store: Store, games: import("./games.js").SavedGames }} storage */
export function isNewcomer({ store, games }) {
  const { told, solved } = readLearning(store);
  return (
    !told.includes("done") &&
    solved.length === 0 &&
    Object.values(games.progress.read().games).every(({ score }) => score === undefined)
  );
}

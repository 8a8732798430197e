// The computer's ten levels, five of which also have a name.

/** @import { Level, LevelName, LevelNumber } from "../../pkg/marabunta.js" */

/** @type {LevelNumber[]} */
export const LEVEL_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @type {Record<LevelName, LevelNumber>} */
export const NAMED_LEVELS = { easy: 2, normal: 4, hard: 7, expert: 9, master: 10 };

/** The level that an attribute or a stored value gives, if any. @param {unknown} value @returns {LevelNumber | undefined} */
export function readLevel(value) {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const text = String(value).trim().toLowerCase();
  return LEVEL_NUMBERS.find((number) => text === String(number) || text === levelName(number));
}

/** @param {Level} level */
export const levelNumber = (level) => /** @type {LevelNumber} */ (readLevel(level));

/** @param {LevelNumber} number */
export const levelName = (number) =>
  /** @type {LevelName[]} */ (Object.keys(NAMED_LEVELS)).find((name) => NAMED_LEVELS[name] === number);

// Who can sit at the table, and at which side of the board.

import { levelName, readLevel } from "../engine/levels.js";

/** @import { Level, Player } from "../../pkg/marabunta.js" */
/** The seats that the computer plays. @typedef {Partial<Record<Player, Level>>} Bots */

/** @type {Player[]} */
export const PLAYERS = ["red", "blue"];
export const SIDES = /** @type {const} */ (["basic", "advanced"]);

/**
 * The level that people's text stands for, by its name if it has one, since older releases know only names.
 * @param {unknown} text @returns {Level | undefined}
 */
export function levelNamed(text) {
  const number = readLevel(text);
  return number && (levelName(number) ?? number);
}

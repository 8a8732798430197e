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

/** The computer's seats, as a record's `meta` names them. @param {any} meta @returns {Bots} */
export const botsIn = (meta) =>
  Object.fromEntries(PLAYERS.map((player) => [player, levelNamed(meta?.bots?.[player])]).filter(([, level]) => level));

/** The clock that a record's `meta` sets, if it sets one. @param {any} meta @returns {import("./clock.js").ClockSetting | undefined} */
export function clockIn(meta) {
  const { minutes, increment = 0 } = meta?.clock ?? {};
  const within = (/** @type {any} */ value, /** @type {number} */ most) =>
    typeof value === "number" && value >= 0 && value <= most;
  return minutes && within(minutes, 600) && within(increment, 600) ? { minutes, increment } : undefined;
}

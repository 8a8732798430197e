// A game at one device in which no seat rolls: `enterRoll` does, for whoever is to.

import { localMode } from "../../play/mode.js";

/** @import { Computer, Mode } from "../../play/mode.js" */

/**
 * @param {import("../../play/match.js").Match} match
 * @param {any} state It keeps a roll that is half typed.
 * @param {Computer} computer @returns {Mode}
 */
export const diceMode = (match, state, computer) => ({
  ...localMode(match, computer),
  name: "dice",
  state,
  roll: (_, signal) => new Promise((resolve) => signal.addEventListener("abort", () => resolve(null))),
});

// A game at one device whose rolls are made with the dice and tiles from the box, and typed in.

import { localMode } from "../../play/local-mode.js";

/** @import { Match } from "../../play/match.js" */

/** @param {Match} match @param {unknown} _ @param {import("../../play/local-mode.js").Computer} computer @returns {import("../../play/sitting.js").Mode} */
export const diceMode = (match, _, computer) => ({
  ...localMode(match, computer),
  name: "dice",
  // No seat rolls: `enterRoll` does, for whoever is to.
  roll: (_, signal) => new Promise((resolve) => signal.addEventListener("abort", () => resolve(null))),
});

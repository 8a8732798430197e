// A game at one device: two people, or one and the computer.

import { BotSeat, PersonSeat } from "./seats.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Match } from "./match.js" */
/** @import { Mode } from "./sitting.js" */
/** What the computer's seat needs. @typedef {{ think: import("./seats.js").Think, time: import("./time.js").Time }} Computer */

/** @param {Match} match @param {Computer} computer @returns {Mode} */
export function localMode({ bots, meta }, { think, time }) {
  /** @param {Player} player */
  function seat(player) {
    const level = bots[player];
    return level ? new BotSeat(level, think, time) : new PersonSeat();
  }
  return {
    name: "local",
    seats: { red: seat("red"), blue: seat("blue") },
    allows: meta.strict === true ? { undo: "turn", hint: false } : { undo: "round", hint: true },
  };
}

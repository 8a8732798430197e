// A mode says who sits where, and what they may do.

import { BotSeat, PersonSeat } from "./seats.js";

/** @import { GameEvent, Player } from "../../pkg/marabunta.js" */
/** @import { Match } from "./match.js" */
/** @import { Seat, Think } from "./seats.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Time } from "./time.js" */

/**
 * @typedef {object} Allows
 * @property {"round" | "turn" | "none"} undo How far back Undo goes.
 * @property {boolean} hint
 * @property {boolean} pencil
 * @property {boolean} resign
 * @property {boolean} rename
 * @property {boolean} branch Playing on from an earlier position, as a new game.
 * @property {boolean} rematch Another game at this device, on the same terms.
 * @property {boolean} localClock This device keeps the time, if the record sets a clock.
 */
/**
 * @typedef {object} Mode
 * @property {string} name With `state`, it is stored with the game, and makes the mode again after a reload.
 * @property {unknown} [state] Plain data. Call `Sitting.touch` when it changes.
 * @property {Record<Player, Seat>} seats
 * @property {Allows} allows
 * @property {boolean} isGame A game has a result, and can be shared and reviewed. A puzzle or a trial of moves is none.
 * @property {Player} [own] The player at this device, if the other is elsewhere.
 * @property {boolean} [isTimed] It has a clock that is not in the record.
 * @property {number} [floor] How many moves Undo leaves alone.
 * @property {boolean} [isHarmless] Nothing is lost by a move here, so none has to be confirmed.
 * @property {(match: Match, signal: AbortSignal) => Promise<string | null>} [roll]
 *   The move that a bare `roll` stands for, or null to call it off. By default the game's seed decides.
 * @property {(move: string) => GameEvent[]} [script] What the element's `play` does. By default it plays for either seat.
 * @property {(sitting: Sitting, signal: AbortSignal) => void} [start] For work that lasts while the sitting runs.
 * @property {"no" | "shared"} [saving]
 *   `no` is never stored. `shared` has its truth elsewhere, so it neither follows another tab nor parts from one.
 */
/** What the computer's seat needs. `pace` stretches its pauses. @typedef {{ think: Think, time: Time, pace?: () => number }} Computer */

/** A mode starts from this, and names what it allows. @type {Allows} */
export const NOTHING_ALLOWED = {
  undo: "none",
  hint: false,
  pencil: false,
  resign: false,
  rename: false,
  branch: false,
  rematch: false,
  localClock: false,
};

/** A game at one device: two people, or one and the computer. @param {Match} match @param {Computer} computer @returns {Mode} */
export function localMode({ bots, meta }, { think, time, pace }) {
  /** @param {Player} player */
  function seat(player) {
    const level = bots[player];
    return level ? new BotSeat(level, think, time, pace) : new PersonSeat();
  }
  const isMatch = meta.strict === true;
  return {
    name: "local",
    isGame: true,
    seats: { red: seat("red"), blue: seat("blue") },
    allows: {
      undo: isMatch ? "turn" : "round",
      hint: !isMatch,
      pencil: true,
      resign: true,
      rename: true,
      branch: true,
      rematch: true,
      localClock: true,
    },
  };
}

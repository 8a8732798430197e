// The seats on this device: a person, and the computer.

/** @import { Level } from "../../pkg/marabunta.js" */
/** @import { Match } from "./match.js" */
/** @import { Time } from "./time.js" */

/**
 * @typedef {object} Seat
 * @property {"person" | "computer" | "elsewhere"} kind A person is one at this device. The computer waits while the game is hidden.
 * @property {(match: Match, signal: AbortSignal) => Promise<string[]>} act
 *   Gives the seat's next moves. The signal aborts when the position changes, and the answer is then dropped.
 * @property {(moves: string[]) => void} [answer] Takes what a person's tap came to.
 * @property {() => void} [hurry] Skips its pauses.
 */
/** @typedef {(record: string, level: Level, signal: AbortSignal) => Promise<string[]>} Think */

/** @implements {Seat} */
export class PersonSeat {
  kind = /** @type {const} */ ("person");
  /** @type {(moves: string[]) => void} */
  #answer = () => {};
  #handsOver;

  /** @param {{ handsOver?: boolean }} [options] Whether the tap that uses up a turn also ends it. */
  constructor({ handsOver = true } = {}) {
    this.#handsOver = handsOver;
  }

  /** @param {Match} match @param {AbortSignal} signal @returns {Promise<string[]>} */
  async act(match, signal) {
    /** @type {string[]} */
    const moves = await new Promise((resolve) => (this.#answer = resolve));
    const mayEnd = this.#handsOver && !signal.aborted && !/^(roll|split|end)/.test(moves.at(-1) ?? "");
    return mayEnd && match.trying(moves, (game) => game.view().usedUp) ? [...moves, "end"] : moves;
  }

  /** @param {string[]} moves */
  answer(moves) {
    this.#answer(moves);
  }
}

/** Pauses in milliseconds. The one before a roll is a person's last chance to undo. */
export const PACE = { roll: 1500, think: 900, action: 850 };

/** How much each pace that a player can choose stretches them. @type {Record<string, number | undefined>} */
export const PACES = { slow: 1.7, normal: 1, fast: 0.3 };

/** The first action of some moves, such as a die and its cell. @param {Match} match @param {string[]} moves */
export function firstAction(match, moves) {
  const steps = match.trying(moves, (game) => game.history(match.view.moves));
  return moves.slice(0, steps.findIndex((step) => step.endsAction) + 1 || moves.length);
}

/** It thinks of a whole turn, and plays it action by action at a pace that a person can follow. @implements {Seat} */
export class BotSeat {
  kind = /** @type {const} */ ("computer");
  /** What is left of its turn, which holds only while the game is as `record` says. */
  #plan = { record: "", moves: /** @type {string[]} */ ([]) };
  #hurried = false;
  #endPause = () => {};
  #level;
  #think;
  #time;
  #pace;

  /** @param {Level} level @param {Think} think @param {Time} time @param {() => number} [pace] Stretches its pauses. */
  constructor(level, think, time, pace = () => 1) {
    this.#pace = pace;
    this.#level = level;
    this.#think = think;
    this.#time = time;
  }

  /** @param {Match} match @param {AbortSignal} signal */
  async act(match, signal) {
    // It is handed the record without its seed, so it cannot see the dice to come.
    const { record, view } = match;
    const goesOn = record === this.#plan.record;
    this.#hurried &&= goesOn;
    const planned = goesOn ? this.#plan.moves : [];
    const pause = planned.length ? PACE.action : view.phase === "roll" ? PACE.roll : PACE.think;
    const [moves] = await Promise.all([
      planned.length ? planned : view.phase === "roll" ? ["roll"] : this.#think(record, this.#level, signal),
      this.#pause(pause, signal),
    ]);
    if (signal.aborted) return [];
    const action = firstAction(match, moves);
    this.#plan = {
      record: match.trying(action, (game) => game.save({ seed: false })),
      moves: moves.slice(action.length),
    };
    return action;
  }

  hurry() {
    this.#hurried = true;
    this.#endPause();
  }

  /** @param {number} milliseconds @param {AbortSignal} signal @returns {Promise<void>} */
  #pause(milliseconds, signal) {
    return new Promise((resolve) => {
      this.#endPause = resolve;
      signal.addEventListener("abort", this.#time.after(this.#hurried ? 0 : milliseconds * this.#pace(), resolve));
    });
  }
}

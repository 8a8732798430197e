// A clock for two: a total for each player, and an increment for each turn that they finish.

/** @import { Player } from "../../pkg/marabunta.js" */
/** `increment` is in seconds. @typedef {{ minutes: number, increment: number }} ClockSetting */
/** In milliseconds. @typedef {{ left: Partial<Record<Player, number>>, running: Player | null }} Reading */

export class Clock {
  /** The turns that each has finished. An undo takes one back with its increment, but gives back no time. */
  turns = { red: 0, blue: 0 };
  /** @type {Player | null} */
  running = null;
  #since = 0;
  #spent;
  #setting;
  #now;

  /** @param {ClockSetting} setting @param {() => number} now @param {Record<Player, number>} [spent] */
  constructor(setting, now, spent = { red: 0, blue: 0 }) {
    this.#setting = setting;
    this.#now = now;
    this.#spent = { ...spent };
  }

  /** Runs that player's clock, or nobody's. @param {Player | null} player */
  run(player) {
    if (this.running) this.#spent[this.running] = this.spent(this.running);
    this.running = player;
    this.#since = this.#now();
  }

  /** @param {Player} player */
  spent(player) {
    // A device's own clock can be set back.
    return this.#spent[player] + (player === this.running ? Math.max(0, this.#now() - this.#since) : 0);
  }

  /** @param {Player} player */
  left(player) {
    const { minutes, increment } = this.#setting;
    return Math.max(0, minutes * 60_000 + this.turns[player] * increment * 1000 - this.spent(player));
  }
}

/** Time left as a clock shows it: 1:05:00, 4:59, or 0:09.3 near the end. It reads zero only when it is. @param {number} milliseconds */
export function clockText(milliseconds) {
  const tenths = Math.ceil(Math.max(0, milliseconds) / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

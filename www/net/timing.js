// The clocks of an online game. Each seat reports its own time, and only differences on one device's clock are used,
// so that clock may be wrong.

/** @import { Player } from "../../pkg/marabunta.js" */

/** How long past the other's time a player waits before claiming the game. */
export const GRACE_MS = 30_000;

export class Timing {
  /** When the clock was started, and after how many moves. @type {{ moves: number, at: number } | null} */
  since = null;
  #now;
  #clock;
  #ledger;

  /** @param {() => number} now @param {import("./offer.js").ClockSetting | null} clock @param {import("./ledger.js").Ledger} ledger */
  constructor(now, clock, ledger) {
    this.#now = now;
    this.#clock = clock;
    this.#ledger = ledger;
  }

  /** Whose clock runs. */
  get running() {
    const { toMove, moves } = this.#ledger;
    return this.#clock && this.since?.moves === moves.length ? toMove : null;
  }

  /** Starts the clock of whoever is to move. Says whether that is a change. */
  start() {
    if (!this.#clock || !this.#ledger.toMove || this.running) return false;
    this.since = { moves: this.#ledger.moves.length, at: this.#now() };
    return true;
  }

  /** What a seat's turns have taken, in milliseconds, with the one that it is making. @param {Player} seat */
  spent(seat) {
    const now = this.since && this.running === seat ? Math.max(0, Math.round(this.#now() - this.since.at)) : 0;
    return (this.#ledger.latest[seat]?.spent ?? 0) + now;
  }

  /** Below zero once the time is up. @param {Player} seat */
  left(seat) {
    if (!this.#clock) return Infinity;
    const { movers, ending } = this.#ledger;
    if (ending?.loser === seat && ending.how !== "resign") return 0;
    const turns = movers.filter((mover, at) => mover === seat && at + 1 < movers.length && movers[at + 1] !== seat);
    return this.#clock.minutes * 60_000 + turns.length * this.#clock.increment * 1000 - this.spent(seat);
  }
}

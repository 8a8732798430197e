// The clocks of an online game. A turn's clock starts with its player's receipt. Each device counts while its page is
// open, by a clock that no change of date can move, and takes over the other's count where that is greater.

import { SEATS } from "./offer.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @typedef {{ turn: string, ms: number }} Count How long a turn has run, by the id that the ledger had then. */

export class SharedClock {
  /** @type {(Count & { at: number }) | null} */
  #count = null;
  /** The turn that this device has signed and no relay has yet confirmed. @type {{ turn: string, seat: Player, at: number } | null} */
  #unsent = null;
  #uptime;
  #setting;
  #ledger;

  /** @param {() => number} uptime @param {import("./offer.js").ClockSetting | null} setting @param {import("./ledger.js").Ledger} ledger */
  constructor(uptime, setting, ledger) {
    this.#uptime = uptime;
    this.#setting = setting;
    this.#ledger = ledger;
  }

  /** The entries that give a count of the turn that is being played. */
  get #counts() {
    const { standing, moves } = this.#ledger;
    return SEATS.flatMap((seat) => standing?.entries[seat] ?? []).filter(
      (entry) => entry.running !== undefined && entry.moves.join() === moves.join(),
    );
  }

  /** The event in which the player to move says that they have been shown the turn. */
  get receipt() {
    return (this.#setting && this.#counts.find(({ seat }) => seat === this.#ledger.toMove)?.event) ?? null;
  }

  /** Whose clock runs. */
  get running() {
    if (this.#unsent?.turn === this.#ledger.id) return this.#unsent.seat;
    return this.receipt ? this.#ledger.toMove : null;
  }

  /** How long the turn that is being played has run. */
  get elapsed() {
    const count = this.#count;
    return count?.turn === this.#ledger.id ? Math.round(count.ms + this.#uptime() - count.at) : 0;
  }

  /** Takes over any greater count that the ledger has, or that was stored. @param {Count | null} [stored] */
  follow(stored) {
    if (!this.receipt) return;
    const turn = this.#ledger.id;
    const heard = this.#counts.map(({ running = 0 }) => running);
    const ms = Math.max(...heard, stored?.turn === turn ? stored.ms : 0);
    if (this.#count?.turn !== turn || ms > this.elapsed) this.#count = { turn, ms, at: this.#uptime() };
  }

  /** A seat's clock runs on after its turn is signed, until `confirm`. @param {Player} seat */
  awaitRelay(seat) {
    if (this.#setting && this.#ledger.toMove) this.#unsent = { turn: this.#ledger.id, seat, at: this.#uptime() };
  }

  /** Stops that clock, and gives the milliseconds that the wait has cost. */
  confirm() {
    const unsent = this.#unsent?.turn === this.#ledger.id ? this.#unsent : null;
    this.#unsent = null;
    return unsent ? Math.min(Math.round(this.#uptime() - unsent.at), this.#leftAtSend(unsent.seat)) : 0;
  }

  /** What a seat's finished turns have taken. @param {Player} seat */
  spent(seat) {
    const { entries, roster } = this.#ledger.standing ?? {};
    return entries?.[seat]?.spent ?? roster?.handovers.at(-1)?.spent ?? 0;
  }

  /** The same with the turn that it is playing, of which no more counts than it had. @param {Player} seat */
  spentSoFar(seat) {
    const turn = this.#ledger.toMove === seat ? Math.min(this.elapsed, this.allowance(seat)) : 0;
    return this.spent(seat) + Math.max(0, turn);
  }

  /** What a seat had when its turn began. @param {Player} seat */
  allowance(seat) {
    if (!this.#setting) return Infinity;
    const movers = this.#ledger.standing?.movers ?? [];
    const turns = movers.filter((mover, at) => at > 0 && movers[at - 1] === seat && mover !== seat).length;
    return Math.round(this.#setting.minutes * 60_000 + turns * this.#setting.increment * 1000) - this.spent(seat);
  }

  /** @param {Player} seat */
  #leftAtSend(seat) {
    return Math.max(0, Math.round(this.allowance(seat) - (this.#setting?.increment ?? 0) * 1000));
  }

  /** Below zero once the time is up. @param {Player} seat */
  left(seat) {
    const { ending, id } = this.#ledger;
    if (ending?.loser === seat && ending.how !== "resign") return 0;
    if (this.running !== seat) return this.allowance(seat);
    if (this.#unsent?.turn === id) return this.#leftAtSend(seat) - (this.#uptime() - this.#unsent.at);
    return this.allowance(seat) - this.elapsed;
  }
}

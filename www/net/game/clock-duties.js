// What a seat's device does about the clock by itself: it compares counts with the other, admits a loss on time that
// it has watched, and finds out whether the other's game may be claimed.

import { Alarm } from "../relays/line.js";
import { otherSeat } from "./offer.js";

/** How long past the other's time a player waits before claiming the game. */
export const GRACE_MS = 30_000;
/** Two counts that are closer than this show the same time. */
export const SAME_TIME_MS = 400;
/** The count is stored this often. */
const TICK_MS = 2000;
/** After a longer gap between two looks at the clock, the device has slept. */
const AWAKE_MS = 3 * TICK_MS;

export class ClockDuties {
  /** The count as it is stored. @type {import("./shared-clock.js").Count | null} */
  checkpoint = null;
  /** When this device last saw its own clock running, with time left and a relay in reach. */
  #watchedAt = -Infinity;
  #wasLive = false;
  /** The entries whose question has been dealt with. @type {WeakSet<object>} */
  #heard = new WeakSet();
  #game;
  #uptime;
  #tick;

  /** @param {import("./world.js").World} world @param {import("./online-game.js").OnlineGame} game */
  constructor(world, game) {
    this.#game = game;
    this.#uptime = world.uptime;
    this.#tick = new Alarm(world);
  }

  /** Whether the other's time and its grace are up, by what this seat has last signed. */
  get #saidOverdue() {
    const { clock, ledger, ownEntry } = this.#game;
    return Boolean(ledger.toMove && (ownEntry?.running ?? 0) >= clock.allowance(ledger.toMove) + GRACE_MS);
  }

  /** A relay that has the receipt has also taken our word that the time is up, so it would have taken their turn. */
  get claimable() {
    const { clock, channel, myMove, ownEntry, seating } = this.#game;
    if (!clock.receipt || myMove || !ownEntry || !this.#saidOverdue || seating.request) return false;
    return !channel.connecting && channel.holds(clock.receipt, ownEntry.event);
  }

  stop() {
    this.#tick.clear();
    this.#wasLive = false;
  }

  /** What this seat should sign now, if anything. @returns {import("./messages.js").Remarks | null} */
  due() {
    const { clock, channel, ledger, myMove, seat } = this.#game;
    const [cameBack, watchedAt] = [channel.live && !this.#wasLive, this.#watchedAt];
    this.#wasLive = channel.live;
    this.#watchedAt = -Infinity;
    if (!clock.receipt || !ledger.toMove || !seat) return null;
    const left = clock.left(ledger.toMove);
    this.#setTick(myMove ? left : left + GRACE_MS);

    if (myMove && channel.holds(clock.receipt) && !channel.connecting && !ledger.incomplete) {
      if (left > 0) this.#watchedAt = this.#uptime();
      else if (this.#uptime() - watchedAt < AWAKE_MS) return { end: "timeout" };
    }
    const theirs = ledger.standing?.entries[otherSeat(seat)];
    const asked = theirs?.asks && !this.#heard.has(theirs) && clock.elapsed > (theirs.running ?? 0) + SAME_TIME_MS;
    if (theirs) this.#heard.add(theirs);
    if (cameBack) return { running: clock.elapsed, asks: true };
    const overdue = !myMove && left <= -GRACE_MS && channel.live && !this.#saidOverdue;
    return asked || overdue ? { running: clock.elapsed } : null;
  }

  /** The count has jumped to another device's, so what went before it was not watched here. */
  jumped() {
    this.#watchedAt = -Infinity;
  }

  /** @param {number} deadline In milliseconds from now. */
  #setTick(deadline) {
    if (this.#tick.isSet) return;
    this.#tick.set(deadline > 0 ? Math.min(deadline, TICK_MS) : TICK_MS, () => {
      const { clock, ledger } = this.#game;
      this.checkpoint = clock.receipt ? { turn: ledger.id, ms: clock.elapsed } : null;
      this.#game.commit();
    });
  }
}

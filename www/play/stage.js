// What is on the table: one sitting, and perhaps a what-if in front of it.

import { Listeners, within } from "./listeners.js";

/** @import { Change, Sitting } from "./sitting.js" */
/**
 * A sitting's change, or `opened` when the table gets another game, or `swapped` when a what-if comes or goes.
 * @typedef {(Change | { kind: "opened" } | { kind: "swapped" }) & { sitting: Sitting }} StageChange
 */

export class Stage {
  /** The game on the table. @type {Sitting | null} */
  sitting = null;
  /** Aborts when that game leaves the table. */
  #stay = new AbortController();
  /** @type {{ sitting: Sitting, stay: AbortController } | null} */
  #whatIf = null;
  /** While this lasts, seats are asked to move. @type {AbortSignal | null} */
  #live = null;
  /** @type {Set<string>} */
  #holds = new Set();
  /** @type {Listeners<StageChange>} */
  #listeners = new Listeners();
  /** Told when the players turn from the game to something else, while it can still be saved. @type {Listeners<void>} */
  turnedAway = new Listeners();

  /** The sitting that is drawn and that takes the taps. */
  get front() {
    return this.#whatIf?.sitting ?? this.sitting;
  }

  /** Aborts when the game now on the table leaves it. */
  get signal() {
    return this.#stay.signal;
  }

  /** @param {(change: StageChange) => void} listener Hears of a what-if's changes too. @param {AbortSignal} [signal] */
  subscribe(listener, signal) {
    this.#listeners.add(listener, signal);
  }

  /**
   * Puts a game on the table, and frees the one that was there.
   * @param {Sitting} sitting @param {() => void} [prepare] Runs before anyone hears of it or is asked to move.
   */
  open(sitting, prepare) {
    const before = this.sitting;
    this.#stay.abort();
    const stay = (this.#stay = new AbortController());
    this.sitting = sitting;
    for (const reason of this.#holds) sitting.hold(reason, true);
    prepare?.();
    this.#adopt(sitting, stay.signal);
    before?.match.free();
    this.#listeners.tell({ kind: "opened", sitting });
  }

  /**
   * Shows another sitting in front of the game, which is neither stored nor reported. Its match is freed with it.
   * @param {Sitting} sitting @returns {AbortController} Aborting it takes the what-if away.
   */
  tryOut(sitting) {
    this.#whatIf?.stay.abort();
    const stay = within(this.signal);
    this.#whatIf = { sitting, stay };
    this.sitting?.hold("whatIf", true);
    stay.signal.addEventListener("abort", () => {
      this.#whatIf = null;
      queueMicrotask(() => sitting.match.free());
      if (this.signal.aborted || !this.sitting) return;
      this.sitting.hold("whatIf", false);
      this.#listeners.tell({ kind: "swapped", sitting: this.sitting });
    });
    this.#adopt(sitting, stay.signal);
    this.#listeners.tell({ kind: "swapped", sitting });
    return stay;
  }

  /** Lets the seats move until the signal aborts. @param {AbortSignal} signal */
  run(signal) {
    this.#live = signal;
    if (this.sitting) this.#run(this.sitting, this.signal);
    if (this.#whatIf) this.#run(this.#whatIf.sitting, this.#whatIf.stay.signal);
  }

  /** Holds this game's computer, and the next game's. @param {string} reason @param {boolean} held */
  hold(reason, held) {
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    this.sitting?.hold(reason, held);
  }

  /** @param {Sitting} sitting @param {AbortSignal} stay */
  #adopt(sitting, stay) {
    sitting.subscribe((change) => this.#listeners.tell({ ...change, sitting }), stay);
    this.#run(sitting, stay);
  }

  /** @param {Sitting} sitting @param {AbortSignal} stay */
  #run(sitting, stay) {
    if (!this.#live || this.#live.aborted) return;
    const running = within(this.#live);
    stay.addEventListener("abort", () => running.abort(), { signal: running.signal });
    sitting.run(running.signal);
  }
}

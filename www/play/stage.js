// What is on the table: a stack of sittings. The main one is at the bottom, and the one in front is drawn and played.

import { Listeners, within } from "./listeners.js";

/** @import { Change, Sitting } from "./sitting.js" */
/**
 * A sitting's change, or `opened` when the table gets another main sitting, `raised` when one is put in front, and
 * `uncovered` when the one in front of it has closed.
 * @typedef {(Change | { kind: "opened" | "raised" | "uncovered" }) & { sitting: Sitting }} StageChange
 */

export class Stage {
  /** @type {Sitting[]} */
  #sittings = [];
  /** While this lasts, seats are asked to move. @type {AbortSignal | null} */
  #live = null;
  /** @type {Set<string>} */
  #holds = new Set();
  /** @type {Listeners<StageChange>} */
  #listeners = new Listeners();
  /** Told when the players turn from the game to something else, while it can still be saved. @type {Listeners<void>} */
  turnedAway = new Listeners();

  /** The sitting that is stored, and that the element's `record` and events speak of. @returns {Sitting | null} */
  get main() {
    return this.#sittings[0] ?? null;
  }

  /** The sitting that is drawn and that takes the taps. */
  get front() {
    return this.#sittings.at(-1) ?? null;
  }

  /** The sitting that the menu acts on: the one in front, or the original of a copy that is in front. */
  get shown() {
    return this.front?.original ?? this.front;
  }

  /** @param {(change: StageChange) => void} listener Hears of every sitting. @param {AbortSignal} [signal] */
  subscribe(listener, signal) {
    this.#listeners.add(listener, signal);
  }

  /**
   * Clears the table, and puts a main sitting on it.
   * @param {Sitting} sitting @param {() => void} [prepare] Runs before anyone hears of it or is asked to move.
   */
  open(sitting, prepare) {
    for (const before of this.#sittings.splice(0).reverse()) before.close();
    this.#add(sitting, "opened", prepare);
  }

  /** Shows a sitting in front of the others until it is closed. It is neither stored nor reported. @param {Sitting} sitting */
  putInFront(sitting) {
    this.front?.hold("covered", true);
    this.#add(sitting, "raised");
  }

  /** Closes every sitting in front of this one. @param {Sitting} sitting */
  uncover(sitting) {
    this.#sittings[this.#sittings.indexOf(sitting) + 1]?.close();
  }

  /** Lets the seats move until the signal aborts. @param {AbortSignal} signal */
  run(signal) {
    this.#live = signal;
    for (const sitting of this.#sittings) this.#run(sitting);
  }

  /** Holds the computer in every sitting, those to come included. @param {string} reason @param {boolean} held */
  hold(reason, held) {
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    for (const sitting of this.#sittings) sitting.hold(reason, held);
  }

  /** @param {Sitting} sitting @param {"opened" | "raised"} kind @param {() => void} [prepare] */
  #add(sitting, kind, prepare) {
    this.#sittings.push(sitting);
    for (const reason of this.#holds) sitting.hold(reason, true);
    prepare?.();
    sitting.subscribe((change) => this.#listeners.tell({ ...change, sitting }), sitting.signal);
    sitting.signal.addEventListener("abort", () => this.#remove(sitting));
    this.#run(sitting);
    this.#listeners.tell({ kind, sitting });
  }

  /** @param {Sitting} sitting */
  #remove(sitting) {
    // Whoever hears of its closing may still read the match.
    queueMicrotask(() => sitting.match.free());
    const place = this.#sittings.indexOf(sitting);
    if (place < 0) return;
    for (const above of this.#sittings.splice(place).reverse()) above.close();
    const { front } = this;
    front?.hold("covered", false);
    if (front) this.#listeners.tell({ kind: "uncovered", sitting: front });
  }

  /** @param {Sitting} sitting */
  #run(sitting) {
    if (!this.#live || this.#live.aborted) return;
    const running = within(this.#live);
    sitting.signal.addEventListener("abort", () => running.abort(), { signal: running.signal });
    sitting.run(running.signal);
  }
}

// Moves a parked cursor through its game: a step at a time, or by itself.

import { reportOf } from "../../present/report.js";

/** @typedef {"roundBack" | "back" | "forward" | "roundForward"} Step */

const STEP_MS = 1100;
/** A comment holds the playback for as long as it takes to read. */
const LETTER_MS = 60;

export class Playback {
  #timer = 0;
  #isWatched;
  #onToggle;

  /** @param {import("../../play/sitting.js").Sitting} sitting @param {() => boolean} isWatched @param {() => void} onToggle */
  constructor({ match, cursor }, isWatched, onToggle) {
    this.match = match;
    this.cursor = cursor;
    this.#isWatched = isWatched;
    this.#onToggle = onToggle;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** Where it can stand: after each action, and wherever there is a comment. */
  get stops() {
    const commented = Object.keys(reportOf(this.match).comments).map(Number);
    return [...new Set([...this.cursor.stops, ...commented])].sort((a, b) => a - b);
  }

  /** Where a step leads, if anywhere. @param {Step} step @param {number[]} stops */
  target(step, stops = this.stops) {
    const places = step.startsWith("round") ? this.cursor.rounds : stops;
    const { moves } = this.cursor.view;
    return /back/i.test(step) ? places.findLast((stop) => stop < moves) : places.find((stop) => stop > moves);
  }

  /** @param {Step} step */
  step(step) {
    const to = this.target(step);
    if (to !== undefined) this.jump(to, step === "forward");
  }

  /** @param {number} to @param {boolean} [stepped] */
  jump(to, stepped) {
    this.pause();
    this.cursor.park(to, stepped);
  }

  /** At the end of the game, it plays from the start. */
  toggle() {
    if (this.isPlaying) return this.pause();
    this.#advance(this.target("forward") ?? 0);
  }

  pause() {
    if (!this.isPlaying) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#onToggle();
  }

  /** @param {number} to */
  #advance(to) {
    const next = () => {
      const after = this.#isWatched() ? this.target("forward") : undefined;
      if (after === undefined) this.pause();
      else this.#advance(after);
    };
    const reading = (reportOf(this.match).comments[to]?.length ?? 0) * LETTER_MS;
    // Before the cursor moves, since a listener of the host's may put another game on the table and so pause this.
    this.#timer = to < this.match.view.moves ? window.setTimeout(next, STEP_MS + reading) : 0;
    this.cursor.park(to, to > 0);
  }
}

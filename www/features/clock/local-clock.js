// Keeps the clock of a game at one device: whose it is to run, the pause, the flag, and the note in the record.

import { Clock } from "../../play/clock.js";
import { PLAYERS } from "../../play/players.js";

/** @import { PlayedMove, Player } from "../../../pkg/marabunta.js" */
/** @import { ClockSetting, Reading } from "../../play/clock.js" */
/** @import { Sitting } from "../../play/sitting.js" */

export class LocalClock {
  #clock;
  #setting;
  #sitting;
  #time;
  #onChange;
  #cancelFlag = () => {};

  /**
   * @param {Sitting} sitting Its record's `meta` has a clock. @param {import("../../play/time.js").Time} time
   * @param {AbortSignal} signal @param {() => void} onChange Called when another clock runs, or none.
   */
  constructor(sitting, time, signal, onChange) {
    const { match } = sitting;
    const { clock, clockNote } = match.meta;
    this.#sitting = sitting;
    this.#time = time;
    this.#onChange = onChange;
    this.#setting = /** @type {ClockSetting} */ (clock);
    // A game played on from an earlier position has the note of a later one, and starts with full clocks.
    const used = clockNote && clockNote.moves <= match.view.moves ? { ...clockNote.spent } : undefined;
    this.#clock = new Clock(this.#setting, time.now, used);
    /** A game that is opened again waits until its players are ready. */
    this.paused = Boolean(clockNote) && this.#isUnderWay;
    this.#count(match.game.history(0));
    this.#follow();
    sitting.subscribe((change) => {
      if (change.kind === "rewind") this.#clock.turns = { red: 0, blue: 0 };
      else if (change.kind !== "moves") return;
      this.#count(change.kind === "moves" ? change.steps : match.game.history(0));
      // Only a script can move in a pause, and that ends it.
      const wasPaused = this.paused;
      this.paused = false;
      if (wasPaused || change.kind === "rewind" || this.#due !== this.#clock.running || match.view.result)
        this.#update();
      else if (this.#clock.running) this.#setFlag(this.#clock.running);
    }, signal);
    signal.addEventListener("abort", () => this.#cancelFlag());
  }

  /** The clocks start with the first roll. */
  get #isUnderWay() {
    const { moves, result } = this.#sitting.match.view;
    return moves > 0 && !result;
  }

  /** The computer has no clock, since most of its time goes on letting a person follow its moves. */
  get #timed() {
    return this.#sitting.people;
  }

  get #due() {
    const { toMove } = this.#sitting.match.view;
    return (this.#isUnderWay && !this.paused && this.#timed.find((player) => player === toMove)) || null;
  }

  get canPause() {
    return this.#isUnderWay && !this.paused;
  }

  /** @returns {Reading} */
  get reading() {
    const left = Object.fromEntries(this.#timed.map((player) => [player, this.#clock.left(player)]));
    return { left, running: this.#clock.running };
  }

  pause() {
    if (!this.canPause) return;
    this.paused = true;
    this.#update();
  }

  resume() {
    this.paused = false;
    this.#follow();
    this.#onChange();
  }

  /** @param {PlayedMove[]} steps */
  #count(steps) {
    for (const { endsTurn, player } of steps) if (endsTurn) this.#clock.turns[player]++;
  }

  #update() {
    this.#follow();
    const { match } = this.#sitting;
    const [red, blue] = PLAYERS.map((player) => Math.ceil(this.#clock.spent(player)));
    match.annotate("clock", { ...this.#setting, spent: { red, blue }, moves: match.view.moves });
    this.#onChange();
  }

  #follow() {
    const player = this.#due;
    this.#clock.run(player);
    this.#sitting.hold("pause", this.paused);
    if (player) this.#setFlag(player);
    else this.#cancelFlag();
  }

  /** @param {Player} player */
  #setFlag(player) {
    const { match } = this.#sitting;
    this.#cancelFlag();
    this.#cancelFlag = this.#time.after(this.#clock.left(player), () => {
      if (this.#clock.left(player) > 0) this.#setFlag(player);
      else match.submit(null, match.view.moves, [`timeout ${player}`]);
    });
  }
}

// The computer's seat: it asks the bot for a turn, and plays it at a pace that a person can follow.

/** @import { App } from "./app.js" */
/** @import { Match } from "./match.js" */

/** Pauses in milliseconds. The one before a roll is a person's last chance to undo. */
const PACE = { roll: 1500, think: 900, action: 850, hurried: 0 };

export class Computer {
  #app;
  /** Counts the times it was stopped, so that a late reply can tell that it is late. */
  #run = 0;
  #running = false;
  #hurried = false;
  #endPause = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Drops whatever it was thinking or playing. */
  stop() {
    this.#run++;
    this.#running = this.#hurried = false;
    this.#endPause();
  }

  /** Starts afresh from the position on the table, if the move is the computer's and the table is in view. */
  start() {
    this.stop();
    const { match, replay, guide, connected, panels } = this.#app;
    if (!match?.botToMove || replay || guide || !connected || panels.isOpen) return;
    this.#running = true;
    void this.#app.attempt(() => this.#play(match, this.#run));
  }

  hurry() {
    if (!this.#running) this.start();
    this.#hurried = true;
    this.#endPause();
  }

  /** @param {number} milliseconds @returns {Promise<void>} */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#endPause = resolve;
      setTimeout(resolve, this.#hurried ? PACE.hurried : milliseconds);
    });
  }

  /** @param {Match} match @param {number} run */
  async #play(match, run) {
    const app = this.#app;
    while (run === this.#run && match.botToMove) {
      const rolling = match.view.phase === "roll";
      // It is handed the record without its seed, so it cannot see the dice to come.
      const thinking = rolling
        ? ["roll"]
        : app.thinker.ask({ kind: "turn", record: match.record, level: match.botToMove, seed: match.id });
      const [moves] = await Promise.all([thinking, this.#pause(rolling ? PACE.roll : PACE.think)]);
      while (run === this.#run && moves.length) {
        app.play(moves.splice(0, actionLength(match, moves)), "computer");
        if (moves.length) await this.#pause(PACE.action);
      }
    }
    if (run === this.#run) this.stop();
  }
}

/** How many of these moves make the next action, such as a die and its cell. @param {Match} match @param {string[]} moves */
function actionLength({ legal }, moves) {
  let length = 0;
  for (let options = /** @type {typeof legal | undefined} */ (legal); options && length < moves.length; length++) {
    options = options.find((move) => move.text === moves[length])?.next;
  }
  return length;
}

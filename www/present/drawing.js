// When the table is drawn. What a finger has just done gets a frame to itself, so that it answers at once.

import { afterPaint } from "../ui/after-paint.js";

export class Drawing {
  isDue = false;
  /** How the next drawing goes. @type {"whole" | "move first" | "move shown"} */
  #next = "whole";
  /** @type {(() => void)[]} */
  #waiting = [];
  #table;

  /** @param {{ home(): Window | null, drawMove(): void, drawAll(moveShown: boolean): void }} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Draws once for all that is changed in this task, and before the browser paints.
   * @param {"tapped" | "other"} [move] Any move but a tapped one, such as a script's, is drawn whole at once.
   */
  request(move) {
    if (move) this.#next = move === "tapped" && !this.isDue ? "move first" : "whole";
    if (!this.isDue) queueMicrotask(() => this.catchUp());
    this.isDue = true;
  }

  /** Draws what is due, but leaves a tapped move its own frame. */
  catchUp() {
    if (!this.isDue || this.#next === "move shown") return;
    const home = this.#table.home();
    if (this.#next === "whole" || !home) return this.flush();
    this.#next = "move shown";
    this.#table.drawMove();
    afterPaint(() => this.flush(), home);
  }

  /** Draws everything now, if that is due. */
  flush() {
    if (!this.isDue) return;
    const moveShown = this.#next !== "whole";
    this.isDue = false;
    this.#next = "whole";
    this.#table.drawAll(moveShown);
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Settles once all is drawn. @returns {Promise<void>} */
  done() {
    this.catchUp();
    return this.isDue ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }
}

// The two clocks for the players' headers. They tick by themselves, and never draw the table again.

import { clockText } from "../play/clock.js";
import { PLAYERS } from "../play/players.js";
import { h, set, setText } from "../ui/dom.js";

/** @import { Player } from "../../pkg/marabunta.js" */

const LOW = 20_000;

export class ClockFaces {
  /** For a layer's `clocks`. A player with no time has no clock. @type {Record<Player, HTMLElement | null>} */
  elements = { red: null, blue: null };
  #cancel = () => {};
  #time;
  #signal;

  /** @param {import("../play/time.js").Time} time @param {AbortSignal} signal Stops the ticking. */
  constructor(time, signal) {
    this.#time = time;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#cancel());
  }

  /** To be called whenever the times or the running clock change. @param {import("../play/clock.js").Reading} reading */
  show({ left, running }) {
    this.#cancel();
    if (this.#signal.aborted) return;
    for (const player of PLAYERS) {
      const given = left[player];
      if (given === undefined) this.elements[player] = null;
      else this.#tick(player, given, player === running ? this.#time.now() : null);
    }
  }

  /** @param {Player} player @param {number} given @param {number | null} since When it had that much, if it runs. */
  #tick(player, given, since) {
    this.elements[player] ??= h("span", { class: "clock", role: "timer", "data-clock": player });
    const face = this.elements[player];
    const now = given - (since === null ? 0 : Math.max(0, this.#time.now() - since));
    setText(face, clockText(now));
    set(face, "data-running", since !== null);
    set(face, "data-low", now < LOW);
    const step = now > 10_000 ? 1000 : 100;
    if (since !== null && now > 0)
      this.#cancel = this.#time.after(now % step || step, () => this.#tick(player, given, since));
  }
}

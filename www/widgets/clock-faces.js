// The two clocks in the players' headers. They tick by themselves, and never draw the table again.

import { clockText } from "../play/clock.js";
import { PLAYERS } from "../play/players.js";
import { h, set, setText } from "../ui/dom.js";

export const CLOCK_STYLES = new URL("./clock-faces.css", import.meta.url);
const LOW = 20_000;

/**
 * Gives the function to call whenever the times or the running clock change. A player with no time has no clock.
 * @param {import("../features/feature.js").Needs<["table", "time"]>} host @param {AbortSignal} signal Takes the clocks away.
 * @returns {(reading: import("../play/clock.js").Reading) => void}
 */
export function showClocks({ table, time }, signal) {
  const faces = PLAYERS.map((player) => h("span", { class: "clock", role: "timer", "data-clock": player }));
  let cancel = () => {};
  signal.addEventListener("abort", () => (cancel(), faces.forEach((face) => face.remove())));

  return ({ left, running }) => {
    const since = time.now();
    cancel();
    if (!signal.aborted) PLAYERS.forEach(tick);

    /** @param {import("../../pkg/marabunta.js").Player} player @param {number} side */
    function tick(player, side) {
      const [face, given] = [faces[side], left[player]];
      if (given === undefined) return face.remove();
      const now = given - (player === running ? Math.max(0, time.now() - since) : 0);
      if (!face.parentNode) table.clockSlot(player).append(face);
      setText(face, clockText(now));
      set(face, "data-running", player === running);
      set(face, "data-low", now < LOW);
      const step = now > 10_000 ? 1000 : 100;
      if (player === running && now > 0) cancel = time.after(now % step || step, () => tick(player, side));
    }
  };
}

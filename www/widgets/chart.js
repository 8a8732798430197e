// A line chart by round.

import { shape } from "../ui/dom.js";
import { INK, PLAYERS, at, figure, flat, line, token } from "../art/brushes.js";

/** @import { Player } from "../../pkg/marabunta.js" */

const PLOT = { left: 38, top: 10, width: 312, height: 150 };

/**
 * @param {string} label For a screen reader, with the values in it.
 * @param {{ player: Player, values: number[] }[]} lines Each starts before round 1.
 * @param {number[]} ticks From 0 up to the top of the chart.
 */
export function chart(label, lines, ticks) {
  const rounds = Math.max(1, lines[0].values.length - 1);
  const x = (/** @type {number} */ round) => PLOT.left + (round / rounds) * PLOT.width;
  const y = (/** @type {number} */ value) => PLOT.top + (1 - value / Math.max(...ticks)) * PLOT.height;
  const grid = ticks.map(
    (tick) => line(`M${PLOT.left} ${y(tick)}h${PLOT.width}`, "#0003", 1) + figure(16, y(tick), 12, tick, INK),
  );
  const numbers = lines[0].values.map((_, round) =>
    round && round % Math.ceil(rounds / 15) === 0 ? figure(x(round), 174, 12, round) : "",
  );
  const drawn = lines.map(({ player, values }) => {
    const marks = values.map((value, round) => at(x(round), y(value), 1, flat(token(player, 4), PLAYERS[player].pen)));
    return (
      line(`M${values.map((value, round) => `${x(round)} ${y(value)}`).join(" ")}`, PLAYERS[player].pen, 2.2) +
      marks.join("")
    );
  });
  return shape(
    "svg",
    { class: "art chart", viewBox: "0 0 360 184", role: "img", "aria-label": label },
    [...grid, ...numbers, ...drawn].join(""),
  );
}

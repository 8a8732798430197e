// A figure from game to game, as a line.

import { GOLD, INK, apart, each, figure, inked, line, oval } from "../../art/brushes.js";
import { shape } from "../../ui/dom.js";

const PLOT = { left: 44, top: 10, width: 306, height: 90 };
/** More games than this would be a blur. */
export const SHOWN = 40;

/** @param {string} label For a screen reader, with the values in it. @param {number[]} values @param {number} step Between round values. */
export function trend(label, values, step) {
  const low = Math.floor((Math.min(...values) - 1) / step) * step;
  const high = Math.ceil(Math.max(...values) / step) * step;
  const y = (/** @type {number} */ value) => PLOT.top + ((high - value) / (high - low)) * PLOT.height;
  const points = values.map((value, index) => [PLOT.left + ((index + 0.5) / values.length) * PLOT.width, y(value)]);
  const grid = each(
    [low, (low + high) / 2, high],
    (tick) => line(`M${PLOT.left} ${y(tick)}h${PLOT.width}`, "#0002", 1) + figure(20, y(tick), 12, tick),
  );
  const markup =
    grid +
    line(`M${points.flat().join(" ")}`, INK, 2) +
    apart(each(points, ([x, y]) => inked(oval(x, y, 3.4), GOLD, 1.4)));
  return shape("svg", { class: "art trend", viewBox: "0 0 360 112", role: "img", "aria-label": label }, markup);
}

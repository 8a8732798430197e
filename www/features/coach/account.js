// How a player's winning chance got from its start to the result, in whole percentage points that add up.

import { percent } from "../../present/reasons.js";

/** @import { Player, ReviewReport } from "../../../pkg/marabunta.js" */

/** @param {ReviewReport} report @param {Player} player */
export function accountOf({ chances, luck, errors }, player) {
  const [start, end] = [chances[0], chances[chances.length - 1]].map((red) => (player === "red" ? red : 1 - red));
  const exact = [start, -errors[player], errors[player === "red" ? "blue" : "red"]].map((share) => 100 * share);
  const whole = exact.map(Math.round);
  // What rounding loses goes to the figures that it moved furthest.
  const gap = percent(end) - percent(luck[player]) - whole[0] - whole[1] - whole[2];
  const order = [0, 1, 2].sort((a, b) => gap * (exact[b] - whole[b] - (exact[a] - whole[a])));
  for (const index of order.slice(0, Math.abs(gap))) whole[index] += Math.sign(gap);
  return { start: whole[0], luck: percent(luck[player]), own: whole[1], other: whole[2], end: percent(end) };
}

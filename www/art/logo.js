// The game's name, hand-lettered.

import { GOLD, INK, PLAYERS, at, inked, line, token } from "./brushes.js";

/** @import { Player } from "../../pkg/marabunta.js" */

const A = "M36-37C26-52 0-46 0-21 0 3 27 4 36-17M38-45 37-13Q37 0 44 0";
/** Each letter's stroke, left edge, lift and tilt. @type {[string, number, number, number][]} */
const LETTERS = [
  ["M-2 6Q0-36 9-72L39-20 67-74Q76-36 78 4", 0, 6, -4],
  [A, 101, 0, -4],
  ["M2-45 3 0M3-21Q10-48 30-43", 165, -6, -2],
  [A, 212, -6, 2],
  ["M0-76 2 0M2-29C12-52 39-48 39-23 39 2 12 6 2-10", 277, -9, -2],
  ["M0-45V-20C0 6 28 4 35-20M36-45V-13Q36 0 43 0", 338, -6, 2],
  ["M1-45V0M2-24C9-50 37-52 37-26V0", 402, -6, 1],
  ["M13-68 12-16Q12 3 29-2M-1-44 29-46", 458, -2, 4],
  [A, 506, 1, 4],
];
/** The name, 590 × 150, centred on its baseline. The M wears feelers. */
export function logo(stalk = INK) {
  /** @param {number} dy @param {string} pen @param {number} width */
  const pass = (dy, pen, width) =>
    LETTERS.map(([d, x, y, turn]) => at(x - 274, y + dy, 1, line(d, pen, width), turn)).join("");
  /** @param {number} x @param {Player} player @param {number} side */
  const feeler = (x, player, side) =>
    at(
      x,
      -72,
      `${side} 1`,
      line("M0 0Q0-26 19-32", stalk, 7) + at(24, -33, 1, inked(token(player, 10), PLAYERS[player].body, 5)),
    );
  return (
    feeler(-270, "red", -1) +
    feeler(-212, "blue", 1) +
    pass(8, INK, 32) +
    pass(0, INK, 30) +
    pass(0, "#f29a1f", 18) +
    pass(-2.5, GOLD, 13.5) +
    pass(-4.5, "#fff1b0", 5)
  );
}

// What is written with a marker: figures, ticks and crosses.

import { INK, PLAYERS, at, flat, inked, line, token } from "./brushes.js";

/** @import { Player } from "../../pkg/marabunta.js" */

/** @type {Record<string, string>} */
const DIGITS = {
  0: "M1-9.5C-4-10-6.3-5-6.3.5S-4 10 0 10 6.3 5 6.3-.5 4-9.5-1.5-8.5",
  1: "M-4.5-4.5Q-1-6.5 1.8-10L1 10",
  2: "M-6-5C-5-11.5 6-11.5 6-4.5 6 0-2 5-6 9.5Q0 8.5 6.8 9",
  3: "M-5.5-7C-2-11.5 5.5-10.5 5.5-5.5 5.5-2 2-.8-1.5-.8 3-1 6.3 1 6.3 4.5 6.3 10.5-3 11.5-6.3 6.5",
  4: "M-2-10-6.5 4 7 3.5M3.5-5 3 10",
  5: "M5.5-10-4-9.5-5-1C9-6 10 10-1 10Q-4 10-6 7.5",
  6: "M3.5-10C-8-6-9 10 0 10 8 10 8-2 1-2Q-3-2-5.5 2",
  7: "M-6-9 6-9.5Q0 0-2 10",
  8: "M0-1C-9-4-5-10 0-10S9-4 0-1C-10 3-6 10 0 10S10 3 0-1",
  9: "M5.5-4C4 4-6.5 3-6-4-5.5-12 6-12 6-3Q6 6-2 10",
  "+": "M-4 0H6M1-5V5",
};
/** A whole number, perhaps with a plus sign, centred and 24 high. @param {number | string} value */
export function numeral(value, pen = INK) {
  const signs = [...`${value}`];
  return signs.map((s, i) => at((i - (signs.length - 1) / 2) * 16.5, 0, 1, line(DIGITS[s], pen, 4.2))).join("");
}
export const cross = (pen = INK) => line("M-11-12Q0-2 11 12M12-11Q-1 0-11 11", pen, 4.4);
export const tick = (pen = INK) => line("M-11 1-3 10Q3-3 13-11", pen, 5.5);

/** A number on the map. Its frame overshoots, as a hand-drawn one does. Last turn's are `fresh`: light on dark. @param {Player} player @param {number} value @param {boolean} [fresh] */
export function number(player, value, fresh) {
  const { pen } = PLAYERS[player];
  const frame =
    player === "red"
      ? "M4-15C-7-17-15.5-9-15.5 0S-8 15.5 0 15.5 15.5 9 15.5 0 7-16.5-4-13.5"
      : "M-15-13.5Q0-15 13.5-14 14.5 0 14 13.5 0 14.5-13.5 14-14.5 0-13.3-15";
  return (
    at(0, 2.2, 1, flat(token(player, fresh ? 19.6 : 17.8), INK, 0.3)) +
    flat(token(player, fresh ? 19.6 : 17.8), "#fff") +
    inked(frame, fresh ? pen : "#fff", 2.9, pen) +
    at(0, 0, 0.9, numeral(value, fresh ? "#fff" : pen))
  );
}

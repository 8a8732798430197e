// The printed parts of a sheet, with a player's marks on them.

import { INK, PLAYERS, apart, at, each, faded, inked, line, times, token } from "../art/brushes.js";
import { EFFECTS } from "../art/pieces.js";
import { anthill, crate, cupcake } from "../art/things.js";
import { cross, numeral, tick } from "../art/writing.js";

/** @import { Effect, Player } from "../../pkg/marabunta.js" */
/** @typedef {{ markup: string, viewBox: string }} Drawing */

/** An icon that is used up, under a player's mark. @param {string} icon @param {(pen: string) => string} mark @param {Player} player */
export const spent = (icon, mark, player) =>
  faded(0.22, icon) + mark("#fff").replace(/stroke-width="[^"]*"/, 'stroke-width="9"') + mark(PLAYERS[player].pen);

/** Points have no ceiling, so the track shows the ten that a player has reached. @param {Player} player @param {number} points @returns {Drawing} */
export function trackArt(player, points) {
  const scored = points && ((points - 1) % 10) + 1;
  const [filled, empty] = [
    inked(token(player, 6.4), PLAYERS[player].pen, 0.8, "#fff") + at(0, 0, 0.28, tick("#fff")),
    line(token(player, 6), "#94805a", 1.2),
  ];
  return {
    markup: apart(times(10, (index) => at(7 + index * 14.5, 7, 1, index < scored ? filled : empty))),
    viewBox: "0 0 145 14",
  };
}

/** @param {Player} player @param {number} printed @param {number} unspent @returns {Drawing} */
export const anthillsArt = (player, printed, unspent) => ({
  markup: times(printed, (index) =>
    at(20 + index * 38, 20, 1, index < printed - unspent ? spent(anthill, cross, player) : anthill),
  ),
  viewBox: `0 0 ${printed * 38 + 2} 40`,
});

/** Cupcakes in a row, each over its points. @param {Player} player @param {number[]} points @param {number} eaten @returns {Drawing} */
export const cupcakesArt = (player, points, eaten) => ({
  markup: each(points, (worth, index) =>
    at(
      24 + index * 48,
      23,
      1,
      (index < eaten ? spent(cupcake(), cross, player) : cupcake(1.7)) + at(0, 27, 0.6, numeral(worth, "currentColor")),
    ),
  ),
  viewBox: `0 0 ${points.length * 48} 59`,
});

/**
 * A group's crates, in one row or, where room is short, in two.
 * @param {Player} player @param {number} crates @param {number} ticked @param {number} columns @returns {Drawing}
 */
export function cratesArt(player, crates, ticked, columns) {
  /** @param {number} from @param {number} to @param {string} icon */
  const run = (from, to, icon) =>
    apart(
      times(to - from, (step) =>
        at(17 + ((from + step) % columns) * 34, 17 + Math.floor((from + step) / columns) * 34, 1, icon),
      ),
    );
  return {
    markup: run(ticked, crates, crate) + run(0, ticked, spent(crate, tick, player)),
    viewBox: `0 0 ${columns * 34} ${Math.ceil(crates / columns) * 34}`,
  };
}

export const BRIEF_BOX = "-17 -15 34 36";

/** A crate group on a folded sheet: its bonus over a pip for each crate. @param {Player} player @param {{ crates: number, bonus: Effect }} group @param {number} ticked */
export function groupBrief(player, { crates, bonus }, ticked) {
  const step = Math.min(7.5, 32 / crates);
  const pip = (/** @type {number} */ index) =>
    at(
      (index - (crates - 1) / 2) * step,
      16.5,
      1,
      inked(token(player, step * 0.42), index < ticked ? PLAYERS[player].pen : "#fff", 0.9, INK),
    );
  return at(0, -1, 0.66, ticked === crates ? spent(EFFECTS[bonus], tick, player) : EFFECTS[bonus]) + times(crates, pip);
}

/** An icon on a folded sheet, over its count. @param {string} icon @param {number | string} count */
export const countBrief = (icon, count) =>
  at(0, -4, 0.54, icon) + at(0, 14.5, 0.5, numeral(count, "currentColor")) + line("M17-11V18", "#8884", 1);

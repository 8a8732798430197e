// The printed parts of a sheet, with a player's marks on them.

import { EFFECTS, INK, anthill, at, colour, crate, cross, cupcake, disc, figure, flat, line, token } from "./art.js";

/** @import { Player, SheetFile } from "../../pkg/marabunta.js" */
/** @typedef {{ markup: string, viewBox: string }} Drawing */

const TRACK = { columns: 10, rows: 3 };

/** @param {number} count @param {(index: number) => string} each */
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index)).join("");

/** An icon, crossed off if it is spent. @param {string} markup @param {boolean} spent @param {Player} player */
const crossed = (markup, spent, player) =>
  spent ? `<g opacity=".4">${markup}</g>${at(0, 0, 1.1, cross(colour(player)))}` : markup;

/** Points have no ceiling, so a full track starts again with higher numbers. @param {Player} player @param {number} points @returns {Drawing} */
export function trackArt(player, points) {
  const boxes = TRACK.columns * TRACK.rows;
  const first = Math.floor(Math.max(0, points - 1) / boxes) * boxes + 1;
  const markup = times(boxes, (index) => {
    const scored = first + index <= points;
    const [x, y] = [9 + (index % TRACK.columns) * 18, 9 + Math.floor(index / TRACK.columns) * 18];
    return (
      flat(token(player, 8.2, x, y), scored ? colour(player) : "#0000000f") +
      figure(x, y, 9.5, first + index, scored ? "#fff" : INK)
    );
  });
  return { markup, viewBox: `0 0 ${TRACK.columns * 18} ${TRACK.rows * 18}` };
}

/** @param {Player} player @param {number} printed @param {number} unspent @returns {Drawing} */
export const anthillsArt = (player, printed, unspent) => ({
  markup: times(printed, (index) => at(20 + index * 38, 20, 1, crossed(anthill, index < printed - unspent, player))),
  viewBox: `0 0 ${printed * 38 + 2} 40`,
});

/** @param {Player} player @param {number[]} points @param {number} eaten @returns {Drawing} */
export function cupcakesArt(player, points, eaten) {
  const columns = Math.max(5, Math.ceil(points.length / 2));
  const markup = times(points.length, (index) => {
    const ring = index === eaten ? line(disc(9.5, 0, -29), colour(player), 1.8) : "";
    const one = ring + figure(0, -29, 16, points[index]) + crossed(cupcake, index < eaten, player);
    return at(24 + (index % columns) * 48, 40 + Math.floor(index / columns) * 59, 1, one);
  });
  return { markup, viewBox: `0 0 ${columns * 48} ${points.length > columns ? 118 : 59}` };
}

/**
 * A group's crates, in one row or, where room is short, in two.
 * @param {Player} player @param {number} crates @param {number} ticked @param {number} columns @returns {Drawing}
 */
export function cratesArt(player, crates, ticked, columns) {
  const markup = times(crates, (index) =>
    at(
      17 + (index % columns) * 34,
      17 + Math.floor(index / columns) * 34,
      0.94,
      crossed(crate, index < ticked, player),
    ),
  );
  return { markup, viewBox: `0 0 ${columns * 34} ${Math.ceil(crates / columns) * 34}` };
}

/**
 * A folded sheet in one line: anthills left, the next cupcake's points, and each group's crates under its bonus.
 * @param {Player} player @param {SheetFile} sheet @param {import("../../pkg/marabunta.js").View["sheets"][Player]} marks
 * @returns {Drawing}
 */
export function summaryArt(player, sheet, marks) {
  const groups = sheet.crateGroups.map(({ crates, bonus }, group) => {
    const ticked = marks.crates[group];
    const pip = (/** @type {number} */ index) =>
      `<path d="${disc(2.2, (index - (crates - 1) / 2) * Math.min(6, 30 / crates), 15)}" stroke="${INK}" stroke-width=".8" fill="${index < ticked ? colour(player) : "#fff"}"/>`;
    return at(
      112 + group * 33,
      13,
      1,
      at(0, 0, 0.6, crossed(EFFECTS[bonus], ticked === crates, player)) + times(crates, pip),
    );
  });
  const next = sheet.cupcakePoints[marks.cupcakes] ?? 0;
  return {
    markup:
      at(13, 16, 0.68, anthill) +
      figure(33, 16, 19, marks.anthills) +
      at(57, 17, 0.68, cupcake) +
      figure(82, 16, 19, `+${next}`) +
      groups.join(""),
    viewBox: `0 0 ${96 + groups.length * 33} 32`,
  };
}

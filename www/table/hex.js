// The geometry of pointy-top hexes, with odd rows half a cell to the right.

import { hexagon as outline } from "../art/brushes.js";

/** @typedef {{ column: number, row: number }} Place */
/** @typedef {{ x: number, y: number }} Point */

/** From a cell's centre to a corner, in map units. */
export const RADIUS = 26;
export const WIDTH = RADIUS * Math.sqrt(3);

/** @param {number} value */
const round = (value) => Math.round(value * 100) / 100;

/** @param {Place} place @returns {Point} */
export const centre = ({ column, row }) => ({ x: round((column + (row & 1) / 2) * WIDTH), y: row * RADIUS * 1.5 });

/** The path of a cell. @param {number} [radius] @param {Point} [middle] */
export const hexagon = (radius = RADIUS, middle) => outline(radius, middle);

/** The six places around one, clockwise from the upper right. @param {Place} place @returns {Place[]} */
export function around({ column, row }) {
  const right = column + (row & 1);
  return [
    { column: right, row: row - 1 },
    { column: column + 1, row },
    { column: right, row: row + 1 },
    { column: right - 1, row: row + 1 },
    { column: column - 1, row },
    { column: right - 1, row: row - 1 },
  ];
}

/** @param {Place} place */
export const placeKey = ({ column, row }) => `${column},${row}`;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** The point a share of the way from one to another. @param {Point} a @param {Point} b @param {number} share */
export const toward = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
/** A point as path coordinates, which also tells equal points. @param {Point} point */
export const xy = ({ x, y }) => `${round(x)} ${round(y)}`;

/** A cell's corner, exactly equal for the three cells that share it. @param {Place} place @param {number} index @returns {Point} */
export const cornerOf = ({ column, row }, index) => ({
  x: ((2 * column + (row & 1) + [0, 1, 1, 0, -1, -1][index % 6]) * WIDTH) / 2,
  y: ((3 * row + [-2, -1, 1, 2, 1, -1][index % 6]) * RADIUS) / 2,
});

/** The box around a set of cells, with room for their outline. @param {Place[]} places */
export function bounds(places, margin = 4) {
  const [xs, ys] = [places.map((place) => centre(place).x), places.map((place) => centre(place).y)];
  const [x, y] = [Math.min(...xs) - WIDTH / 2 - margin, Math.min(...ys) - RADIUS - margin];
  const [width, height] = [Math.max(...xs) + WIDTH / 2 + margin - x, Math.max(...ys) + RADIUS + margin - y];
  return { x, y, width, height, viewBox: [x, y, width, height].map(round).join(" ") };
}

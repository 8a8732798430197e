// The geometry of pointy-top hexes, with odd rows half a cell to the right.

/** @typedef {{ column: number, row: number }} Place */
/** @typedef {{ x: number, y: number }} Point */

/** From a cell's centre to a corner, in map units. */
export const RADIUS = 26;
export const WIDTH = RADIUS * Math.sqrt(3);

/** @param {number} value */
const round = (value) => Math.round(value * 100) / 100;

/** @param {Place} place @returns {Point} */
export const centre = ({ column, row }) => ({ x: round((column + (row & 1) / 2) * WIDTH), y: row * RADIUS * 1.5 });

/**
 * A corner, clockwise from the top, as path coordinates.
 * @param {Point} middle @param {number} radius @param {number} index
 */
function corner({ x, y }, radius, index) {
  const angle = (index * Math.PI) / 3;
  return `${round(x + radius * Math.sin(angle))} ${round(y - radius * Math.cos(angle))}`;
}

const SIDES = [0, 1, 2, 3, 4, 5];

/** The path of a hex. @param {number} [radius] @param {Point} [middle] */
export const hexagon = (radius = RADIUS, middle = { x: 0, y: 0 }) =>
  `M${SIDES.map((index) => corner(middle, radius, index)).join(" ")}Z`;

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

/** The path around a set of cells. @param {Place[]} places */
export function outline(places) {
  const inside = new Set(places.map(placeKey));
  const sides = places.flatMap((place) =>
    around(place).map((other, side) =>
      inside.has(placeKey(other))
        ? ""
        : `M${corner(centre(place), RADIUS, side)} ${corner(centre(place), RADIUS, side + 1)}`,
    ),
  );
  return sides.join("");
}

/** The box around a set of cells, with room for their outline. @param {Place[]} places */
export function bounds(places) {
  const margin = 4;
  const [xs, ys] = [places.map((place) => centre(place).x), places.map((place) => centre(place).y)];
  const [x, y] = [Math.min(...xs) - WIDTH / 2 - margin, Math.min(...ys) - RADIUS - margin];
  const [width, height] = [Math.max(...xs) + WIDTH / 2 + margin - x, Math.max(...ys) + RADIUS + margin - y];
  return { x, y, width, height, viewBox: [x, y, width, height].map(round).join(" ") };
}

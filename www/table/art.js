// The game's icons, as SVG markup in a 40 × 40 box around the origin. They use no ids and no
// styles, so they can be repeated anywhere, and only paths, circles and text, so they can be painted.

import { hexagon } from "./hex.js";
import { REGIONS } from "./scene.js";

/** @import { Effect, Player, Region } from "../../pkg/marabunta.js" */

export const INK = "var(--ink)";
const CREAM = "#f7dfa5";

/** An inked shape. @param {string} path @param {string} fill @param {number} [width] */
export const inked = (path, fill, width = 1.7) =>
  `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="${width}"/>`;

/** A line. @param {string} path @param {string} colour @param {number} width @param {string} [more] */
export const line = (path, colour, width, more = "") =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ${more}/>`;

/** A shape with no outline. @param {string} path @param {string} fill @param {string} [more] */
export const flat = (path, fill, more = "") => `<path d="${path}" fill="${fill}" ${more}/>`;

/** @param {number} x @param {number} y @param {number} scale @param {string} markup @param {number} [turn] */
export const at = (x, y, scale, markup, turn = 0) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${markup}</g>`;

/** A centred figure. @param {number} x @param {number} y @param {number} size @param {number | string} text @param {string} [fill] */
export const figure = (x, y, size, text, fill = INK) =>
  `<text x="${x}" y="${y + size * 0.36}" font-size="${size}" fill="${fill}">${text}</text>`;

/** The path of a circle. @param {number} radius @param {number} [x] @param {number} [y] */
export const disc = (radius, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** The path of a rounded box. @param {number} half @param {number} r @param {number} [halfHeight] */
export function box(half, r, halfHeight = half, x = 0, y = 0) {
  const [wide, high] = [2 * (half - r), 2 * (halfHeight - r)];
  return `M${x + r - half} ${y - halfHeight}h${wide}q${r} 0 ${r} ${r}v${high}q0 ${r} ${-r} ${r}h${-wide}q${-r} 0 ${-r} ${-r}v${-high}q0 ${-r} ${r} ${-r}Z`;
}

/** Red's shape is a circle and blue's a square, so that colour is never the only cue. @param {Player} player @param {number} size */
export const token = (player, size, x = 0, y = 0) =>
  player === "red" ? disc(size, x, y) : box(size * 0.9, size / 5, size * 0.9, x, y);

/** @type {Record<Region, string>} */
const SYMBOLS = {
  blue: "M0-10C3-5 7-2 7 2.5A7 7 0 0 1-7 2.5C-7-2-3-5 0-10Z",
  green: `${disc(4.4, 0, -4.8)}${disc(4.4, -4.8, 1.8)}${disc(4.4, 4.8, 1.8)}M0-2-2.6 9.5H2.6Z`,
  orange: "M0-9 9.5 7.5H-9.5Z",
  pink: "M0 9C-13 0-9-8.5-4.3-8.5Q-1.3-8.5 0-5Q1.3-8.5 4.3-8.5C9-8.5 13 0 0 9Z",
  slate: "M0-10 7.5 0 0 10-7.5 0Z",
  yellow: "M0-10 2.8-3.4 10-2.8 4.5 2 6.2 9 0 5.2-6.2 9-4.5 2-10-2.8-2.8-3.4Z",
};

/** @param {Region} region */
export const tint = (region) => `var(--region-${region})`;
/** @param {Player} player */
export const colour = (player) => `var(--${player})`;

/** A region's own symbol. @param {Region} region @param {number} [opacity] */
export const symbol = (region, opacity = 0.8) => flat(SYMBOLS[region], INK, `fill-opacity="${opacity}"`);

const DIGITS = [
  "M1-9.5C-4-10-6.3-5-6.3.5S-4 10 0 10 6.3 5 6.3-.5 4-9.5-1.5-8.5",
  "M-4.8-4.5 1.5-10 1 10",
  "M-6-5C-5-11.5 6-11.5 6-4.5 6 0-2 5-6.3 9.5L6.8 9",
  "M-5.5-7C-2-11.5 5.5-10.5 5.5-5.5 5.5-2 2-.8-1.5-.8 3-1 6.3 1 6.3 4.5 6.3 10.5-3 11.5-6.3 6.5",
];
/** Lets a stroke be drawn on by an animation. */
const PENNED = 'class="penned" pathLength="1"';

/** A number from 0 to 3, written with a marker. @param {number} value @param {string} [pen] */
export const digit = (value, pen = INK) => line(DIGITS[value], pen, 3.9, PENNED);

/** A cross, made with a marker. @param {string} [pen] */
export const cross = (pen = INK) =>
  line("M-11-12Q0-2 11 12", pen, 4.4, PENNED) + line("M12-11Q-1 0-11 11", pen, 4.4, PENNED);

/** A player's number on the map. @param {Player} player @param {number} value */
export const number = (player, value) =>
  `<path d="${token(player, 15)}" fill="#fffdf7" stroke="${colour(player)}" stroke-width="2.8"/>` +
  at(0, 0, 0.86, digit(value, colour(player)));

export const cupcake =
  inked("M-12 2H12L9 16H-9Z", "#e2a04a") +
  line("M-5.5 4-4.3 15M0 4V15M5.5 4 4.3 15", "#96581b", 1.3) +
  inked(
    "M-12 3.5C-17.5 2-15.5-5-10.5-5-11-11-4-13 0-12.5 4-13 11-11 10.5-5 15.5-5 17.5 2 12 3.5 9 6 6 5 4 3.5 2 6-2 6-4 3.5-6 5-9 6-12 3.5Z",
    "#fff7f0",
  ) +
  line("M-10.5-5Q-3-1.5 6-4.5", "#e39bb0", 1.6) +
  inked(disc(3.7, 0, -14), "#d62f3a", 1.4);

/** Plain slats with no brace, which would look as if it were crossed off already. */
export const crate =
  inked(box(15, 2), "#a3db74") +
  inked(box(10, 0.5), "#5aa63f", 1.3) +
  line("M-3.4-9.5V9.5M3.4-9.5V9.5M-10-10V-14.5M10-10V-14.5M-10 10V14.5M10 10V14.5", "#24521c", 1.2) +
  flat([-12.5, 12.5].map((x) => disc(1, x, -11.5) + disc(1, x, 11.5)).join(""), INK);

/** An anthill is a white double hex. */
export const anthill = inked(hexagon(17), "#fff") + inked(hexagon(11.5), "#fff", 1.4) + flat(disc(3), INK);

export const totem =
  line("M-3-12Q-4-17-8.5-17M3-12Q4-17 8.5-17", INK, 1.7) +
  inked("M-6 1H-17Q-16 8.5-6 8.5ZM6 1H17Q16 8.5 6 8.5Z", "#fff7f0") +
  inked("M-6.5 17V0H6.5V17Z", "#c9812f") +
  line("M-6.5 10-3.2 7 0 10 3.2 7 6.5 10", INK, 1.3) +
  at(0, -5.5, 1, inked(box(8.5, 4, 7), "#e9ae55")) +
  flat(disc(1.9, -3.4, -6.8) + disc(1.9, 3.4, -6.8), INK) +
  line("M-2.6-2H2.6", INK, 1.4);

export const leaf =
  inked("M-14 14C-19-4-4-17 16-16 17 4 4 19-14 14Z", "#9bd06c") + line("M-18 18 8-8M-6 6V-4M0 0H9", INK, 1.5);

/** An ant seen from above, heading right. @param {string} [pen] */
export const ant = (pen = INK) =>
  line(
    "M1 0-5-7-11-10M2 0 2-8 0-13M3 0 8-6 10-12M1 0-5 7-11 10M2 0 2 8 0 13M3 0 8 6 10 12M13-1 16-5 19-5M13 1 16 5 19 5",
    pen,
    1.5,
  ) + flat(`M-3 0C-6-8-19-6-19 0S-6 8-3 0Z${disc(3.8, 1.5)}${disc(4.4, 10)}`, pen);

/** @param {string} fill @param {string} inside */
const inHex = (fill, inside) => inked(hexagon(18.5), fill, 2) + inside;
/** A cream hex needs adjacency, so an ant trail leads to it. @param {number} value */
const cream = (value) => inHex(CREAM, at(0, 0, 0.95, digit(value)));
/** @param {number} value */
const creamWithTrail = (value) =>
  at(3.5, 0, 0.86, cream(value)) + flat(disc(1.7, -14.5, 9) + disc(1.7, -17.5, 13.5), INK);
/** A white hex goes anywhere, so it shines. @param {number} value */
const white = (value) =>
  line("M10-16.5 11.5-19M17 0H19.5M10 16.5 11.5 19M-10 16.5-11.5 19M-17 0H-19.5M-10-16.5-11.5-19", INK, 1.7) +
  at(0, 0, 0.86, inHex("#fff", at(0, 0, 0.95, digit(value))));
/** @param {string} markup @param {number} scale */
const pair = (markup, scale) => at(-8, -6.5, scale, markup) + at(8, 6.5, scale, markup);
/** @param {string} markup */
const touching = (markup) => at(-5.6, -8.4, 0.64, markup) + at(5.6, 8.4, 0.64, markup);
/** @param {number} points */
const plus = (points) =>
  inked(disc(17), "#ffd957") + line("M-12 0H-4M-8-4V4", INK, 2.8) + at(4.5, 0, 0.8, digit(points));

/** The picture of every die face, tile and bonus. @type {Record<Effect, string>} */
export const EFFECTS = {
  0:
    at(0, -3, 1.1, digit(0)) +
    REGIONS.map((region, index) => inked(disc(2.5, index * 5.8 - 14.5, 15), tint(region), 0.9)).join(""),
  1: at(0, 0, 1.2, digit(1)),
  2: at(0, 0, 1.2, digit(2)),
  3: at(0, 0, 1.2, digit(3)),
  totem: at(0, 1, 0.92, totem),
  crate,
  "two-crates": pair(crate, 0.7),
  "two-totems": at(-9, -2.5, 0.68, totem) + at(9, 4.5, 0.68, totem),
  "die-twice":
    at(-5, -5, 1, inked(box(12, 4), CREAM)) +
    at(4, 4, 1, inked(box(14, 4), "#fff") + at(-6.5, 1, 0.3, cross()) + at(5, 0, 0.72, digit(2))),
  "cupcake-cross": at(-2, -1, 1, cupcake) + at(8, 8, 0.8, line("M-11-12 11 12M12-11-11 11", "#fff", 9) + cross()),
  "cream-1": creamWithTrail(1),
  "cream-2": creamWithTrail(2),
  "cream-00": touching(cream(0)),
  "cream-111": at(0, -8.3, 0.6, cream(1)) + at(-9.6, 8.3, 0.6, cream(1)) + at(9.6, 8.3, 0.6, cream(1)),
  "white-0": white(0),
  "white-3": white(3),
  "two-crosses": touching(inHex("#fff", at(0, 0, 0.75, cross()))),
  "two-cupcakes": at(-8.5, -3, 0.7, cupcake) + at(8.5, 6, 0.7, cupcake),
  "plus-2": plus(2),
  "plus-3": plus(3),
};

/**
 * A die or a tile, in a 48 × 48 box. Only a die that is bound to its region wears its colour and symbol.
 * @param {string} face Markup. @param {Region | null} region @param {boolean} isTile
 */
export function piece(face, region, isTile) {
  const body = box(22.5, isTile ? 2.5 : 10);
  const fill = region ? tint(region) : isTile ? "#e9d3a8" : "#fffdf7";
  return (
    inked(body, fill) +
    (isTile
      ? line(box(19.5, 1), "#b89458", 1)
      : line("M-17 18.5Q0 21.5 17 18.5", "#0002", 3) + line("M-3-19H11Q18-19 18.5-12", "#fff9", 2)) +
    (region ? at(-13.5, -13.5, 0.55, symbol(region)) + at(2, 1.5, 0.95, face) : at(0, 0, 0.93, face))
  );
}
export const PIECE_BOX = "-24 -24 48 48";

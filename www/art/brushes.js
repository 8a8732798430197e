// The colours and strokes that every picture is made of. A picture is SVG markup with no ids, styles
// or filters, and an icon fills a 40 × 40 box around the origin. `draw` bakes it into plain paths.

/** @import { Player, Region } from "../../pkg/marabunta.js" */

// Pictures bring their own light ground, so their ink does not follow a club's.
export const INK = "#33200f";
export const PAPER = "#fff8e6";
export const GOLD = "#ffd24a";

/** @param {Player} player */
const paints = (player) => ({
  pen: `var(--${player})`,
  body: `var(--${player}-body)`,
  dark: `var(--${player}-dark)`,
  wash: `var(--${player}-wash)`,
});
/** `pen` writes, `body` and `dark` paint the ants, `wash` tints paper. */
export const PLAYERS = { red: paints("red"), blue: paints("blue") };

/** @param {Region} region */
const tones = (region) => ["-light", "", "-shade", "-dark"].map((tone) => `var(--region-${region}${tone})`);
/** Each region's light, ground, shade and line colours. */
export const REGIONS = {
  blue: tones("blue"),
  green: tones("green"),
  orange: tones("orange"),
  pink: tones("pink"),
  slate: tones("slate"),
  yellow: tones("yellow"),
};

/** A shape with no outline. @param {string} d @param {string} fill */
export const flat = (d, fill, opacity = 1) =>
  `<path d="${d}" fill="${fill}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ""}/>`;

/** @param {string} d @param {string} pen @param {number} width @param {string} [more] Further attributes. */
export const line = (d, pen, width, more = "") =>
  `<path d="${d}" fill="none" stroke="${pen}" stroke-width="${width}" ${more}/>`;

/** A shape with an outline. @param {string} d @param {string} fill */
export const inked = (d, fill, width = 1.6, pen = INK) =>
  `<path d="${d}" fill="${fill}" stroke="${pen}" stroke-width="${width}"/>`;

/** Centred text of our own, never a player's. @param {number} x @param {number} y @param {number} size @param {number | string} text */
export const figure = (x, y, size, text, fill = INK) =>
  `<text x="${x}" y="${y + size * 0.36}" font-size="${size}" fill="${fill}">${text}</text>`;

/**
 * Places a picture.
 * @param {number} x @param {number} y @param {number | string} scale One factor, or two as in `"-1 1"`.
 * @param {string} markup @param {number} [turn] In degrees.
 */
export function at(x, y, scale, markup, turn = 0) {
  const [wide, high = wide] = `${scale}`.split(" ").map(Number);
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const matrix = [cos * wide, sin * wide, -sin * high, cos * high, x, y].map((value) => Math.round(value * 1e4) / 1e4);
  return `<g transform="matrix(${matrix.join(" ")})">${markup}</g>`;
}

/** Fades each shape by itself, so those beneath show through. @param {number} opacity @param {string} markup */
export const faded = (opacity, markup) => `<g opacity="${opacity}">${markup}</g>`;
/** Pictures that do not overlap, so that all their shapes of one paint can be one path. @param {string} markup */
export const apart = (markup) => `<g data-apart="">${markup}</g>`;
/** @param {string} markup */
export const mirror = (markup) => at(0, 0, "-1 1", markup);
/** A half and its mirror image. @param {string} markup */
export const both = (markup) => markup + mirror(markup);
/** @param {number} count @param {(index: number) => string} draw */
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");
/** @template T @param {T[]} list @param {(item: T, index: number) => string} draw */
export const each = (list, draw) => list.map(draw).join("");
/** Copies turned about the origin. @param {number} count @param {string} markup */
export const ring = (count, markup) => times(count, (index) => at(0, 0, 1, markup, (360 * index) / count));

/** Numbers from 0 to 1 that are the same every time, to strew things with. @param {number} seed */
export const strewing = (seed) => () => ((seed = (seed * 16807 + 11) % 2147483647) % 10007) / 10007;

/** @param {number} x @param {number} y @param {number} a */
export const oval = (x, y, a, b = a) => `M${x - a} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0Z`;

/** A box with round corners. @param {number} x @param {number} y @param {number} w @param {number} h @param {number} r */
export function box(x, y, w, h, r) {
  const bend = (/** @type {number} */ dx, /** @type {number} */ dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${w - 2 * r}${bend(r, r)}v${h - 2 * r}${bend(-r, r)}h${2 * r - w}${bend(-r, -r)}v${2 * r - h}${bend(r, -r)}Z`;
}

/** It stands on a corner. @param {number} r */
export const hexagon = (r, { x, y } = { x: 0, y: 0 }) =>
  `M${times(6, (i) => `${(x + r * Math.sin(i * 1.0472)).toFixed(1)} ${(y - r * Math.cos(i * 1.0472)).toFixed(1)} `)}Z`;

/** Red's shape is a circle and blue's a square. @param {Player} player @param {number} r */
export const token = (player, r) =>
  player === "red" ? oval(0, 0, r) : box(-0.9 * r, -0.9 * r, 1.8 * r, 1.8 * r, r / 4);

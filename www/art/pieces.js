// Dice, tiles and bonuses.

import { GOLD, INK, PLAYERS, REGIONS, at, box, flat, hexagon, inked, line, oval, ring, token } from "./brushes.js";
import { motif } from "./plants.js";
import { crate, cupcake, mound, totem } from "./things.js";
import { cross, numeral, tick } from "./writing.js";

/** @import { Effect, Player, Region } from "../../pkg/marabunta.js" */

/** @param {string} fill @param {string} inside */
const cell = (fill, inside) => inked(hexagon(18.5), fill, 1.9) + inside;
/** @param {number} value */
const cream = (value) => cell("#f7dc9c", at(0, 0, 0.9, numeral(value)));
/** @param {number} value */
const white = (value) =>
  ring(6, line("M18.5 0H21", INK, 1.8)) + at(0, 0, 0.9, cell("#fff", at(0, 0, 0.9, numeral(value))));
/** @param {string} markup @param {number} scale */
const pair = (markup, scale) => at(-8, -5.5, scale, markup) + at(8, 5.5, scale, markup);
/** @param {string} markup */
const touching = (markup) => at(-5.6, -8.4, 0.64, markup) + at(5.6, 8.4, 0.64, markup);
/** @param {number} points */
const plus = (points) => inked(oval(0, 0, 17), GOLD) + at(-0.7, 0, 0.78, numeral(`+${points}`));

/** The picture of every die face, tile and bonus. @type {Record<Effect, string>} */
export const EFFECTS = {
  0: at(0, 0, 1.2, numeral(0)),
  1: at(0, 0, 1.2, numeral(1)),
  2: at(0, 0, 1.2, numeral(2)),
  3: at(0, 0, 1.2, numeral(3)),
  totem: at(0, 0, 0.9, totem),
  crate: at(0, 0, 0.92, crate),
  "two-crates": pair(crate, 0.7),
  "two-totems": at(-9, -3, 0.72, totem) + at(8, 4, 0.72, totem),
  "two-cupcakes": pair(cupcake(), 0.7),
  "two-crosses": touching(cell("#fff", at(0, 0, 0.72, cross()))),
  "die-twice":
    inked(box(-17, -17, 24, 24, 6), "#f7dc9c") +
    inked(box(-10, -10, 28, 28, 6), "#fff") +
    at(-2.5, 5, 0.3, cross()) +
    at(9, 4, 0.7, numeral(2)),
  "cupcake-cross": at(-2, 0, 0.95, cupcake()) + at(8, 8, 0.72, line("M-11-12 11 12M12-11-11 11", "#fff", 10) + cross()),
  "cream-1": cream(1),
  "cream-2": cream(2),
  "cream-00": touching(cream(0)),
  "cream-111": at(0, -8.3, 0.6, cream(1)) + at(-9.6, 8.3, 0.6, cream(1)) + at(9.6, 8.3, 0.6, cream(1)),
  "white-0": white(0),
  "white-3": white(3),
  "plus-2": plus(2),
  "plus-3": plus(3),
};

const DIE = { edge: box(-26, -27, 52, 56, 12), top: box(-26, -27, 52, 49, 12) };

/** @param {Region} region @param {string} fill @param {number} w */
const dieTop = (region, fill, w) =>
  flat(DIE.top, fill) + line("M2-22.5H14Q21-22 21.5-14", REGIONS[region][0], 2.6) + line(DIE.edge, INK, w);

/** The part of a die that no roll changes, 52 × 56. @param {Region} region */
export const dieBody = (region, w = 1.8) =>
  flat(DIE.edge, REGIONS[region][2]) +
  flat("M-26 12H26V17A12 12 0 0 1 14 29H-14A12 12 0 0 1-26 17Z", INK, 0.15) +
  dieTop(region, REGIONS[region][1], w) +
  at(-14.5, -15.5, 0.62, motif(region));

/**
 * What a roll lays over `dieBody`. A 0 or a crate is not bound to the region, so its top is white and hides the motif.
 * @param {Region} region @param {Effect | number | null} face Null before the roll.
 */
export function dieFace(region, face, w = 1.8) {
  const shown = /** @type {Effect} */ (`${face}`);
  if (face === null) return dieTop(region, REGIONS[region][1], w) + at(0, -2, 1.15, motif(region));
  if (shown === "0" || shown === "crate") return dieTop(region, "#fffdf7", w) + at(0, -2, 1.05, EFFECTS[shown]);
  return at(4, 1, 0.98, EFFECTS[shown]);
}

/** @param {Region} region @param {Effect | number | null} face */
export const die = (region, face, w = 1.8) => dieBody(region, w) + dieFace(region, face, w);

const BISCUIT = `M-24-24${["8 0", "0 8", "-8 0", "0-8"].map((step) => `a4.8 4.8 0 0 1 ${step}`.repeat(6)).join("")}Z`;

/** A tile, 52 × 56: a biscuit, so that it is never taken for a die. */
export const tileBody =
  at(0, 3, 1, inked(BISCUIT, "#b9803a")) +
  at(0, -1, 1, inked(BISCUIT, "#ecc27c") + flat(box(-21, -21, 42, 42, 4), "#fbecc8"));

/** @param {Effect | null} effect Null while it lies face down. */
export const tileFace = (effect) =>
  at(0, -1, 1, effect ? EFFECTS[effect] : line("M-7-7C-7-16 7-16 7-7 7-2 0-2 0 5M0 13v.1", "#b9803a", 4.5));

/** @param {Effect | null} effect */
export const tile = (effect) => tileBody + tileFace(effect);

/** A die or the tile. @param {Region | "tile"} name @param {Effect | null} effect */
export const piece = (name, effect) => (name === "tile" ? tile(effect) : die(name, effect));

/** Whether a player can use an item. @param {Player} player @param {"freely" | "anthill" | "no"} how */
export function reach(player, how) {
  const { pen } = PLAYERS[player];
  const shape = token(player, 11);
  if (how === "freely") return inked(shape, pen, 1.8, "#fff") + at(-0.5, 0, 0.45, tick("#fff"));
  if (how === "anthill") return inked(shape, "#fff", 1.8, pen) + at(0, -1.8, 0.45, mound(2.7, 0));
  return inked(shape, "#f1ece0", 1.6, "#6f6558") + line("M-7 7 7-7", "#6f6558", 2);
}

export const PIECE_BOX = "-30 -30 60 60";

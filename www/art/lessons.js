// A picture for each lesson's theme.

import { REGIONS, at } from "./brushes.js";
import { die } from "./pieces.js";
import { blade } from "./plants.js";
import { anthill, crate, cupcake, totem } from "./things.js";
import { cross, number } from "./writing.js";

/** In a box of 40 × 40. */
export const LEAF = at(0, 17, 0.26, blade(REGIONS.pink, 5));

/** The box of each of the `THEME_PICTURES`. */
export const THEME_BOX = "-30 -30 60 60";

/** @type {Record<import("../../pkg/marabunta.js").Theme, string>} */
export const THEME_PICTURES = {
  anthills: at(0, 0, 1.2, anthill),
  walls: at(-12, -12, 0.7, number("red", 2)) + at(12, -12, 0.7, cross("#fff")) + at(0, 11, 0.7, number("blue", 3)),
  leaves: at(-10, 0, 1.3, LEAF, -12) + at(12, 6, 0.9, totem),
  crates: at(-12, 10, 0.8, crate) + at(12, 10, 0.8, crate) + at(0, -10, 0.8, crate),
  splitting: at(-12, -10, 0.5, die("orange", "3"), -8) + at(12, 10, 0.5, die("blue", "1"), 8),
  ending: at(0, 0, 1.2, cupcake()),
};

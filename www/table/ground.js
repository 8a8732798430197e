// The printed map: regions, their outlines and the icons, with nothing written yet.

import { picture } from "../ui/dom.js";
import { INK, at, crate, cupcake, disc, flat, inked, line, symbol, tint } from "./art.js";
import { RADIUS, around, bounds, centre, hexagon, outline, placeKey } from "./hex.js";
import { REGIONS } from "./scene.js";

/** @import { Place } from "./hex.js" */
/** @typedef {Place & Pick<import("../../pkg/marabunta.js").CellView, "region" | "icon">} PrintedCell */

export const ICONS = { cupcake, crate };

/** @param {Place[]} places */
const hexagons = (places) => places.map((place) => hexagon(RADIUS, centre(place))).join("");

/** A hole with land all around it shows a tree stump. @param {Place[]} cells */
function stumps(cells) {
  const land = new Set(cells.map(placeKey));
  const isLand = (/** @type {Place} */ place) => land.has(placeKey(place));
  const holes = cells.map((cell) => around(cell)[1]).filter((place) => !isLand(place) && around(place).every(isLand));
  const stump =
    flat(hexagon(), "#7d5330") +
    inked(disc(17.5), "#d9ab6e") +
    line(disc(12) + disc(7, 0.5) + disc(2.5, 1), "#96663a", 1.4);
  return holes.map((hole) => at(centre(hole).x, centre(hole).y, 1, stump)).join("");
}

/** The land and its regions. @param {PrintedCell[]} cells */
export function ground(cells) {
  const regions = REGIONS.map((region) => cells.filter((cell) => cell.region === region));
  const coast = outline(cells);
  return (
    at(0, 4, 1, line(coast, "#0005", 7)) +
    line(coast, "#f6e9c8", 7.5) +
    stumps(cells) +
    regions.map((places, index) => flat(hexagons(places), tint(REGIONS[index]))).join("") +
    line(hexagons(cells), "#fff8", 1.3) +
    line(regions.map(outline).join(""), INK, 3.2)
  );
}

/** What a cell shows while it is free. @param {PrintedCell} cell */
export const printed = ({ region, icon }) =>
  icon
    ? at(0, 2.5, icon === "cupcake" ? 0.8 : 0.74, ICONS[icon]) + at(0, -17.5, 0.36, symbol(region, 0.5))
    : at(0, 0, 0.72, symbol(region, 0.27));

/** A small picture of a map. @param {PrintedCell[]} cells */
export function thumbnail(cells) {
  const icons = cells.map((cell) => (cell.icon ? at(centre(cell).x, centre(cell).y, 1, ICONS[cell.icon]) : ""));
  return picture(ground(cells) + icons.join(""), bounds(cells).viewBox);
}

// The printed map: soil, a bed for each region, and what grows there.

import { picture } from "../ui/dom.js";
import { REGIONS as TONES, apart, at, each, figure, flat, inked, line, oval } from "../art/brushes.js";
import { motif, terrain } from "../art/plants.js";
import { crate, cupcake, stump } from "../art/things.js";
import { around, bounds, centre, cornerOf, placeKey, toward, xy } from "./hex.js";
import { bed, isCoast, shores } from "./outline.js";
import { REGIONS } from "./scene.js";

/** @import { Place } from "./hex.js" */
/** @typedef {Place & Pick<import("../../pkg/marabunta.js").CellView, "region" | "icon">} PrintedCell */

export const ICONS = { cupcake: cupcake(), crate };
/** How far the soil reaches beyond the cells, in map units. */
export const RIM = 15;
const SOIL = "#654020";

/** A picture on a cell. @param {Place} place @param {string} markup */
export const on = (place, markup, scale = 1) => at(centre(place).x, centre(place).y, scale, markup);

/** The soil under the beds, with a stump in each hole of one cell. @param {Place[]} cells */
function soil(cells) {
  const all = shores(cells);
  const coast = bed(all.filter(isCoast), -9, 0.5);
  const holes = all.filter((shore) => shore.length === 6 && !isCoast(shore));
  return (
    at(0, 11, 1, flat(coast, "#0b1d1050")) +
    at(0, 5, 1, inked(coast, "#3d2410", 5, "#3d2410")) +
    inked(coast, SOIL, 5, SOIL) +
    each(holes, (hole) => {
      const { x, y } = toward(hole[0], hole[3], 0.5);
      return at(x, y, 1.06, stump);
    })
  );
}

/** One region's cells. @param {PrintedCell[]} own @param {boolean} planted */
function regionBed(own, planted) {
  if (!own.length) return "";
  const { region } = own[0];
  const [light, tone, shade, dark] = TONES[region];
  const byPlace = new Map(own.map((cell) => [placeKey(cell), cell]));
  const near = (/** @type {Place} */ cell) => around(cell).map((place) => byPlace.get(placeKey(place)));
  const loops = shores(own);
  const top = bed(loops, 1.8);
  const furrows = each(own, (cell) =>
    each(near(cell).slice(0, 3), (other, side) => {
      const [from, to] = [cornerOf(cell, side), cornerOf(cell, side + 1)];
      return other ? `M${xy(toward(from, to, 0.08))} ${xy(toward(from, to, 0.92))}` : "";
    }),
  );
  const plain = at(0, 2, 1, flat(top, dark)) + flat(top, tone) + line(furrows, shade, 1.5);
  if (!planted) return plain;
  const plants = each(own, (cell) => {
    const seed = ((cell.column * 37 + cell.row * 59) % 23) / 23;
    // Colour is never the only cue: an icon with no plain cell beside it shows the motif in its corner.
    const alone = cell.icon && !near(cell).some((other) => other && !other.icon);
    return on(cell, terrain(region, seed, Boolean(cell.icon)) + (alone ? at(14, -11, 0.5, motif(region)) : ""), 0.94);
  });
  return plain + line(bed(loops, 3.4), light, 1.4, 'stroke-opacity=".6"') + apart(plants);
}

/** The land and its regions, without the icons. @param {PrintedCell[]} cells */
export const ground = (cells, planted = true) =>
  soil(cells) +
  each(REGIONS, (region) =>
    regionBed(
      cells.filter((cell) => cell.region === region),
      planted,
    ),
  );

/** The icon of a free cell. @param {Pick<PrintedCell, "icon"> & Partial<PrintedCell>} cell */
export const printed = ({ icon }) =>
  icon
    ? flat(oval(0, 13.5, 13, 3.6), "#0003") +
      at(0, icon === "crate" ? 0.5 : 1, icon === "crate" ? 0.76 : 0.8, ICONS[icon])
    : "";

/** Each row's number and each column's letter, on the soil beside its first cell. @param {Place[]} cells In reading order. */
export function coordinates(cells) {
  /** @param {number} x @param {number} y @param {number | string} text */
  const mark = (x, y, text) => flat(oval(x, y, 6), SOIL) + figure(x, y, 10.5, text, "#ffefc9");
  return each(cells, (cell) => {
    const { x, y } = centre(cell);
    const first = (/** @type {"row" | "column"} */ key) => cells.find((other) => other[key] === cell[key]) === cell;
    return (
      (first("row") ? mark(x - 28.5, y, cell.row + 1) : "") +
      (first("column") ? mark(x + (cell.row & 1 ? -13 : 13), y - 26, String.fromCharCode(97 + cell.column)) : "")
    );
  });
}

/** A small picture of a map. @param {PrintedCell[]} cells */
export function thumbnail(cells) {
  const icons = each(cells, ({ icon, ...place }) =>
    icon ? on(place, icon === "crate" ? inked("M-9-9H9V9H-9Z", "#5aa63f", 3) : inked(oval(0, 0, 10), "#fff", 3)) : "",
  );
  return picture(ground(cells, false) + apart(icons), bounds(cells, RIM).viewBox);
}

// A map being painted: its file, with every row filled out with dots to the grid's width.

import { around, placeKey } from "../../table/hex.js";
import { REGIONS } from "../../table/scene.js";

/** @import { MapFile, Region } from "../../../pkg/marabunta.js" */
/** @import { Place } from "../../table/hex.js" */
/** @typedef {"cupcake" | "crate"} Icon */
/** @typedef {Region | "hole" | Icon} Brush */
/** @typedef {Place & { name: string, region: Region | null, icon: Icon | null }} Spot */
/** @typedef {{ columns: number, rows: number }} Size */
/** @typedef {Size & { spots: Spot[] }} Grid */
/** @typedef {"left" | "up" | "down" | "right"} Direction */

export const MAX_SIDE = 16;
/** The largest map that the table shows at full size. */
export const USUAL = { columns: 10, rows: 11 };
/** What each brush writes in a file, which is also the key that types it. @type {Record<Brush, string>} */
export const SIGNS = {
  blue: "B",
  green: "G",
  orange: "O",
  pink: "P",
  slate: "S",
  yellow: "Y",
  hole: ".",
  cupcake: "*",
  crate: "#",
};
export const BRUSHES = /** @type {Brush[]} */ (Object.keys(SIGNS));

/** @param {Brush} brush @returns {brush is Icon} */
export const isIcon = (brush) => brush === "cupcake" || brush === "crate";

/** @param {Place} place */
export const nameOf = ({ column, row }) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** @param {string} row */
const tokensOf = (row) => row.trim().split(/\s+/);

/** @param {Size} size @param {(place: Place) => Pick<Spot, "region" | "icon"> | undefined} find @returns {Grid} */
function build({ columns, rows }, find) {
  const spots = Array.from({ length: columns * rows }, (_, index) => {
    const place = { column: index % columns, row: Math.floor(index / columns) };
    const { region = null, icon = null } = find(place) ?? {};
    return { ...place, name: nameOf(place), region, icon };
  });
  return { columns, rows, spots };
}

/** @param {Size} size */
export const blankGrid = (size) => laidOut([], size);

/** @param {MapFile} file A clean file or a draft. @param {Size} [atLeast] */
export function gridOf(file, atLeast = { columns: 1, rows: 1 }) {
  const rows = file.rows.map(tokensOf);
  const size = {
    columns: Math.max(atLeast.columns, ...rows.map((row) => row.length)),
    rows: Math.max(atLeast.rows, rows.length),
  };
  return build(size, ({ column, row }) => {
    const [initial, sign] = rows[row]?.[column] ?? ".";
    return {
      region: REGIONS.find((region) => SIGNS[region] === initial) ?? null,
      icon: sign === "*" ? "cupcake" : sign ? "crate" : null,
    };
  });
}

/** @param {Grid} grid */
export function rowsOf({ columns, rows, spots }) {
  const tokens = spots.map(({ region, icon }) => SIGNS[region ?? "hole"] + (icon ? SIGNS[icon] : ""));
  return Array.from({ length: rows }, (_, row) => tokens.slice(row * columns, (row + 1) * columns).join(" "));
}

/** Whether a stored value can be shown on the grid. It need not be playable. @param {any} file */
export function isMapDraft(file) {
  const fits = (/** @type {unknown} */ list) => Array.isArray(list) && list.length > 0 && list.length <= MAX_SIDE;
  const isRow = (/** @type {unknown} */ row) =>
    typeof row === "string" &&
    fits(tokensOf(row)) &&
    tokensOf(row).every((token) => /^(\.|[BGOPSY][*#]?)$/.test(token));
  return typeof file?.name === "string" && fits(file.rows) && file.rows.every(isRow);
}

/** @param {Grid} grid @param {Place} place @returns {Spot | undefined} */
export const spotAt = ({ columns, spots }, { column, row }) =>
  column >= 0 && column < columns ? spots[row * columns + column] : undefined;

/** @param {Grid} grid */
export const landOf = (grid) => /** @type {(Spot & { region: Region })[]} */ (grid.spots.filter((spot) => spot.region));

/** The smallest grid that loses no cell. @param {Spot[]} spots @returns {Size} */
export function extent(spots) {
  const land = spots.filter(({ region }) => region);
  const after = (/** @type {keyof Place} */ axis) => Math.max(0, ...land.map((spot) => spot[axis])) + 1;
  return { columns: after("column"), rows: after("row") };
}

/** A grid with these spots in their places, and holes elsewhere. @param {Spot[]} spots @param {Size} size */
export function laidOut(spots, size = extent(spots)) {
  const byPlace = new Map(spots.map((spot) => [placeKey(spot), spot]));
  return build(size, (place) => byPlace.get(placeKey(place)));
}

/** The land with no empty row or column before or after it. @param {Grid} grid With some land. */
export function trimmed(grid) {
  const land = landOf(grid);
  const raised = (/** @type {number} */ rows) => {
    // Odd rows sit half a cell to the right, so a cell that leaves an odd row for an even one changes column.
    const lifted = land.map((spot) => ({ ...spot, row: spot.row - rows, column: spot.column + (rows & spot.row & 1) }));
    const left = Math.min(...lifted.map(({ column }) => column));
    return laidOut(lifted.map((spot) => ({ ...spot, column: spot.column - left })));
  };
  const flush = raised(land[0].row);
  return flush.columns <= MAX_SIDE ? flush : raised(land[0].row - 1);
}

/** @param {Grid} grid @param {Place[]} places @param {Brush} brush @param {boolean} [remove] Takes the brush's icon off. */
export function painted(grid, places, brush, remove = false) {
  const chosen = new Set(places.map(placeKey));
  return build(grid, (place) => {
    const spot = spotAt(grid, place);
    if (!spot || !chosen.has(placeKey(place))) return spot;
    if (brush === "hole") return undefined;
    if (!isIcon(brush)) return { region: brush, icon: spot.icon };
    if (remove) return spot.icon === brush ? { ...spot, icon: null } : spot;
    return spot.region ? { ...spot, icon: brush } : spot;
  });
}

/**
 * The connected spots of one region, or of none.
 * @param {Grid} grid @param {Spot} start @param {(from: Spot, to: Spot) => boolean} [passes] A further bar to the spread.
 */
export function flood(grid, start, passes = () => true) {
  const found = new Set([start]);
  for (const from of found) {
    for (const to of around(from).map((place) => spotAt(grid, place))) {
      if (to && to.region === start.region && passes(from, to)) found.add(to);
    }
  }
  return [...found];
}

/** Sides of a hex, as `around` lists them. Up and down are slanted, so each has two. */
const SIDES = { left: [4], up: [5, 0], down: [2, 3], right: [1] };

/** The land moved by one cell, on a grid grown to hold it; null where it has no room. @param {Grid} grid @param {Direction} direction */
export function shifted(grid, direction) {
  const land = landOf(grid);
  if (land.length === 0) return null;
  // The slant that keeps the first cell in its column comes first, so that repeated moves do not drift.
  const drift = (/** @type {number} */ side) => Math.abs(around(land[0])[side].column - land[0].column);
  for (const side of [...SIDES[direction]].sort((a, b) => drift(a) - drift(b))) {
    const moved = land.map((spot) => ({ ...spot, ...around(spot)[side] }));
    if (!moved.every(({ column, row }) => Math.min(column, row) >= 0 && Math.max(column, row) < MAX_SIDE)) continue;
    const needed = extent(moved);
    return laidOut(moved, { columns: Math.max(grid.columns, needed.columns), rows: Math.max(grid.rows, needed.rows) });
  }
  return null;
}

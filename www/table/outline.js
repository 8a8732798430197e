// The shores of a set of cells.

import { each } from "../art/brushes.js";
import { around, cornerOf, distance, placeKey, toward, xy } from "./hex.js";

/** @import { Place, Point } from "./hex.js" */

/** Each shore as its corners: clockwise around land, and the other way around a hole. @param {Place[]} places */
export function shores(places) {
  const land = new Set(places.map(placeKey));
  /** @type {Map<string, Point>} */
  const next = new Map();
  for (const place of places) {
    around(place).forEach((other, side) => {
      if (!land.has(placeKey(other))) next.set(xy(cornerOf(place, side)), cornerOf(place, side + 1));
    });
  }
  /** @type {Point[][]} */
  const found = [];
  for (let [key] of next) {
    const shore = [];
    for (let point; (point = next.get(key)); key = xy(point)) {
      next.delete(key);
      shore.push(point);
    }
    found.push(shore);
  }
  return found;
}

/** Whether a shore goes around land, and not around a hole. @param {Point[]} shore */
export const isCoast = (shore) =>
  shore.reduce(
    (area, { x, y }, index) =>
      area + (x + shore[(index + 1) % shore.length].x) * (shore[(index + 1) % shore.length].y - y),
    0,
  ) > 0;

/** The path of some shores, moved inland and with round corners. @param {Point[][]} loops @param {number} inset */
export const bed = (loops, inset, roundness = 0.3) =>
  each(loops, (shore) => {
    /** @param {Point[]} points @param {number} index */
    const beside = (points, index) => [points[(index || points.length) - 1], points[(index + 1) % points.length]];
    const points = shore.map(({ x, y }, index) => {
      const [before, after] = beside(shore, index);
      const push = inset / 0.866 / distance(before, after);
      return { x: x - (after.y - before.y) * push, y: y + (after.x - before.x) * push };
    });
    const bends = each(points, (point, index) => {
      const [from, to] = beside(points, index).map((other) => xy(toward(point, other, roundness)));
      return `${index ? "L" : "M"}${from}Q${xy(point)} ${to}`;
    });
    return `${bends}Z`;
  });

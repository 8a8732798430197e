// The stems that tie each leaf to its region, on any map.

import { REGIONS as TONES, at, flat, line, oval, times } from "../art/brushes.js";
import { sprig } from "../art/plants.js";
import { around, centre, cornerOf, distance, placeKey, toward, xy } from "./hex.js";
import { isCoast, shores } from "./outline.js";
import { REGIONS } from "./scene.js";

/** @import { Region } from "../../pkg/marabunta.js" */
/** @import { PrintedCell } from "./ground.js" */
/** @import { Point } from "./hex.js" */
/** @typedef {Point[]} Way From inside a region to just beyond the map's rim. */

/** The side of a cell where its row's number may stand. */
const WEST = 4;

/** @param {Point} from @param {Point} to */
const beyond = (from, to) => toward(from, to, 1 + 12 / distance(from, to));

/**
 * Each region's ways off the map: over its own coast or, if it has none, along the borders of others.
 * @param {PrintedCell[]} cells @returns {Way[][]}
 */
export function waysOut(cells) {
  const regionAt = new Map(cells.map((cell) => [placeKey(cell), cell.region]));
  const coast = new Set(shores(cells).filter(isCoast).flat().map(xy));
  const sides = cells.flatMap((cell) =>
    around(cell).map((place, side) => {
      const [from, to, other] = [cornerOf(cell, side), cornerOf(cell, side + 1), regionAt.get(placeKey(place))];
      return { cell, side, from, to, key: xy(from), other };
    }),
  );
  const borders = sides.filter(({ cell, other }) => other !== cell.region);
  return REGIONS.map((region) => {
    const own = borders.filter(({ cell }) => cell.region === region);
    const direct = own.filter(({ other, key, side }) => !other && coast.has(key) && side !== WEST);
    const ways = direct.map(({ cell, from, to }) => {
      const edge = toward(from, to, 0.5);
      return [toward(centre(cell), edge, 0.85), beyond(centre(cell), edge)];
    });
    const queue = ways.length ? [] : own.map(({ cell, from }) => [toward(centre(cell), from, 0.75), from]);
    const seen = new Set();
    for (const way of queue) {
      const [before, last] = way.slice(-2);
      const here = xy(last);
      if (seen.has(here)) continue;
      seen.add(here);
      if (coast.has(here)) ways.push([...way, beyond(before, last)]);
      else for (const { key, to } of borders) if (key === here) queue.push([...way, to]);
    }
    return ways;
  });
}

/** The way that makes the shortest stem to a leaf. @param {Way[]} ways @param {Point} leaf */
export function bestWay(ways, leaf) {
  const priced = ways.map((way) => {
    const [before, last] = way.slice(-2);
    // Measured from further on, so that a way that sets out toward the leaf is preferred.
    const ahead = toward(before, last, 1 + 20 / distance(before, last));
    return { way, cost: way.length * 22 + distance(ahead, leaf) };
  });
  return priced.reduce((best, other) => (other.cost < best.cost ? other : best), { way: [leaf, leaf], cost: 1e4 });
}

/** A point on a Bézier curve. @param {Point[]} points @param {number} share @returns {Point} */
const along = (points, share) =>
  points.length > 1
    ? along(
        points.slice(1).map((point, index) => toward(points[index], point, share)),
        share,
      )
    : points[0];

/**
 * A stem, in two parts: one to lie under the map, and one over it.
 * @param {Region} region @param {Way} way @param {Point} leaf @param {PrintedCell[]} cells
 */
export function stem(region, way, leaf, cells) {
  const [, tone, , dark] = TONES[region];
  const [before, start] = way.slice(-2);
  const span = distance(start, leaf);
  const ahead = toward(before, start, 1 + Math.min(span / 2.5, 45) / (distance(before, start) || 1));
  const sag = toward(leaf, start, 0.45);
  // It hangs a little, unless it has to arch to keep off the map.
  const onLand = (/** @type {Point[]} */ curve) =>
    [0.2, 0.35, 0.5, 0.65, 0.8].filter((share) =>
      cells.some((cell) => distance(centre(cell), along(curve, share)) < 37),
    ).length;
  const [curve] = [0.14, -0.3, 0.4, -0.6]
    .map((drop) => [start, ahead, { x: sag.x, y: sag.y + span * drop }, leaf])
    .sort((a, b) => onLand(a) - onLand(b));
  const count = Math.floor((span - 25) / 34);
  const sprigs = times(count, (index) => {
    const share = (index + 0.7) / (count + 1.6);
    const [here, next] = [along(curve, share), along(curve, share + 0.01)];
    const heading = (Math.atan2(next.y - here.y, next.x - here.x) * 180) / Math.PI;
    return at(here.x, here.y, 0.95, sprig(region), heading + (index % 2 ? 145 : 35));
  });
  const outer = `M${xy(start)}C${curve.slice(1).map(xy).join(" ")}`;
  const inner = `M${way.map(xy).join(" ")}`;
  // Between the beds it is only a thread, so that it never crowds a number.
  const width = way.length > 2 ? 1.8 : 4;
  return {
    under: sprigs + line(outer, dark, 7) + line(outer, tone, 4),
    over: line(inner, dark, width + 2.4) + line(inner, tone, width) + flat(oval(way[0].x, way[0].y, 4.4), tone),
  };
}

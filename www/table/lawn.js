// Decoration: the lawn that the table is laid on, and the daisies and ants around the map.

import { apart, at, each, flat, oval, strewing, times } from "../art/brushes.js";
import { worker } from "../art/ants.js";
import { clover, daisy, tuft } from "../art/plants.js";
import { distance } from "./hex.js";

/** @import { Point } from "./hex.js" */

export const LAWN_BOX = "0 0 1000 1000";

/** Light and shade only, so that it suits a table of any colour. */
export function lawn() {
  const random = strewing(7);
  /** @param {number} count @param {number} scale @param {number} lean @param {(index: number) => string} draw */
  const strewn = (count, scale, lean, draw) =>
    times(count, (index) => at(random() * 1000, random() * 1000, scale, draw(index), (random() - 0.5) * lean));
  return apart(
    strewn(36, 1, 20, (index) => flat(oval(0, 0, 70, 34), index % 2 ? "#b4ff8c0d" : "#0000000f")) +
      strewn(280, 0.7, 30, (index) => tuft(index % 2 ? "#a5f07826" : "#00000024")) +
      strewn(26, 0.7, 360, () => clover("#a5f07830", "#0000001c")),
  );
}

/**
 * A few daisies and foraging ants, wherever the map and the leaves leave room.
 * @param {{ width: number, height: number }} board @param {(point: Point, size: number) => Point | null} lawnAt @param {number} scale
 */
export function flowers({ width, height }, lawnAt, scale) {
  const random = strewing(5);
  const size = 34 * scale;
  /** @type {Point[]} */
  const spots = [];
  for (let tries = 0; tries < 150 && spots.length < 9; tries++) {
    const spot = lawnAt({ x: (random() - 0.5) * (width - size), y: (random() - 0.5) * (height - size) }, size);
    if (spot && spots.every((other) => distance(other, spot) > 60)) spots.push(spot);
  }
  return each(spots, ({ x, y }, index) =>
    index % 3 === 2
      ? at(x, y, 0.62, worker(index % 2 ? "blue" : "red", "#f3e3c0"), index * 70)
      : at(x, y, index % 3 ? 0.48 : 0.74, flat(oval(0, 3, 18), "#0b1d1030") + daisy),
  );
}

// Where the six leaves lie, and how large the map can be between them.

import { RIM } from "./ground.js";
import { RADIUS, WIDTH, bounds, centre } from "./hex.js";
import { POSES } from "./leaf-art.js";
import { bestWay } from "./stems.js";

/** @import { PrintedCell } from "./ground.js" */
/** @import { Point } from "./hex.js" */
/** @import { Pose } from "./leaf-art.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Box Its point is its centre, measured from the board's. */

/** The width of a cell that is easy to tap, in pixels, and the least on a phone. */
export const EASY_CELL = 44;
const PHONE_CELL = 32;

/** The ways to lay the leaves out, the handsomest first: their pose, their width, and whether they go in rows. @type {[Pose, number, boolean][]} */
const ARRANGEMENTS = [
  ["upright", 108, false],
  ["upright", 90, false],
  ["lying", 150, true],
  ["lying", 116, true],
  ["upright", 72, false],
  ["lying", 100, true],
  ["lying", 84, true],
  ["lying", 76, true],
  ["upright", 54, false],
];

/** @param {Box} box @param {Point[]} points The cells. @param {number} scale */
const covered = (box, points, scale, gap = 0) =>
  points.filter(
    ({ x, y }) =>
      Math.abs(x * scale - box.x) < box.width / 2 + (WIDTH / 2) * scale + gap &&
      Math.abs(y * scale - box.y) < box.height / 2 + RADIUS * scale + gap,
  ).length;

/** Six places along the board's edges. @param {Size} board @param {Pose} pose @param {number} wanted @param {boolean} inRows @returns {Box[]} */
function slots(board, pose, wanted, inRows) {
  const shape = POSES[pose].height / POSES[pose].width;
  const width = Math.min(wanted, inRows ? board.width / 3.1 : board.height / 3 / shape);
  const height = width * shape;
  const [x, y] = [(board.width - width) / 2, (board.height - height) / 2];
  const [across, down] = [Math.min(x - 4, width * 1.5), Math.min(y, height * 1.1)];
  return [-1, 1].flatMap((side) =>
    [-1, 0, 1].map((along) => ({
      x: inRows ? across * along : x * side,
      y: inRows ? y * side : down * along,
      width,
      height,
    })),
  );
}

/** The order of the slots that costs least. @param {number[][]} costs By region, then by slot. @returns {{ order: number[], cost: number }} */
function cheapest([own, ...others], free = [0, 1, 2, 3, 4, 5]) {
  if (!own) return { order: [], cost: 0 };
  const orders = free.map((slot) => {
    const rest = cheapest(
      others,
      free.filter((other) => other !== slot),
    );
    return { order: [slot, ...rest.order], cost: rest.cost + own[slot] ** 1.4 };
  });
  return orders.reduce((best, order) => (order.cost < best.cost ? order : best));
}

/**
 * The map's scale, and each region's leaf and the way of its stem, for a board of this size.
 * @param {PrintedCell[]} cells @param {import("./stems.js").Way[][]} ways @param {Size} board @param {number} unit The table's scale.
 */
export function place(cells, ways, board, unit) {
  const map = bounds(cells, RIM);
  const middle = { x: map.x + map.width / 2, y: map.y + map.height / 2 };
  const points = cells.map((cell) => ({ x: centre(cell).x - middle.x, y: centre(cell).y - middle.y }));
  // The soil's very edge may go under what lies around the board.
  const largest = Math.min(board.width / (map.width - 12), board.height / (map.height - 6), 2.2 * unit);
  const tried = ARRANGEMENTS.map(([pose, width, inRows]) => {
    const leaves = slots(board, pose, width * unit, inRows);
    let scale = largest;
    while (scale > 0.2 && leaves.some((leaf) => covered(leaf, points, scale, 2))) scale *= 0.995;
    return { pose, inRows, leaves, scale };
  });
  // The leaves give up some of their size before the cells become too small to tap.
  const isLarge = map.width > WIDTH * 11.4 || map.height > WIDTH * 10.8;
  const most = Math.max(...tried.map(({ scale }) => scale));
  const easy = [EASY_CELL * unit, EASY_CELL, PHONE_CELL]
    .map((cell) => (cell + 0.1) / WIDTH)
    .find((scale) => scale <= most);
  const enough = Math.max(most * 0.93, easy ?? 0);
  const { pose, inRows, leaves, scale } = tried.find(({ scale }) => scale >= enough) ?? tried[0];
  const zoomable = scale * WIDTH < (isLarge ? EASY_CELL : PHONE_CELL - 2);

  const axis = inRows ? "y" : "x";
  const [{ width, height }] = leaves;
  for (const leaf of zoomable ? [] : leaves) {
    const nearer = () => ({ ...leaf, [axis]: leaf[axis] * 0.98 });
    while (Math.abs(leaf[axis]) > width * 1.3 && !covered(nearer(), points, scale, (inRows ? 20 : 34) * unit))
      leaf[axis] *= 0.98;
  }
  /** A point of the board in the map's units. @param {Point} point */
  const onMap = ({ x, y }) => ({ x: x / scale + middle.x, y: y / scale + middle.y });
  const { top, label, height: tall } = POSES[pose];
  const ends = leaves.map(({ x, y }) =>
    onMap({ x, y: y + (inRows && y > 0 ? 0 : ((label - top) / tall - 0.5) * height) }),
  );
  const stems = ways.map((own) => ends.map((end) => ({ ...bestWay(own, end), end })));
  const { order } = cheapest(stems.map((own) => own.map(({ cost }) => cost)));

  /** What the leaves leave clear when they lie at the board's edge. */
  const clear = inRows ? { ...board, height: board.height - 2 * height } : { ...board, width: board.width - 2 * width };
  const side = EASY_CELL * Math.max(1, unit);
  const corners = [
    [1, -1],
    [1, 1],
    [-1, -1],
    [-1, 1],
  ].map(([x, y]) => ({
    x: (x * (clear.width - side - 2)) / 2,
    y: (y * (clear.height - side - 2)) / 2,
    width: side,
    height: side,
  }));
  return {
    scale,
    map,
    pose,
    clear,
    leaves: order.map((slot) => leaves[slot]),
    stems: order.map((slot, region) => stems[region][slot]),
    /** The place of the zoom button, if the map needs one. */
    zoom: zoomable ? corners.sort((a, b) => covered(a, points, scale) - covered(b, points, scale))[0] : null,
    /** A point of the board in the map's units, if there is nothing but lawn around it. @param {Point} point @param {number} size */
    lawnAt: (point, size) =>
      covered({ ...point, width: size, height: size }, points, scale, RIM * scale) ||
      leaves.some(
        ({ x, y }) => Math.abs(x - point.x) < (width + size) / 2 && Math.abs(y - point.y) < (height + size) / 2,
      )
        ? null
        : onMap(point),
  };
}

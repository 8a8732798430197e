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

/**
 * The ways to lay the leaves out, the handsomest first. Four leaves go in the corners and two at the rim between them.
 * Each row gives the pose and the width of those in the corners, and then of those at the rim.
 * @type {[Pose, number, Pose, number][]}
 */
const ARRANGEMENTS = [
  ["lying", 140, "lying", 140],
  ["upright", 100, "upright", 100],
  ["lying", 132, "flat", 230],
  ["lying", 108, "lying", 108],
  ["upright", 80, "upright", 80],
  ["lying", 100, "flat", 180],
  ["lying", 90, "flat", 172],
  ["lying", 82, "flat", 148],
  ["upright", 62, "upright", 62],
  ["lying", 74, "flat", 122],
  ["flat", 118, "flat", 118],
  ["upright", 50, "upright", 50],
];

/** @param {Box} box @param {Point[]} points The cells. @param {number} scale */
const covered = (box, points, scale, gap = 0) =>
  points.filter(
    ({ x, y }) =>
      Math.abs(x * scale - box.x) < box.width / 2 + (WIDTH / 2) * scale + gap &&
      Math.abs(y * scale - box.y) < box.height / 2 + RADIUS * scale + gap,
  ).length;

/**
 * Six places along the board's edges: its sides for upright leaves, and else its top and its bottom.
 * @param {Size} board @param {(typeof ARRANGEMENTS)[0]} arrangement @param {number} unit @returns {(Box & { pose: Pose })[]}
 */
function slots(board, [cornerPose, cornerWidth, rimPose, rimWidth], unit) {
  const shape = (/** @type {Pose} */ pose) => POSES[pose].height / POSES[pose].width;
  const upright = cornerPose === "upright";
  const room = upright
    ? board.height / (3 * cornerWidth * shape("upright"))
    : board.width / (2 * cornerWidth + rimWidth + 6);
  return [-1, 1].flatMap((side) =>
    [-1, 0, 1].map((along) => {
      const pose = along ? cornerPose : rimPose;
      const width = (along ? cornerWidth : rimWidth) * Math.min(unit, room);
      const height = width * shape(pose);
      const [x, y] = [(board.width - width) / 2 - 2, (board.height - height) / 2];
      const place = upright
        ? { x: x * side, y: Math.min(y, height * 1.1) * along }
        : { x: Math.min(x, width * 2.2) * along, y: y * side };
      return { ...place, width, height, pose };
    }),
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
  const tried = ARRANGEMENTS.map((arrangement) => {
    const leaves = slots(board, arrangement, unit);
    let scale = largest;
    while (scale > 0.2 && leaves.some((leaf) => covered(leaf, points, scale, 1))) scale *= 0.995;
    return { leaves, scale };
  });
  // The leaves give up some of their size before the cells become too small to tap.
  const isLarge = map.width > WIDTH * 11.4 || map.height > WIDTH * 10.8;
  const most = Math.max(...tried.map(({ scale }) => scale));
  const easy = [EASY_CELL * unit, EASY_CELL, PHONE_CELL + 1, PHONE_CELL]
    .map((cell) => (cell + 0.1) / WIDTH)
    .find((scale) => scale <= most);
  const enough = easy ? Math.max(most * 0.88, easy) : most * 0.98;
  const { leaves, scale } = tried.find(({ scale }) => scale >= enough) ?? tried[0];
  const zoomable = scale * WIDTH < (isLarge ? EASY_CELL : PHONE_CELL - 4);

  const [{ width, height, pose }] = leaves;
  const inRows = pose !== "upright";
  const axis = inRows ? "y" : "x";
  for (const leaf of zoomable ? [] : leaves) {
    const nearer = () => ({ ...leaf, [axis]: leaf[axis] * 0.98 });
    while (Math.abs(leaf[axis]) > width * 1.3 && !covered(nearer(), points, scale, 26 * unit)) leaf[axis] *= 0.98;
  }
  /** A point of the board in the map's units. @param {Point} point */
  const onMap = ({ x, y }) => ({ x: x / scale + middle.x, y: y / scale + middle.y });
  const ends = leaves.map(({ x, y, width, height, pose }) =>
    onMap({ x: x + POSES[pose].stem.x * width, y: y + POSES[pose].stem.y * height }),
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
    clear,
    leaves: order.map((slot) => leaves[slot]),
    stems: order.map((slot, region) => stems[region][slot]),
    /** The place of the zoom button, if the map needs one. */
    zoom: zoomable ? corners.sort((a, b) => covered(a, points, scale) - covered(b, points, scale))[0] : null,
    /** A point of the board in the map's units, if there is nothing but lawn around it. @param {Point} point @param {number} size */
    lawnAt: (point, size) =>
      covered({ ...point, width: size, height: size }, points, scale, RIM * scale) ||
      leaves.some(
        ({ x, y, width, height }) =>
          Math.abs(x - point.x) < (width + size) / 2 && Math.abs(y - point.y) < (height + size) / 2,
      )
        ? null
        : onMap(point),
  };
}

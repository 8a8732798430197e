// Where the six leaves lie, and how large the map can be between them.

import { RADIUS, WIDTH, bounds, centre } from "./hex.js";
import { LEAF } from "./leaf.js";
import { REGIONS } from "./scene.js";

/** @import { PrintedCell } from "./ground.js" */
/** @import { Point } from "./hex.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Box Its point is its centre, measured from the board's. */

/** The width of a cell that is easy to tap, in pixels, and the least on a phone. */
export const EASY_CELL = 44;
const PHONE_CELL = 32;

/** Whether a map has more than 10 columns or 11 rows. @param {Size} map */
const isLarge = (map) => map.width > WIDTH * 11 || map.height > WIDTH * 10.2;

/**
 * The map's scale and each region's leaf, for a board of this size. The leaves go in rows above and
 * below the map or in columns beside it, whichever leaves the map more room.
 * @param {PrintedCell[]} cells @param {Size} board @param {number} unit The table's scale.
 */
export function place(cells, board, unit) {
  const map = bounds(cells);
  const points = cells.map((cell) => ({
    x: centre(cell).x - map.x - map.width / 2,
    y: centre(cell).y - map.y - map.height / 2,
  }));
  const largest = Math.min(board.width / map.width, board.height / map.height, 2.2 * unit);
  /** @param {number} leafWidth */
  const arranged = (leafWidth) => {
    const [rows, columns] = [true, false].map((inRows) => {
      const leaves = slots(board, leafWidth * unit, inRows);
      let scale = largest;
      while (scale > 0.2 && leaves.some((leaf) => covers(leaf, points, scale))) scale *= 0.995;
      return { scale, leaves, inRows };
    });
    return rows.scale >= columns.scale ? rows : columns;
  };
  // The leaves give up some of their size before the cells become too small to tap.
  const roomy = board.width > 700 * unit && board.height > 640 * unit;
  const [usual, small] = [arranged(roomy ? 172 : 142), arranged(board.height < 400 ? 96 : 108)];
  const best = usual.scale * WIDTH < (board.width < 500 ? PHONE_CELL : EASY_CELL) && !isLarge(map) ? small : usual;
  const leaves = best.leaves.map((leaf) => drawnIn(leaf, points, best.scale, 10 * unit));
  const homes = REGIONS.map((region) =>
    middle(
      points.filter((_, index) => cells[index].region === region),
      best.scale,
    ),
  );
  const [{ width, height }] = leaves;
  return {
    scale: best.scale,
    map,
    zoomable: best.scale * WIDTH < (isLarge(map) ? EASY_CELL : PHONE_CELL - 2),
    leaves: nearest(homes, leaves).order,
    /** What the leaves leave clear when they lie at the board's edge. */
    clear: best.inRows ? { ...board, height: board.height - 2 * height } : { ...board, width: board.width - 2 * width },
    edge: nearest(homes, best.leaves).order,
  };
}

/** The highest place at the board's right edge where the zoom button covers no leaf. @param {Box[]} leaves @param {Size} board @param {number} unit */
export function zoomTop(leaves, board, unit) {
  const side = (EASY_CELL + 4) * Math.max(1, unit);
  const inTheWay = leaves.filter(({ x, width }) => x + width / 2 > board.width / 2 - side);
  let top = 0;
  for (const { y, height } of inTheWay.sort((a, b) => a.y - b.y)) {
    const leafTop = board.height / 2 + y - height / 2;
    if (leafTop < top + side) top = leafTop + height + 2;
  }
  return Math.min(top, board.height - side);
}

/** @param {Size} board @param {number} leafWidth @param {boolean} inRows @returns {Box[]} */
function slots(board, leafWidth, inRows) {
  const widest = inRows
    ? board.width / 3 - 2
    : Math.min(board.width / 4.5, (board.height / 3) * (LEAF.width / LEAF.height));
  const width = Math.min(leafWidth, widest);
  const height = (width * LEAF.height) / LEAF.width;
  const [x, y] = [(board.width - width) / 2, (board.height - height) / 2];
  return [-1, 1].flatMap((side) =>
    [-1, 0, 1].map((along) => ({ x: x * (inRows ? along : side), y: y * (inRows ? side : along), width, height })),
  );
}

/** @param {Box} leaf @param {Point[]} points @param {number} scale @param {number} [gap] */
const covers = (leaf, points, scale, gap = 0) =>
  points.some(
    ({ x, y }) =>
      Math.abs(x * scale - leaf.x) < leaf.width / 2 + (WIDTH / 2) * scale + gap &&
      Math.abs(y * scale - leaf.y) < leaf.height / 2 + RADIUS * scale + gap,
  );

/** Slides a leaf from the board's edge toward the map, but not as far as its neighbours. @param {Box} leaf @param {Point[]} points @param {number} scale @param {number} gap */
function drawnIn(leaf, points, scale, gap) {
  for (;;) {
    const x = Math.abs(leaf.x) > leaf.width * 1.1 ? leaf.x * 0.98 : leaf.x;
    const y = Math.abs(leaf.y) > leaf.height * 1.3 ? leaf.y * 0.98 : leaf.y;
    if ((x === leaf.x && y === leaf.y) || covers({ ...leaf, x, y }, points, scale, gap)) return leaf;
    leaf = { ...leaf, x, y };
  }
}

/** @param {Point[]} points @param {number} scale */
const middle = (points, scale) => ({
  x: (points.reduce((sum, { x }) => sum + x, 0) / points.length) * scale,
  y: (points.reduce((sum, { y }) => sum + y, 0) / points.length) * scale,
});

/**
 * The order of the leaves that puts each nearest to its region.
 * @param {Point[]} homes @param {Box[]} leaves @returns {{ order: Box[], cost: number }}
 */
function nearest([home, ...others], leaves) {
  if (!home) return { order: [], cost: 0 };
  const ways = leaves.map((leaf) => {
    const rest = nearest(
      others,
      leaves.filter((other) => other !== leaf),
    );
    return { order: [leaf, ...rest.order], cost: rest.cost + (leaf.x - home.x) ** 2 + (leaf.y - home.y) ** 2 };
  });
  return ways.reduce((best, way) => (way.cost < best.cost ? way : best));
}

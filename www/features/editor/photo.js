// A photo under the grid. It lives in a canvas and nowhere else: it is neither stored nor sent.

import { RADIUS, centre } from "../../table/hex.js";
import { h } from "../../ui/dom.js";
import { apply, areaCovered } from "./warp.js";

/** @import { Place, Point } from "../../table/hex.js" */
/**
 * A photo, and where it lies at one step of the draft. A move makes a new one.
 * @typedef {object} Underlay
 * @property {HTMLCanvasElement} canvas
 * @property {Uint8ClampedArray} pixels
 * @property {DOMMatrix} warp From the photo's pixels to map units.
 * @property {Point[]} pins Points that hold still while the photo is dragged.
 */

const LONGEST_SIDE = 1600;
/** The photo may cover from a few cells to many grids, in square map units. */
const AREA = { min: 1e4, max: 5e7 };
/** How far two cells' colours may differ within a region: between neighbours, and from the tapped cell. */
const ALIKE = { near: 11, far: 20 };
/** Where a cell's colour is read: clear of the icon in its middle, and of its outline. */
const RING = Array.from({ length: 24 }, (_, index) => {
  const [radius, angle] = [RADIUS * (index % 2 ? 0.62 : 0.7), (index * Math.PI) / 12];
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
});

/** @param {ImageBitmap} bitmap @param {{ x: number, y: number, width: number, height: number }} box What it is fitted in. @returns {Underlay} */
export function underlayOf(bitmap, box) {
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * shrink)));
  const canvas = h("canvas", { width, height, "aria-hidden": "true" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const scale = Math.min(box.width / width, box.height / height);
  const [x, y] = [box.x + (box.width - width * scale) / 2, box.y + (box.height - height * scale) / 2];
  const warp = new DOMMatrix().translate(x, y).scale(scale);
  return { canvas, pixels: context.getImageData(0, 0, width, height).data, warp, pins: [] };
}

/** Nothing if the move would mirror, tear or lose the photo. @param {Underlay} underlay @param {DOMMatrix} change */
export function moved(underlay, change) {
  const warp = change.multiply(underlay.warp);
  const area = areaCovered(warp, underlay.canvas);
  return area > AREA.min && area < AREA.max ? { ...underlay, warp } : undefined;
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Lightness and two axes of hue, from logarithms, so that a shadow changes only the first. @param {number[]} rgb */
function tone(rgb) {
  const [red, green, blue] = rgb.map((value) => Math.log(value + 16));
  return [12 * (red + green + blue), 90 * (red - green), 40 * (red + green - 2 * blue)];
}

/** Null where the photo does not reach. @param {Underlay} underlay @param {Place} place */
function toneAt({ canvas: { width, height }, pixels, warp }, place) {
  const [middle, back] = [centre(place), warp.inverse()];
  const offsets = RING.map(({ x, y }) => apply(back, { x: middle.x + x, y: middle.y + y }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
    .map(({ x, y }) => 4 * (Math.floor(y) * width + Math.floor(x)));
  if (offsets.length < RING.length / 2) return null;
  return tone([0, 1, 2].map((channel) => median(offsets.map((offset) => pixels[offset + channel]))));
}

/** @param {number[] | null} a @param {number[] | null} b */
const difference = (a, b) => (a && b ? Math.hypot(...a.map((value, index) => value - b[index])) : Infinity);

/** Tells a fill whether it may spread from one cell to the next. @param {Underlay} underlay @param {Place} start @returns {(from: Place, to: Place) => boolean} */
export const alike = (underlay, start) => (from, to) => {
  const [first, last, next] = [start, from, to].map((place) => toneAt(underlay, place));
  return difference(last, next) < ALIKE.near && difference(first, next) < ALIKE.far;
};

// A photo under the grid. It lives in a canvas and nowhere else: it is neither stored nor sent.

import { h } from "../../ui/dom.js";
import { RADIUS, centre } from "../../table/hex.js";
import { apply, areaCovered, compose, invert, similar } from "./warp.js";

/** @import { Place, Point } from "../../table/hex.js" */
/** @import { Warp } from "./warp.js" */
/** A photo and where it lay at one step of the draft. @typedef {{ photo: Photo, warp: Warp, pins: Point[] }} Underlay */

const LONGEST_SIDE = 1600;
/** The photo may cover from a few cells to many grids, in square map units. */
const AREA = { min: 1e4, max: 5e7 };
/** How far two cells' colours may differ within a region: between neighbours, and from the tapped cell. */
const ALIKE = { near: 11, far: 20 };
/** Where a cell's colour is read: clear of the icon in its middle, and of its outline. */
const RING = Array.from({ length: 24 }, (_, index) =>
  apply(similar(RADIUS * (index % 2 ? 0.62 : 0.7), index * 15, { x: 0, y: 0 }), { x: 1, y: 0 }),
);

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Lightness and two axes of hue, from logarithms, so that a shadow changes only the first. @param {number[]} rgb */
function tone(rgb) {
  const [red, green, blue] = rgb.map((value) => Math.log(value + 16));
  return [12 * (red + green + blue), 90 * (red - green), 40 * (red + green - 2 * blue)];
}

/** @param {number[] | null} a @param {number[] | null} b */
const difference = (a, b) => (a && b ? Math.hypot(...a.map((value, index) => value - b[index])) : Infinity);

export class Photo {
  #pixels;
  /** From the photo's pixels to map units. @type {Warp} */
  warp;
  /** Points that hold still while the photo is dragged. @type {Point[]} */
  pins = [];

  /** @param {ImageBitmap} bitmap @param {{ x: number, y: number, width: number, height: number }} box What it is fitted in. */
  constructor(bitmap, box) {
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * shrink)));
    this.canvas = h("canvas", { width, height, "aria-hidden": "true" });
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    this.#pixels = context.getImageData(0, 0, width, height).data;
    const scale = Math.min(box.width / width, box.height / height);
    this.warp = similar(scale, 0, {
      x: box.x + (box.width - width * scale) / 2,
      y: box.y + (box.height - height * scale) / 2,
    });
  }

  /** Moves the photo, unless that would mirror, tear or lose it. @param {Warp} change @param {Warp} [from] */
  move(change, from = this.warp) {
    const moved = compose(change, from);
    const warp = moved.map((value) => value / moved[8]);
    const area = areaCovered(warp, this.canvas.width, this.canvas.height);
    const sound = area > AREA.min && area < AREA.max;
    if (sound) this.warp = warp;
    return sound;
  }

  /** Tells a fill whether it may spread from one cell to the next. @param {Place} start @returns {(from: Place, to: Place) => boolean} */
  alike(start) {
    const first = this.#colour(start);
    return (from, to) => {
      const colour = this.#colour(to);
      return difference(this.#colour(from), colour) < ALIKE.near && difference(first, colour) < ALIKE.far;
    };
  }

  /** Null where the photo does not reach. @param {Place} place */
  #colour(place) {
    const [middle, back, { width, height }] = [centre(place), invert(this.warp), this.canvas];
    const offsets = RING.map(({ x, y }) => apply(back, { x: middle.x + x, y: middle.y + y }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
      .map(({ x, y }) => 4 * (Math.floor(y) * width + Math.floor(x)));
    return offsets.length < RING.length / 2
      ? null
      : tone([0, 1, 2].map((channel) => median(offsets.map((offset) => this.#pixels[offset + channel]))));
  }
}

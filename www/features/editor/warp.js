// Flat maps of the plane, as 3 × 3 matrices: enough to undo the slant of a hand-held photo.

/** @import { Point } from "../../table/hex.js" */
/** @typedef {number[]} Warp Row by row. */

const THREE = [0, 1, 2];

/** `second` after `first`. @param {Warp} second @param {Warp} first @returns {Warp} */
export const compose = (second, first) =>
  THREE.flatMap((row) =>
    THREE.map((column) => THREE.reduce((sum, k) => sum + second[row * 3 + k] * first[k * 3 + column], 0)),
  );

/** @param {Warp} warp @returns {Warp} */
export function invert([a, b, c, d, e, f, g, h, i]) {
  const adjugate = [
    e * i - f * h,
    c * h - b * i,
    b * f - c * e,
    f * g - d * i,
    a * i - c * g,
    c * d - a * f,
    d * h - e * g,
    b * g - a * h,
    a * e - b * d,
  ];
  const determinant = a * adjugate[0] + b * adjugate[3] + c * adjugate[6];
  return adjugate.map((value) => value / determinant);
}

/** @param {Warp} warp @param {Point} point */
const lift = (warp, { x, y }) => THREE.map((row) => warp[row * 3] * x + warp[row * 3 + 1] * y + warp[row * 3 + 2]);

/** @param {Warp} warp @param {Point} point @returns {Point} */
export function apply(warp, point) {
  const [x, y, depth] = lift(warp, point);
  return { x: x / depth, y: y / depth };
}

/** Scales and turns about the origin, then moves. @param {number} scale @param {number} degrees @param {Point} by @returns {Warp} */
export function similar(scale, degrees, by) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => scale * part((degrees * Math.PI) / 180));
  return [cos, -sin, by.x, sin, cos, by.y, 0, 0, 1];
}

/** The warp that takes a standard figure to one, two, three or four points. @param {Point[]} points @returns {Warp} */
function frame([a, b = { x: a.x + 1, y: a.y }, c = { x: a.x + a.y - b.y, y: a.y + b.x - a.x }, d]) {
  const triangle = [a.x, b.x, c.x, a.y, b.y, c.y, 1, 1, 1];
  const weights = d ? lift(invert(triangle), d) : [1, 1, 1];
  return triangle.map((value, index) => value * weights[index % 3]);
}

/** One pair of points moves; two also scale and turn; three also shear; four also tilt. @param {Point[]} from @param {Point[]} to */
export const carrying = (from, to) => compose(frame(to), invert(frame(from)));

/** The area that a picture covers once warped; 0 or less if it would be mirrored or torn. @param {Warp} warp @param {number} width @param {number} height */
export function areaCovered(warp, width, height) {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  if (!corners.every((corner) => lift(warp, corner)[2] > 0)) return 0;
  const [a, b, c, d] = corners.map((corner) => apply(warp, corner));
  return ((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2 || 0;
}

/** @param {Warp} warp */
export const cssOf = ([a, b, c, d, e, f, g, h, i]) =>
  `matrix3d(${[a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i].join()})`;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

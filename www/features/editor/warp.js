// Flat maps of the plane, with perspective: enough to undo the slant of a hand-held photo.

/** @import { Point } from "../../table/hex.js" */

/** @param {DOMMatrix} warp @param {Point} point @returns {Point} */
export function apply(warp, point) {
  const { x, y, w } = warp.transformPoint(point);
  return { x: x / w, y: y / w };
}

/** The warp that takes a standard figure to one, two, three or four points. @param {Point[]} points */
function frame([a, b = { x: a.x + 1, y: a.y }, c = { x: a.x + a.y - b.y, y: a.y + b.x - a.x }, d]) {
  const triangle = new DOMMatrix([a.x, a.y, 0, 1, b.x, b.y, 0, 1, 0, 0, 1, 0, c.x, c.y, 0, 1]);
  if (!d) return triangle;
  const { x, y, w } = triangle.inverse().transformPoint(d);
  return triangle.multiply({ m11: x, m22: y, m44: w });
}

/** One pair of points moves; two also scale and turn; three also shear; four also tilt. @param {Point[]} from @param {Point[]} to */
export const carrying = (from, to) => frame(to).multiply(frame(from).inverse());

/** The area that a picture covers once warped; 0 or less if it would be mirrored or torn. @param {DOMMatrix} warp @param {{ width: number, height: number }} size */
export function areaCovered(warp, { width, height }) {
  const corners = [new DOMPoint(0, 0), new DOMPoint(width, 0), new DOMPoint(width, height), new DOMPoint(0, height)];
  if (!corners.every((corner) => warp.transformPoint(corner).w > 0)) return 0;
  const [a, b, c, d] = corners.map((corner) => apply(warp, corner));
  return ((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
}

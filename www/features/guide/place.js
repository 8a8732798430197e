// Where a lesson's bubble goes: beside its subject, inside the table, and over as little as possible.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {"above" | "below" | "left" | "right"} Side */

/** Room for the tail between the bubble and its subject, and the margin at the table's edge, in pixels. */
const [TAIL, EDGE] = [16, 4];
/** The tail keeps this far from the bubble's round corners. */
const CORNER = 22;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The area that two boxes share. @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The smallest box around some boxes. @param {Box[]} boxes @returns {Box} */
export function around(boxes) {
  const [x, y] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const right = Math.max(...boxes.map(({ x, width }) => x + width));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The bubble's box, the side of the subject that it is on, where its tail starts along the edge that faces the
 * subject, and how long that tail is.
 * @param {{ width: number, height: number }} table @param {{ width: number, height: number }} bubble @param {Box} subject
 * @param {Box[]} others What had better stay in view too.
 */
export function place(table, { width, height }, subject, others) {
  const middle = { x: subject.x + subject.width / 2, y: subject.y + subject.height / 2 };
  const spots = /** @type {Side[]} */ (["above", "below", "right", "left"]).flatMap((side) =>
    [0, 30, 60, 100].flatMap((further) =>
      [0.5, 0.15, 0.85].map((part) => {
        const gap = TAIL + further;
        const [x, y] = {
          above: [middle.x - width * part, subject.y - gap - height],
          below: [middle.x - width * part, subject.y + subject.height + gap],
          left: [subject.x - gap - width, middle.y - height * part],
          right: [subject.x + subject.width + gap, middle.y - height * part],
        }[side];
        const box = {
          x: clamp(x, EDGE, table.width - width - EDGE),
          y: clamp(y, EDGE, table.height - height - EDGE),
          width,
          height,
        };
        const upright = side === "above" || side === "below";
        const pushed = Math.abs(upright ? box.y - y : box.x - x);
        const hidden = others.reduce((sum, other) => sum + overlap(box, other), 0);
        return {
          box,
          side,
          tail: upright
            ? clamp(middle.x - box.x, CORNER, width - CORNER)
            : clamp(middle.y - box.y, CORNER, height - CORNER),
          // A long tail would spear what the bubble has kept clear of, and the ring shows the subject anyway.
          reach: clamp(gap - pushed - 4, 0, TAIL * 1.5),
          cost: overlap(box, subject) * 1000 + hidden + (pushed + further) * 12 + Math.abs(part - 0.5) * 200,
        };
      }),
    ),
  );
  return spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best));
}

// Where the two plates stand, and where each item lies on them. Lengths are CSS, in the units of
// the plates' container, so nothing is measured.

import { ITEMS } from "./scene.js";

/** @import { Item, View } from "../../pkg/marabunta.js" */

/** The share of the room that a taken plate has, in per cent, by how many items it holds. */
const SHARES = [0, 30, 37, 45, 55, 63, 70];
/** With ample room, the shares of a plate's rim and of each item. */
const AMPLE = { rim: 6, item: 76 / 7 };

/**
 * @param {Pick<View, "phase" | "items" | "toMove">} view @param {Set<Item>} second The items on the second plate.
 * @param {"ample" | "deep" | "flat" | "alone"} room Whether all the items fit in one row at their full size, or else
 *   whether a plate has room for two rows, for one, or for only the mover's items.
 * @param {import("../../pkg/marabunta.js").Player} left Whose sheet is on the left.
 */
export function seats({ phase, items, toMove }, second, room, left) {
  const members = [false, true].map((isSecond) => ITEMS.filter((name) => second.has(name) === isSecond));
  const holders = members.map(([first]) => items.find(({ name }) => name === first)?.holder ?? null);
  const plates = holders.map((holder, index) => {
    const acting = holder === toMove;
    const count = members[index].length;
    const small = !holder ? 50 : room === "alone" ? (acting ? 100 : 0) : SHARES[count];
    const width = room === "ample" ? 2 * AMPLE.rim + count * AMPLE.item : small;
    // A plate that is taken goes to its owner's side of the table.
    const onRight = holder ? holder !== left : index === 1;
    return { holder, members: members[index], width, left: onRight ? 100 - width : 0 };
  });
  const packed = phase === "choose" || phase === "resolve";
  const places = ITEMS.map((name, index) => {
    const { members, left, width } = plates[Number(second.has(name))];
    const shown = width > 0 && phase !== "over";
    if (room === "ample") {
      // Only the items between the one that is tapped and its new place have to move.
      const x = (left + AMPLE.rim + (members.indexOf(name) + 0.5) * AMPLE.item).toFixed(2);
      const transform = `translate(calc(${x}cqw - 50%), calc(50cqh - ${phase === "resolve" ? 50 : 72}%))`;
      return {
        size: `min(4.4em, ${AMPLE.item}cqw, (100cqh - var(--rim) * 1.5) / 1.55)`,
        vacant: null,
        transform,
        shown,
      };
    }
    // While small items are being split, each has a seat of its own on each plate, so nothing slides under a finger.
    const [seat, count] = packed ? [members.indexOf(name), members.length] : [index, ITEMS.length];
    const rowsFor = (/** @type {number} */ count) => (room === "deep" && count > 4 && phase !== "resolve" ? 2 : 1);
    const rows = rowsFor(count);
    const columns = Math.ceil(count / rows);
    const row = Math.floor(seat / columns);
    const across = (seat % columns) - ((row ? count - columns : columns) - 1) / 2;
    const fitting = (/** @type {number} */ count) =>
      `(${width}cqw - var(--rim) * 2) / ${Math.ceil(count / rowsFor(count))}, (100cqh - var(--rim) * 1.5) / ${rowsFor(count)}`;
    // Items that are being weighed against each other are all one size.
    const counts = phase === "choose" ? [count, ITEMS.length - count] : [count];
    const size = `min(4.4em, ${counts.map(fitting)})`;
    const x = `calc(${left + width / 2}cqw + ${across * 100 - 50}%)`;
    const y = `calc(50cqh + ${(row - rows / 2) * 100}%)`;
    const vacant = packed ? null : `translate(calc(${x} + ${left ? -50 : 50}cqw), ${y})`;
    return { size, vacant, transform: `translate(${x}, ${y})`, shown };
  });
  return { plates, places };
}

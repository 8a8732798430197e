// Where the two plates stand, and where each item lies on them, in per cent of the width that they share.

import { ITEMS } from "./scene.js";

/** @import { Item, Player, View } from "../../pkg/marabunta.js" */

/** The room of a plate's rim. The seven items share the rest, and plates.css gives them that size. */
const RIM = 3;
const SEAT = (100 - 4 * RIM) / ITEMS.length;

/**
 * The items lie in one row, so only those between a tapped one and its new place have to move.
 * @param {Pick<View, "items">} view @param {Set<Item>} second The items on the second plate.
 * @param {Player} first Whose sheet comes first.
 */
export function seats({ items }, second, first) {
  const plates = [false, true].map((isSecond) => {
    const members = ITEMS.filter((name) => second.has(name) === isSecond);
    const holder = items.find(({ name }) => name === members[0])?.holder ?? null;
    const width = 2 * RIM + members.length * SEAT;
    // A plate that is taken goes to its owner's side of the table.
    const onRight = holder ? holder !== first : isSecond;
    return { holder, members, width, left: onRight ? 100 - width : 0 };
  });
  const places = ITEMS.map((name) => {
    const { members, left } = plates[Number(second.has(name))];
    return (left + RIM + (members.indexOf(name) + 0.5) * SEAT).toFixed(2);
  });
  return { plates, places };
}

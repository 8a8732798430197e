// A region's leaf: its ten spots, both sums, and who would score how much.

import { INK, at, box, colour, disc, figure, flat, inked, line, symbol, tint, token } from "./art.js";

/** @import { Player, Region, View } from "../../pkg/marabunta.js" */

export const LEAF = { width: 150, height: 64, viewBox: "0 0 150 64" };
const SPOTS = 10;
const BLADE = "M9 32C12 10 38 1.5 70 1.5 106 1.5 132 15 148 32 132 49 106 62.5 70 62.5 38 62.5 12 54 9 32Z";

/** @param {Player} player @param {number} size @param {number} x @param {number} y */
const filled = (player, size, x, y) =>
  `<path d="${token(player, size, x, y)}" fill="${colour(player)}" stroke="#fff" stroke-width="1.2"/>`;

/** @param {Region} region @param {Pick<View, "leaves" | "regions">} view */
export function leafArt(region, view) {
  const { red, blue } = view.leaves[region];
  const { sums, leader, worth } = view.regions[region];
  // Red colours from the left and blue from the right, so the white spots left lie between them.
  const spots = Array.from({ length: SPOTS }, (_, index) => {
    const [x, y] = [45 + (index >> 1) * 13.5, 37 + (index & 1) * 13.5];
    if (index >= red && index < SPOTS - blue) return inked(disc(5, x, y), "#fff", 1);
    return filled(index < red ? "red" : "blue", 5.8, x, y);
  });
  return (
    line("M1.5 37Q5 32 12 32", INK, 3) +
    `<path class="blade" d="${BLADE}" fill="${tint(region)}" stroke="${INK}" stroke-width="2"/>` +
    flat("M10 32H147C131 49 106 61.5 70 61.5 38 61.5 13 54 10 32Z", "#0000000f") +
    line("M10 32H146M30 32 42 12M102 32 116 18M102 32 116 46M30 32 38 50", "#0002", 1.2) +
    at(25, 32, 0.85, symbol(region)) +
    flat(box(33, 9, 10, 72, 17.5), "#fffdf7") +
    flat(token("red", 3, 46, 17.5), colour("red")) +
    flat(token("blue", 3, 98, 17.5), colour("blue")) +
    figure(60, 17.5, sums.red > 9 ? 14 : 17, sums.red, colour("red")) +
    flat(disc(1.2, 72, 14.5) + disc(1.2, 72, 20.5), INK) +
    figure(84, 17.5, sums.blue > 9 ? 14 : 17, sums.blue, colour("blue")) +
    spots.join("") +
    (leader ? filled(leader, 13, 121, 32) + figure(121, 32, 15, `+${worth}`, "#fff") : "")
  );
}

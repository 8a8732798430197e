// A region's leaf: its ten spots, and a label with both sums and what the leader would score.

import {
  GOLD,
  INK,
  PAPER,
  PLAYERS,
  REGIONS,
  apart,
  at,
  box,
  flat,
  hexagon,
  inked,
  line,
  oval,
  times,
  token,
} from "../art/brushes.js";
import { blade, bladeEdge, motif } from "../art/plants.js";
import { numeral } from "../art/writing.js";

/** @import { Player, Region, View } from "../../pkg/marabunta.js" */

/**
 * A leaf stands beside the map, or lies above or below it, with its label under it or, if flat, beside it.
 * `stem` is where its stem ends, from its middle and in shares of its size.
 */
export const POSES = {
  upright: { left: -50, top: -138, width: 100, height: 174, stem: { x: 0, y: 0.4 } },
  lying: { left: -70, top: -37, width: 140, height: 106, stem: { x: 0, y: 0.1 } },
  flat: { left: -70, top: -36, width: 280, height: 72, stem: { x: -0.25, y: 0 } },
};
/** @typedef {keyof typeof POSES} Pose */

/** @param {Pose} pose */
export function leafBox(pose) {
  const { left, top, width, height } = POSES[pose];
  return `${left} ${top} ${width} ${height}`;
}
export const LABEL_BOX = "-47 -17 94 34";

/** One side's spots, from the stalk to the tip. */
const SPOTS = [
  [11.5, 16],
  [18, 36],
  [19, 56],
  [16.5, 75],
  [11.5, 94],
];
/** The edge of a leaf that can be tapped, is hinted at, or is marked in pencil. */
const EDGES = { lit: GOLD, suggested: "var(--hint)", pencilled: "#777" };

/** @param {Pose} pose @param {string} markup */
const posed = (pose, markup, drop = 0) =>
  pose === "upright" ? at(0, drop, 0.98, markup) : at(-59, drop, "0.8 0.93", markup, 90);

/** @param {Pose} pose @param {number} across @param {number} up @param {number} scale @param {string} markup */
const placed = (pose, across, up, scale, markup) =>
  pose === "upright" ? at(across, -up, scale, markup) : at(up * 0.93 - 59, across * 0.76, scale, markup);

/** What lies under a leaf: its shadow, and perhaps an edge. @param {Pose} pose @param {keyof typeof EDGES | false} [edge] */
export const edgeArt = (pose, edge) =>
  posed(pose, bladeEdge("#0b1d1048", 6), 3) +
  (edge ? posed(pose, bladeEdge("#fff", 17) + bladeEdge(EDGES[edge], 11)) : "");

/** @param {Region} region @param {Pose} pose */
export const bladeArt = (region, pose) =>
  posed(pose, blade(REGIONS[region])) + placed(pose, 0, 114, 0.78, motif(region));

/**
 * Red's spots climb one side and blue's the other, so the white ones left lie between them.
 * @param {Region} region @param {Record<Player, number>} spots @param {Pose} pose @param {Player} [recent] Whose newest spot is ringed.
 */
export function spotsArt(region, { red, blue }, pose, recent) {
  /** @param {number} index @param {string} markup */
  const spot = (index, markup) => {
    const [across, up] = SPOTS[index < 5 ? index : 9 - index];
    return placed(pose, index < 5 ? -across : across, up, 1, markup);
  };
  /** @param {Player} player */
  const coloured = (player) => inked(token(player, 7.4), PLAYERS[player].pen, 1.3, "#fff");
  const white = inked(oval(0, 0, 6.8), "#fff", 1.3, REGIONS[region][3]);
  const newest = recent === "red" ? red - 1 : 10 - blue;
  return (
    (recent && { red, blue }[recent] ? spot(newest, inked(token(recent, 10.4), GOLD, 1.2)) : "") +
    apart(
      times(10, (index) => spot(index, index < red ? coloured("red") : 9 - index < blue ? coloured("blue") : white)),
    )
  );
}

/** @param {Region} region @param {Pick<View["regions"][Region], "sums" | "leader" | "worth">} state */
export function labelArt(region, { sums, leader, worth }) {
  const card = box(-44, -13.5, 76, 27, 11);
  /** @param {Player} player @param {number} x */
  const sum = (player, x) =>
    at(
      x,
      0,
      1,
      flat(token(player, 11), PLAYERS[player].wash) +
        at(0, 0, sums[player] > 9 ? 0.56 : 0.68, numeral(sums[player], PLAYERS[player].pen)),
    );
  const score = leader
    ? inked(token(leader, 15.5), PLAYERS[leader].pen, 2, "#fff") + at(-1, 0, 0.66, numeral(`+${worth}`, "#fff"))
    : inked(hexagon(14), PAPER) + line("M-5-3H5M-5 3H5", INK, 2.6);
  return (
    line(card, REGIONS[region][3], 6.4) +
    inked(card, "#fff", 3.4, REGIONS[region][1]) +
    sum("red", -30) +
    flat(oval(-15.5, -3.5, 1.3) + oval(-15.5, 3.5, 1.3), INK) +
    sum("blue", -1.5) +
    at(29, 0, 1, score)
  );
}

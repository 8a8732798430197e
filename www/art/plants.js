// What grows in the garden: each region's motif and terrain, leaves and flowers.

import { GOLD, REGIONS, at, both, faded, flat, inked, line, mirror, oval, ring, times } from "./brushes.js";

/** @import { Region } from "../../pkg/marabunta.js" */

/** Each region's motif, from a light and a dark colour: drop, clover, toadstool, blossom, pebbles, wheat. @type {Record<Region, (a: string, b: string) => string>} */
const MOTIFS = {
  blue: (a, b) =>
    line("M-9 4C-19 8-10 13 0 13S19 8 9 4", b, 1.6) +
    inked("M0-14C3-8 7-4 7 1A7 7 0 0 1-7 1C-7-4-3-8 0-14Z", a, 1.6, b),
  green: (a, b) =>
    line("M0 0Q0 9 5 14", b, 1.8) + at(0, -1, 1, ring(3, inked("M0 0C-11-6-6-16 0-11 6-16 11-6 0 0Z", a, 1.5, b))),
  orange: (a, b) =>
    inked("M-3.5 0-5 11Q0 14 5 11L3.5 0Z", a, 1.5, b) +
    inked("M-13 1C-13-16 13-16 13 1Q0 5-13 1Z", b, 1.5, b) +
    flat(oval(-6, -2.5, 2.2) + oval(1, -7, 2.2) + oval(7, -1.5, 1.8), a),
  pink: (a, b) => ring(5, inked("M0 0C-9-6-6-13.5 0-13.5S9-6 0 0Z", a, 1.4, b)) + flat(oval(0, 0, 3.2), b),
  slate: (a, b) =>
    inked("M-13 8C-14 0 13 0 13 7 13 14-12 14-13 8Z", a, 1.6, b) +
    inked("M-9-1C-9-8 9-7 9-1 9 5-9 4-9-1Z", a, 1.6, b) +
    inked(oval(0.5, -9, 5.2, 3.7), a, 1.6, b),
  yellow: (a, b) =>
    at(
      0,
      0,
      1,
      line("M0-6V15", b, 1.7) +
        inked("M0-5Q-5-10 0-16 5-10 0-5Z", a, 1.3, b) +
        times(3, (i) => at(0, i * 6 - 3, 1, both(inked("M0 0Q0-6.5 7.5-7 7.5-.5 0 0Z", a, 1.3, b)))),
      20,
    ),
};
/** The motif at full strength, for dice and leaves. @param {Region} region */
export const motif = (region) => MOTIFS[region]("#fff", REGIONS[region][3]);

/** What is strewn around the motif: ripples, grass, twigs, petals, grit, straw. */
const LITTER = {
  blue: "M-5 0q2.5-2.5 5 0t5 0",
  green: "M-1.5 2-4-2M0 2V-4M1.5 2 4-2",
  orange: "M-4 1 4-1M0 0 2-3.5",
  pink: "M-3 1q0-3 3-3 0 3-3 3M3 2h.1",
  slate: "M-3 1h1.5M2-1h.1M3 2.5h.1",
  yellow: "M-3 2-1-3M1 3 3-2",
};

/**
 * What grows on one cell. A `bare` one leaves room for an icon.
 * @param {Region} region @param {number} seed From 0 to 1; it stays with the cell. @param {boolean} [bare]
 */
export function terrain(region, seed, bare) {
  const [light, , shade, dark] = REGIONS[region];
  const strewn = (/** @type {number} */ i) => {
    const angle = seed * 40 + i * 2.1;
    return at(14 * Math.cos(angle), 15 * Math.sin(angle), 0.85, line(LITTER[region], i ? shade : light, 1.5));
  };
  return times(3, strewn) + (bare ? "" : faded(0.5, at(0, 0, 0.7, MOTIFS[region](light, dark), seed * 36 - 18)));
}

const HALF =
  "M0 0C8 1 27-3 35-21Q30-26 23-25C35-28 44-38 46-52Q38-56 29-52C39-59 44-71 43-84Q34-85 26-79C33-88 35-99 32-111Q23-110 17-103C19-118 9-129 0-138";
const VEINS = "M0-3Q17-8 29-19M0-21Q23-30 40-48M0-42Q23-55 38-79M0-66Q18-82 28-105";

/** A lobed leaf, 92 × 138, growing up from the origin. @param {string[]} tones */
export const blade = ([light, ground, shade, dark], w = 2) =>
  line("M0 13V-2", dark, 4 + w * 1.5) +
  flat(HALF, shade) +
  mirror(flat(HALF, ground)) +
  both(line(VEINS, light, 1.5) + line(HALF, dark, w)) +
  flat("M-2 14 0-130 2 14Z", light);

/** The edge of a `blade`. @param {string} pen @param {number} width */
export const bladeEdge = (pen, width) => both(line(HALF, pen, width));

/** A small leaf, for a stem. @param {Region} region */
export const sprig = (region) =>
  inked("M0 0C-7-5-5-13 0-17 5-13 7-5 0 0Z", REGIONS[region][1], 1.3, REGIONS[region][3]) +
  line("M0-1V-11", REGIONS[region][0], 1);

export const daisy =
  ring(10, flat(oval(0, -11, 3.6, 8), "#fffdf4")) + flat(oval(0, 0, 5.6), "#f0a921") + flat(oval(-1, -1, 4), GOLD);
/** @param {string} fill */
export const tuft = (fill) => flat("M-6 0Q-7-8-12-13-4-10-2-3-3-12 1-19 3-10 2-3 5-10 12-12 7-7 6 0Z", fill);
/** @param {string} fill @param {string} edge */
export const clover = (fill, edge) => MOTIFS.green(fill, edge);

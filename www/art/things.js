// Things on the map and the sheet. `w` is an outline's width, to be thinned when drawn large.

import { INK, at, both, box, flat, hexagon, inked, line, oval, times } from "./brushes.js";

/** A heap of sand with a way in. More `grains` suit a larger one. */
export function mound(w = 1.6, grains = 9) {
  const heap = "M-19 11C-13 7-11-3-6-8.5Q0-14 6-8.5C11-3 13 7 19 11 10 15.5-10 15.5-19 11Z";
  const grain = (/** @type {number} */ i) => {
    const depth = Math.sqrt((i + 0.7) / grains);
    const x = (((i * 0.618) % 1) * 2 - 1) * (5 + 9 * depth ** 2);
    return flat(oval(+x.toFixed(1), +(depth * 15 - 3.5).toFixed(1), 0.15 + w * 0.42), i % 3 ? "#96622a" : "#fff0cb");
  };
  return (
    flat(heap, "#e9bc74") +
    flat("M6-8.5C11-3 13 7 19 11Q12 14.5 2 14.4 10 5 3-10.5", "#c9924a") +
    times(grains, grain) +
    line(heap, INK, w) +
    flat(oval(0, -5.6, 5, 3.2), "#fadfa8") +
    flat(oval(0, -6, 3.7, 2.2), INK)
  );
}
/** The box's white double hex, with a mound in it and an ant on the mound. */
export const anthill =
  inked(hexagon(20), "#fff") +
  line(hexagon(17.2), INK, 0.9) +
  at(0, -2, 0.78, mound(1.5, 0)) +
  at(
    0,
    3,
    1.12,
    flat(oval(-3.8, 0, 2.5, 1.8) + oval(0, 0, 1.3) + oval(2.8, 0, 1.6), INK) +
      line("M-2-3 2 3M2-3-2 3M0-3V3M6-1.8 3.5 0 6 1.8", INK, 0.6),
    -22,
  );

export function cupcake(w = 1.5) {
  const cream = (/** @type {string} */ d, /** @type {string} */ shade) =>
    flat(d, "#fffaf2") + flat(shade, "#f9c9d4") + line(d, INK, w);
  const cup = "M-13 3-9.5 16.5Q0 19 9.5 16.5L13 3Z";
  return (
    flat(cup, "#f0b04c") +
    flat("M-8 3-6 17.3-2 17.7-2.7 3M2.7 3 2 17.7 6 17.3 8 3", "#ffd982") +
    flat("M-13 3H13L11.8 8Q0 10.5-11.8 8", "#8a4a14", 0.35) +
    line(cup, INK, w) +
    cream(
      "M-11-4.5C-17-3.5-17 4.5-11.5 4.5Q-9 7.5-5 5.3 0 8.5 4.5 5.3 9 7.5 11.5 4.5C17 4.5 17-3.5 11-4.5Z",
      "M-15 2Q4 5 13-3.5C17-1 16 4.5 11.5 4.5Q9 7.5 4.5 5.3 0 8.5-5 5.3-9 7.5-11.5 4.5Z",
    ) +
    cream(
      "M-7-10C-13.5-9-13.5-2.5-8-1.8Q2-.5 10-3.5C13.5-6 11-10 7-10Z",
      "M-10-2.5Q4-3 9-9.5C12-8 13-5 10-3.5Q0 0-10-2.5",
    ) +
    cream("M-2-14C-9-13.5-9.5-8-5-7.3Q2-6.5 6.5-9C9-11.5 5-14-2-14Z", "M-6-7.6Q2-8.5 5-13 9-11 6.5-9 1-6-6-7.6") +
    line("M-12 .3l1.4.9M3 2.6l1.6-.5M-8.5-5.5l1.3.8M4.5-5.6l1.1-.9", "#e8482f", w * 0.5 + 0.4) +
    line("M-7.5 2.6l1.5-.5M11 1l1-1.1M-2-4l1.6-.3M-5.5-10.5l1 .7", "#3f7be6", w * 0.5 + 0.4) +
    line("M-2.5 1.5l1.3.9M7 0l1.4.3", "#f0a921", w * 0.5 + 0.4) +
    line("M.5-18Q1.5-21 4.5-21.5", INK, w * 0.8) +
    inked(oval(0, -15.3, 3.6), "#dc2a3a", w) +
    flat(oval(-1.2, -16.4, 1.1, 0.9), "#fff", 0.8)
  );
}

/** A green crate of apples. It has no brace, which would look like a cross. */
export const crate =
  inked(oval(-8, -8, 5.6) + oval(8, -8, 5.6), "#f2b52c", 1.4) +
  inked(oval(0, -10, 6), "#ffd75a", 1.4) +
  line("M-3-12q1-1.5 2.5-1.5", "#fff", 1.3) +
  inked(box(-14, -6, 28, 21, 1), "#1f4718") +
  inked(box(-15, -6.5, 30, 9, 1.2) + box(-15, 6, 30, 9, 1.2), "#86cb55", 1.4) +
  both(inked(box(10, -7.5, 5.5, 23.5, 1.2), "#4f9e3a", 1.4) + flat(oval(12.7, -2, 0.9) + oval(12.7, 10.5, 0.9), INK)) +
  line("M-6-2H3M-2 10.5H6", "#4f9e3a", 1);

/** A carved ant with leaves for wings. */
export const totem =
  both(
    line("M3-11 5.5-17 10-18", INK, 1.8) +
      inked("M6 9C8 0 14-1 19-1 19 7 14 11 6 9Z", "#8fd04f", 1.4) +
      line("M7 8 14 3.5", INK, 1),
  ) +
  inked(box(-6.5, 0, 13, 18, 2), "#c47d33") +
  line("M-6 11-3 8 0 11 3 8 6 11M-6 14.5H6", INK, 1.2) +
  inked(box(-9.5, -12.5, 19, 15.5, 5), "#efb862") +
  both(inked(oval(4, -6, 3), "#fff", 1.1) + flat(oval(4, -6, 1.4), INK)) +
  line("M-2.5-.5H2.5", INK, 1.4);

/** Fills a hole in the map. */
export const stump =
  inked(hexagon(20), "#7a4d24", 3, "#7a4d24") +
  inked(oval(0, -1, 16, 15.5), "#e3bc82", 1.5, "#53320f") +
  line(oval(0.5, -1, 11, 10.5) + oval(1, -1, 6.5, 6) + oval(1, -1, 2) + "M5 4 11 10", "#b1834a", 1.3);

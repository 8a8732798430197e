// The pictures of the ways to play, each in a box of 70 × 50.

import { head } from "./ants.js";
import { GOLD, INK, at, box, flat, inked, line, oval } from "./brushes.js";
import { die, tile } from "./pieces.js";

export const LEARNER =
  at(-7, 8, 0.6, head("red", "glad")) +
  at(19, -8, 1, inked(oval(0, 0, 11), "#fff") + line("M-3.5-3C-3.5-8 4-8 4-3 4 0 0 0 0 2.5M0 6.3v.1", INK, 1.8));

export const PUZZLE = at(-14, -2, 0.62, die("pink", "2"), -10) + at(14, 2, 0.62, tile(null), 8);

export const TROPHY =
  line("M-12-14H-20Q-20-2-9-1M12-14H20Q20-2 9-1", INK, 2.4) +
  inked("M-13-20H13V-8Q13 4 3 6V13H-3V6Q-13 4-13-8Z", GOLD, 2) +
  inked(box(-11, 13, 22, 7, 2), "#b9793a", 2);

export const BOTH = at(-15, 8, 0.56, head("red")) + at(15, 8, "-0.56 0.56", head("blue"));

export const COMPUTER = at(
  0,
  7,
  0.66,
  line("M-8-17-14-34H-24M8-17 14-34H24", INK, 3) +
    inked(oval(-26, -34, 4) + oval(26, -34, 4), GOLD, 2) +
    inked(box(-25, -21, 50, 42, 11), "#b9c4d6", 2.4) +
    inked(box(-18, -13, 36, 17, 8), "#12245e", 2) +
    flat(oval(-8, -4.5, 4) + oval(8, -4.5, 4), "#8fe8ff") +
    line("M-9 10v4M-3 10v4M3 10v4M9 10v4", INK, 2.2),
);

/** @param {import("../../pkg/marabunta.js").Player} player */
const phone = (player) =>
  inked(box(-13, -20, 26, 40, 5), INK) + flat(box(-11, -16, 22, 31, 2), "#fff") + at(0, 4, 0.36, head(player));

export const FRIENDS = at(-17, 1, 1, phone("red"), -9) + at(17, 1, 1, phone("blue"), 9);

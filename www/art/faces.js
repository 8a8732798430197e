// The computer's ten levels, as ten members of a colony: one head, and what each wears.

import { crown, head } from "./ants.js";
import { GOLD, INK, PAPER, PLAYERS, at, box, flat, inked, line, oval } from "./brushes.js";

/** @import { Player } from "../../pkg/marabunta.js" */

const [STEEL, WOOD, LEAF, PINK] = ["#c3ccd6", "#b9793a", "#6fb845", "#f9b4c6"];
/** @param {string} d @param {string} fill */
const worn = (d, fill) => inked(d, fill, 2.4);
const shine = (/** @type {string} */ d) => line(d, "#fff9", 2.6);

const eggshell =
  worn("M-24-9C-26-45 24-45 23-15L16-21 9-15 1-21-7-13-15-19Z", PAPER) +
  flat(oval(-9, -28, 3, 2) + oval(7, -30, 2, 1.5), "#e3cfa4");
const icing =
  worn("M-19-23C-29-20-25-9-18-13Q-13-9-8-17 0-14 6-19 14-15 19-19C26-21 20-29 14-28 14-38-16-38-14-28Z", PINK) +
  line("M-13-22l3 1M0-27l3-1M10-23l3 1", PAPER, 2.4) +
  worn(oval(0, -38, 5.5), "#dc2a3a");
const leafHat =
  worn("M-32-11C-25-41 13-45 33-22 10-17-12-21-32-11Z", LEAF) +
  line("M-37-9Q-8-35 26-23M-11-24-8-32M4-27 9-33", INK, 1.8);
const hardHat =
  worn("M-22-17C-22-45 22-45 22-19Z", GOLD) +
  worn(box(-27, -21, 58, 7, 3.5), GOLD) +
  shine("M-15-25Q-13-31-8-33") +
  worn(oval(9, -29, 6.5), "#fff");
const scoutHat =
  worn("M-16-20-10-40Q0-35 10-40L16-20Z", "#d9b676") +
  flat("M-14-27H14L15-22H-15Z", "#3d7a35") +
  worn(oval(0, -19, 33, 4.5), "#d9b676");
const neckerchief = worn("M-19 16Q0 28 17 18L3 33Z", LEAF);
const acorn =
  line("M0-35Q0-42 6-44", INK, 5) +
  worn("M-26-14C-28-44 28-44 26-17Q0-22-26-14Z", WOOD) +
  line("M-16-29-8-20M-7-34 5-21M4-34 16-21M-18-19-5-34M-6-21 7-34M7-21 16-30", "#6b3f16", 1.5);
const helmet =
  worn("M-2-34C-4-50-26-48-31-30-22-37-15-35-11-29Z", GOLD) +
  worn("M-26 10C-34-44 27-46 25-15H-9L-13 10Z", STEEL) +
  shine("M-17-19Q-13-28-4-30") +
  flat(oval(-19, 3, 1.8) + oval(2, -20, 1.8) + oval(16, -20, 1.8), INK);
const spectacles = line(oval(0, -4, 9.5) + "M19-13a9 9 0 1 1-6 15M-9-6-22-9", GOLD, 3);
const mortarboard =
  worn("M-16-29V-17Q0-22 16-18V-29Z", "#4a3d66") +
  worn("M-31-30 0-42 31-31 0-22Z", "#5d4d82") +
  line("M0-32-25-27V-13", GOLD, 2.4) +
  flat(oval(-25, -11, 3, 4.5), GOLD);
const bicorne =
  worn("M-36-13C-22-18-20-42 0-42S22-20 36-16Q0-24-36-13Z", "#3a3340") +
  line("M-25-19C-17-26-15-37 0-37S17-26 25-21", GOLD, 2.2) +
  inked(oval(0, -28, 4), PAPER);
const moustache = inked("M10 7C2 2-2 13-9 7-7 18 6 17 10 11 14 17 25 16 27 6 21 12 17 2 10 7Z", PAPER, 1.8);
const ermine =
  worn("M-27 14Q0 28 25 13C33 36-35 36-27 14Z", "#fff") + line("M-17 22v3M-5 25v3M7 25v3M18 21v3", INK, 2.4);

/** What each level wears, from the first, and whether its feelers show. @type {[string, boolean][]} */
const OUTFITS = [
  [eggshell, false],
  [icing, true],
  [leafHat, true],
  [hardHat, false],
  [neckerchief + scoutHat, false],
  [acorn, true],
  [helmet, false],
  [spectacles + mortarboard, false],
  [moustache + bicorne, false],
  [ermine + at(0, -28, 1.25, crown), true],
];

/** A level's face, in a 40 × 40 box around the origin. @param {number} level From 1 to 10. @param {Player} [player] @param {import("./ants.js").Mood} [mood] */
export function face(level, player = "blue", mood = level <= 2 ? "glad" : "keen") {
  const [outfit, feelers] = OUTFITS[level - 1];
  const wide =
    line("M-14-15-27-30-35-30M14-15 26-32 34-34", PLAYERS[player].dark, 2.8) +
    flat(oval(-35, -30, 3.6) + oval(34, -34, 3.6), PLAYERS[player].dark);
  return at(0, 3.6, 0.5, (feelers ? wide : "") + head(player, mood, "M0 0", "M0 0") + outfit);
}

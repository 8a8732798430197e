// The ants, their crown and their flags.

import { GOLD, INK, PLAYERS, at, box, faded, flat, inked, line, oval } from "./brushes.js";
import { numeral } from "./writing.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @typedef {"keen" | "glad" | "sad"} Mood */
/** @typedef {"walk" | "carry" | "cheer"} Pose */

/** A worker from above, heading right. @param {Player} player */
export function worker(player, legs = PLAYERS[player].dark, body = PLAYERS[player].body, dark = PLAYERS[player].dark) {
  const side = line("M0 0-4-6-9-9M1 0 1-6 0-10M2 0 5-6 8-9M14-2 17-6 21-5", legs, 1.4);
  return (
    side +
    at(0, 0, "1 -1", side) +
    inked(oval(1, 0, 4.5, 2.8) + oval(-11, 0, 8.5, 6) + oval(10.5, 0, 5.2), body, 1.4, dark) +
    flat(oval(-12, -2.2, 4, 1.4) + oval(11, -1.8, 2, 1), "#fff", 0.6)
  );
}

/** An ant's head, facing right: red's is round and blue's square. @param {Player} player @param {Mood} [mood] */
export function head(
  player,
  mood = "keen",
  feelers = "M-8-17-17-36-32-39M7-19 12-40 27-45",
  tips = oval(-32, -39, 3.6) + oval(27, -45, 3.6),
) {
  const { body, dark } = PLAYERS[player];
  const skull = player === "red" ? oval(0, 0, 24, 22) : box(-23, -21, 46, 42, 14);
  /** @param {number} x @param {number} w */
  const eye = (x, w) =>
    mood === "glad"
      ? line(`M${x - 5}-2q5-9 10 0`, dark, 3)
      : inked(oval(x, -4, w, 8.5), "#fff", 1.5, dark) +
        flat(oval(x + 2, -3, 3.7, 4.8), INK) +
        flat(oval(x + 3.2, -5, 1.4), "#fff");
  return (
    line(feelers, dark, 2.8) +
    flat(tips, dark) +
    flat(skull, body) +
    flat("M-23-2Q-16 20 17 15 8 23-8 21-23 16-23-2", dark, 0.25) +
    line(skull, dark, 2.4) +
    line("M-17-6Q-16-13-10-16", "#fff8", 3) +
    eye(16, 6.2) +
    eye(1, 7.2) +
    flat(oval(-9, 8, 4.5, 3), "#fff", 0.28) +
    {
      keen: line("M1 11Q9 17 17 9M-5-15.5 6-13.5M13-13.5 20-15.5", dark, 2.3),
      glad: inked("M0 5H18Q17 17 9 17T0 5Z", dark, 1.5, dark) + flat(oval(9, 14, 4.5, 2.6), "#ff9d9d"),
      sad: line("M4 14Q9 10 15 13M-6-13 5-16M13-16 21-13", dark, 2.3),
    }[mood]
  );
}

/** The far arm, the near arm and the two hands of each pose. @type {Record<Pose, [string, string, number[]]>} */
const POSES = {
  walk: ["M6-50 24-42 38-50", "M-1-48 8-33 24-32", [38, -50, 24, -32]],
  carry: ["M6-50 22-80 30-104", "M-3-50-22-72-12-104", [30, -104, -12, -104]],
  cheer: ["M6-50 40-58 56-88", "M-3-50-24-64-32-92", [56, -88, -32, -92]],
};
/** An ant from the side, facing right, its feet on y = 0. A load rests on (12, -104). @param {Player} player @param {Pose} [pose] @param {Mood} [mood] */
export function ant(player, pose = "walk", mood = "keen") {
  const { body, dark } = PLAYERS[player];
  const [far, near, [x1, y1, x2, y2]] = POSES[pose];
  const belly = "M24 0C24-15 8-21-6-20S-30-10-34 2C-26 14-14 20 0 19S24 12 24 0Z";
  const feelers =
    pose === "carry" ? ["M10-18Q30-24 40-37M16-14Q36-14 47-22", oval(40, -37, 3.4) + oval(47, -22, 3.4)] : [];
  return (
    line(`${far}M2-36 22-25 26-1h8M-4-34-12-19-8-1h7`, dark, 3.6) +
    flat(oval(x1, y1, 4.2), dark) +
    at(
      -35,
      -33,
      1,
      flat(belly, body) +
        flat("M-34 2Q-4 18 23 4 18 18 0 19T-34 2", dark, 0.28) +
        faded(0.45, line("M7-19Q-2 0 7 18M-8-19Q-16 0-8 18M-21-14Q-26 0-20 13", dark, 2)) +
        line(belly, dark, 2.4) +
        line("M-12-13Q0-17 11-12", "#fff8", 3.4),
      -14,
    ) +
    at(-1, -44, 1, inked(oval(0, 0, 11.5, 16), body, 2.4, dark), 24) +
    line("M-1-34 11-20 7 0h8M-7-33-25-15-33 0h-7", dark, 3.8) +
    at(13, -76, 1, head(player, mood, feelers[0], feelers[1])) +
    line(near, dark, 3.8) +
    flat(oval(x2, y2, 4.4), dark)
  );
}

export const crown = inked("M-14 8-18-11-8-3 0-15 8-3 18-11 14 8Z", GOLD, 2) + line("M-12 3.5H12", "#e0901c", 2.2);

/** A pennant, planted at the origin, with a score or else an ant on it. Red's is round and blue's square. @param {Player} player @param {number | string} [score] */
export const flag = (player, score) =>
  line("M0 0V-46", INK, 2.6) +
  inked(player === "red" ? "M0-45H22a12.5 12.5 0 0 1 0 25H0Z" : "M0-45H34V-20H0Z", PLAYERS[player].pen, 1.8) +
  inked(oval(0, -47, 2.8), GOLD, 1.2) +
  at(16, -32.5, 0.64, score ? numeral(score, "#fff") : worker(player, "#fff", "#fff", "#fff"));

// The title's picture: two colonies marching on one cupcake. The ground is y = 0, with the cupcake at the origin.

import { ant, flag, head, worker } from "../../art/ants.js";
import { apart, at, each, flat, line, mirror, oval, REGIONS, strewing, times } from "../../art/brushes.js";
import { die } from "../../art/pieces.js";
import { blade, daisy, tuft } from "../../art/plants.js";
import { crate, cupcake, mound, totem } from "../../art/things.js";

/** @import { Player } from "../../../pkg/marabunta.js" */

/** Wide enough for any table: a narrower one shows the middle. */
export const MEADOW_BOX = "-1100 -500 2200 540";
const TURF = "#4d9440";

/** Red's half of the picture as it is, or blue's as its mirror image. @param {Player} player @param {string} markup */
const onSide = (player, markup) => (player === "red" ? markup : mirror(markup));
/** @param {number} x @param {number} wide */
const shadow = (x, wide) => flat(oval(x, 2, wide, wide / 8), "#27602f", 0.45);

/** @param {number} x @param {number} y @param {number} size @param {number} lean */
const flower = (x, y, size, lean) =>
  line(`M${x - lean} 0Q${x - lean} ${y + 80} ${x} ${y}`, TURF, 3 * size) +
  at(x, y, `${size} ${size * 0.86}`, at(0, 0.8, 1.05, daisy.replaceAll("#fffdf4", "#c3d29a")) + daisy, lean / 2);

/** @param {Player} player */
const hill = (player) =>
  at(-456, -98, "7 8.3", mound(0.36, 50)) +
  at(-486, -175, 1.45, flag(player), -6) +
  at(-456, -146, 0.66, head(player)) +
  at(-432, -108, 0.85, worker(player), 58) +
  at(-488, -100, 0.8, worker(player), 125);

/** @param {Player} player @param {number} x @param {number} size @param {string} load */
const carrier = (player, x, size, load) =>
  shadow(x - 12 * size, 48 * size) + at(x, 4, size, at(12, -104, 1, load) + ant(player, "carry"));

export function meadow() {
  const random = strewing(5);
  /** Grass grows taller away from the middle, to frame the name. @param {number} count @param {number} tall @param {string[]} greens */
  const bank = (count, tall, greens) =>
    apart(
      times(count, (index) => {
        const x = ((index + random()) / count - 0.5) * 2200;
        const top = -tall * Math.min(1.2, 0.4 + (x / 570) ** 2) * (0.65 + random() / 2);
        const d = `M-14 0Q-14 ${top * 0.65} ${(random() - 0.5) * 110} ${top}Q9 ${top * 0.55} 14 0Z`;
        return at(x, 0, 1, flat(d, greens[index % 2]));
      }),
    );
  const cloud = flat(oval(0, 0, 74, 17) + oval(-22, -16, 30, 22) + oval(20, -20, 36, 30), "#fff", 0.6);
  return (
    at(-620, -400, 1.1, cloud) +
    at(590, -370, 0.9, cloud) +
    bank(120, 330, ["#c5e08c", "#b5d880"]) +
    bank(76, 260, ["#93c763", "#82bb58"]) +
    each(
      [
        [-372, -270, 2.6, 40],
        [384, -282, 2.4, -36],
        [-282, -218, 1.4, -16],
        [286, -204, 1.3, 20],
        [-690, -220, 2.2, -30],
        [720, -250, 2.5, 30],
      ],
      ([x, y, size, lean]) => flower(x, y, size, lean),
    ) +
    hill("red") +
    mirror(hill("blue")) +
    flat("M-1100-4Q0-38 1100-4V24H-1100Z", "#69ad48") +
    shadow(0, 104) +
    at(0, -122, 6.9, cupcake(0.46)) +
    at(-58, -179, 0.48, ant("red", "cheer", "glad")) +
    at(58, -179, "-0.48 0.48", ant("blue", "cheer", "glad")) +
    flat(`M-1100 14V26${times(110, () => `q10 ${8 + random() * 10} 20 0`)}V14Z`, TURF) +
    apart(times(64, (index) => at(index * 34 - 1100 + random() * 20, 18, 0.6 + random() / 2, tuft(TURF))))
  );
}

/** One colony's carriers, a picture of their own so that they can march in. @param {Player} player */
export function column(player) {
  const red = player === "red";
  // Blue's side is mirrored, which a numeral must not be.
  const piece = onSide(player, red ? die("orange", "3") : die("green", "2"));
  return onSide(
    player,
    carrier(player, -448, 0.55, at(0, -25, 1.6, red ? crate : totem)) +
      carrier(player, -338, 0.82, at(-62, -14, 0.92, blade(red ? REGIONS.pink : REGIONS.yellow), 76)) +
      carrier(player, -196, 1.3, at(0, -34, 1.25, piece, -6)),
  );
}

/** Leaves that hang into the top left corner, in a box of 200 × 200. */
export const canopy = () =>
  at(-20, -20, 1.65, blade(["#5fa650", "#2f7340", "#276638", "#17452a"], 1.2), 128) +
  each(
    [
      [30, -40, 112],
      [-30, 60, 140],
    ],
    ([x, y, turn]) => at(x, y, 1.25, blade(["#8cc861", "#4e9a45", "#3f8740", "#22562c"], 1.2), turn),
  );

/** Workers in a tunnel, heading right, in a box of 260 × 44. @param {Player} player */
export const tunnel = (player) =>
  line("M-200 30Q-90 10 0 26T130 22 280 22", "#2c1909", 26) +
  each(
    [
      [32, 30, 4],
      [92, 28, -8],
      [156, 17, -8],
      [218, 15, 3],
    ],
    ([x, y, turn]) => at(x, y, 0.75, worker(player, "#d9b48a"), turn),
  );

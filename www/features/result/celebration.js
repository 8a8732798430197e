// The picture beside the final score, in a box of 300 × 170 with the ground at its foot.

import { ant, crown, flag } from "../../art/ants.js";
import { at, flat, oval } from "../../art/brushes.js";
import { cupcake } from "../../art/things.js";
import { h, picture } from "../../ui/dom.js";

/** @import { Player } from "../../../pkg/marabunta.js" */

/**
 * @param {"win" | "draw" | "loss"} outcome As the people at this device see it.
 * @param {Player} player The winner, or after a loss the one who lost.
 */
export function celebration(outcome, player) {
  const other = player === "red" ? "blue" : "red";
  const cake = (/** @type {number} */ x, size = 3) => at(x, 160 - 18 * size, size, cupcake(2.3 / size));
  const [still, moving] = {
    win: () => [
      at(222, 88, 1.55, flag(player), 13) + cake(198) + at(272, 162, "-0.48 0.48", ant(player, "cheer", "glad")),
      at(82, 160, 1.1, ant(player, "cheer", "glad") + at(10, -104, 1, crown, -8)),
    ],
    draw: () => [
      cake(150, 2.3),
      at(64, 160, 0.85, ant("red", "cheer", "glad")) + at(236, 160, "-0.85 0.85", ant("blue", "cheer", "glad")),
    ],
    // The winner carries the cupcake off.
    loss: () => [
      at(84, 160, 1.1, ant(player, "walk", "sad")),
      at(236, 160, 0.78, at(12, -136, 1.9, cupcake(1.2)) + ant(other, "carry", "glad")),
    ],
  }[outcome]();
  const layers = [flat(oval(150, 161, 140, 8), "#7a4a1e", 0.22) + still, moving];
  return h("div", { class: "celebration" }, ...layers.map((markup) => picture(markup, "0 0 300 170")));
}

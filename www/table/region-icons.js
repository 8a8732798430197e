// Puts a region's icon before its name, wherever a sentence has one.

import { h, picture } from "../ui/dom.js";
import { REGIONS as TONES, at, box, inked } from "../art/brushes.js";
import { motif } from "../art/plants.js";
import { REGIONS } from "./scene.js";

/** @import { Region } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */

/** A region's motif on its colour. @param {Region} region */
export const regionIcon = (region) =>
  picture(inked(box(-18, -18, 36, 36, 9), TONES[region][1], 2.4, TONES[region][3]) + at(0, 0, 1.05, motif(region)));

/**
 * A sentence as nodes, for `h` or `replaceChildren`. A region is known by its name, in any of the cases that its own
 * words have. A player's name is left alone if it is `isolated`.
 * @param {Words} t @param {string} sentence @returns {(Node | string)[]}
 */
export function withIcons(t, sentence) {
  const regionOf = new Map(
    REGIONS.flatMap((region) =>
      ["region", "inRegion", "onLeaf"].map((form) => [t(`${form}.${region}`).split(" ").at(-1), region]),
    ),
  );
  const names = new RegExp(`(\u2068[^\u2069]*\u2069|(?:${[...regionOf.keys()].join("|")})(?!\\p{L}))`, "u");
  return sentence.split(names).map((part) => {
    const region = regionOf.get(part);
    return region ? h("b", { class: "region" }, regionIcon(region), part) : part;
  });
}

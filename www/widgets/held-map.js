// A small map with each player's cells in their colour.

import { INK, PLAYERS, REGIONS, each, flat } from "../art/brushes.js";
import { RADIUS, bounds, centre, hexagon } from "../table/hex.js";
import { picture } from "../ui/dom.js";

/** @import { CellView } from "../../pkg/marabunta.js" */

/** @param {CellView[]} cells */
export function heldMap(cells) {
  /** @param {CellView} cell */
  const paint = ({ mark, region }) =>
    !mark ? REGIONS[region][1] : mark.kind === "cross" ? INK : PLAYERS[mark.player].pen;
  /** @param {string} fill */
  const outline = (fill) => each(cells, (cell) => (paint(cell) === fill ? hexagon(RADIUS - 1, centre(cell)) : ""));
  const markup = each([...new Set(cells.map(paint))], (fill) => flat(outline(fill), fill));
  const art = picture(markup, bounds(cells).viewBox);
  art.classList.add("thumbnail");
  return art;
}

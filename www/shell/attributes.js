// The element's attributes, and the values that they take.

import { LEVEL_NUMBERS, NAMED_LEVELS } from "../engine/levels.js";
import { placeOf } from "../storage/place.js";

export const ATTRIBUTES = ["lang", "map", "sheet", "last-tile", "opponent", "src", "mode", "storage-key", "relays"];

/** The values of each attribute that has a fixed list. The first is its default. @type {Record<string, readonly string[]>} */
export const VALUES = {
  "last-tile": ["optional", "compulsory"],
  opponent: ["human", ...Object.keys(NAMED_LEVELS), ...LEVEL_NUMBERS.map(String)],
  mode: ["play", "replay", "puzzle", "league"],
};

/**
 * Where an element keeps its game and its choices, or null if it keeps none.
 * @param {HTMLElement} element
 */
export function storagePlace(element) {
  const named = element.getAttribute("storage-key")?.trim();
  if (named) return named.toLowerCase() === "off" ? null : { key: named };
  const all = [.../** @type {ParentNode} */ (element.getRootNode()).querySelectorAll("marabunta-game")];
  // It may have been taken out of the page while it was starting.
  if (!all.includes(element)) all.unshift(element);
  const described = all.map((game) => {
    const [src, mode] = ["src", "mode"].map((name) => game.getAttribute(name)?.trim() ?? "");
    return { id: game.id, src, mode };
  });
  return placeOf(location, described, all.indexOf(element));
}

// The element's attributes, and the values that they take.

import { LEVEL_NUMBERS, NAMED_LEVELS } from "../engine/levels.js";
import { placeOf } from "../storage/place.js";
import { spoken } from "../text/words.js";

export const ATTRIBUTES = ["lang", "map", "sheet", "last-tile", "opponent", "src", "mode", "storage-key"];

/** A wrong attribute or parameter, and the key of the words that say so. @typedef {{ key: string, name: string, value: string }} Complaint */

/** The values of each attribute that has a fixed list. The first is its default. @type {Record<string, readonly string[]>} */
export const VALUES = {
  "last-tile": ["optional", "compulsory"],
  opponent: ["human", ...Object.keys(NAMED_LEVELS), ...LEVEL_NUMBERS.map(String)],
  mode: ["play", "replay"],
};

/**
 * Where an element keeps its game and its choices, or null if it keeps none.
 * @param {HTMLElement} element
 */
export function storagePlace(element) {
  const named = element.getAttribute("storage-key")?.trim();
  if (named) return named.toLowerCase() === "off" ? null : { key: named, oldKey: named };
  const all = [.../** @type {ParentNode} */ (element.getRootNode()).querySelectorAll("marabunta-game")];
  // It may have been taken out of the page while it was starting.
  if (!all.includes(element)) all.unshift(element);
  const described = all.map((game) => {
    const [src, mode] = ["src", "mode"].map((name) => game.getAttribute(name)?.trim() ?? "");
    return { id: game.id, src, mode };
  });
  return placeOf(location, described, all.indexOf(element));
}

/** The attribute's language, else the page's, else the browser's, else English. @param {HTMLElement} element */
export function languageOf(element) {
  const page = element.parentElement?.closest("[lang]") ?? document.documentElement;
  return spoken([element.getAttribute("lang"), page.getAttribute("lang"), ...navigator.languages]) ?? "en";
}

/** How many of a word's letters the other lacks. @param {string} word @param {string} other */
const spare = (word, other) => [...other].reduce((rest, letter) => rest.replace(letter, ""), word).length;

/**
 * The names that look like a slip for one of ours. Any other is left alone: sites add attributes of their own.
 * @param {Iterable<string>} names @returns {Complaint[]}
 */
export const misspelt = (names) =>
  [...names].flatMap((name) => {
    const typed = name.toLowerCase();
    const isNear = (/** @type {string} */ known) =>
      typed[0] === known[0] && spare(typed, known) < 2 && spare(known, typed) < 2;
    const value = typed === "language" ? "lang" : ATTRIBUTES.find(isNear);
    return value && !ATTRIBUTES.includes(name) ? [{ key: "notice.misspelt", name, value }] : [];
  });

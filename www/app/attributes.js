// The element's attributes, and the values that they take.

import { spoken } from "../text/words.js";

export const ATTRIBUTES = ["lang", "map", "sheet", "last-tile", "opponent", "src", "mode", "storage-key"];
export const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "expert"]);
export const SIDES = /** @type {const} */ (["basic", "advanced"]);

/** @typedef {(typeof LEVELS)[number]} Level */
/** A wrong attribute or parameter, and the key of the words that say so. @typedef {{ key: string, name: string, value: string }} Complaint */

/** The values of each attribute that has a fixed list. The first is its default. @type {Record<string, readonly string[]>} */
export const VALUES = {
  "last-tile": ["optional", "compulsory"],
  opponent: ["human", ...LEVELS],
  mode: ["play", "replay"],
};

/**
 * The name of an element's autosave, or null if it keeps none.
 * @param {HTMLElement} element
 */
export function storageKey(element) {
  const named = element.getAttribute("storage-key")?.trim();
  if (named) return named.toLowerCase() === "off" ? null : named;
  const games = [.../** @type {ParentNode} */ (element.getRootNode()).querySelectorAll("marabunta-game")];
  return `${location.pathname.replace(/index\.html?$/, "")}#${element.id || games.indexOf(element) + 1}`;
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

// The language of an element: the site's, unless the player has chosen another in its place.

import { LANGUAGE_KEY, Store } from "../storage/store.js";
import { spoken } from "../text/words.js";
import { storagePlace } from "./attributes.js";

/** The attribute's language, else the page's, else the browser's, else English. @param {HTMLElement} element */
export function siteLanguage(element) {
  const page = element.parentElement?.closest("[lang]") ?? element.ownerDocument.documentElement;
  return spoken([element.getAttribute("lang"), page?.getAttribute("lang"), ...navigator.languages]) ?? "en";
}

/**
 * A choice is kept under the language that it replaces, so it holds on every such page of a site, and leaves
 * the site's pages in other languages alone. With no setting, our own page replaces nothing.
 * @param {HTMLElement} element @param {boolean} ownPage
 */
const keyOf = (element, ownPage) =>
  ownPage && !element.hasAttribute("lang") ? LANGUAGE_KEY : `${LANGUAGE_KEY}:${siteLanguage(element)}`;

/** @param {HTMLElement} element */
export const storeOf = (element) => new Store(storagePlace(element) && (() => localStorage));

/** @param {HTMLElement} element @param {boolean} ownPage */
export const chosenLanguage = (element, ownPage) =>
  spoken([storeOf(element).read(keyOf(element, ownPage))]) ?? siteLanguage(element);

/** @param {HTMLElement} element @param {boolean} ownPage @param {string} lang */
export function rememberLanguage(element, ownPage, lang) {
  if (lang !== chosenLanguage(element, ownPage) || ownPage) storeOf(element).write(keyOf(element, ownPage), lang);
}

// Settings that look like a slip, and are named so that a site's owner can mend them.

import { ATTRIBUTES } from "./attributes.js";

/** A wrong attribute or parameter, and the key of the words that say so. @typedef {{ key: string, name: string, value: string }} Complaint */

const COLOUR = /^(--)?marabunta-/;
const KNOWN_COLOUR = /^(--)?marabunta-(table|paper|ink|accent|red|blue|region-(blue|green|orange|pink|slate|yellow))$/;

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

/** About a setting that is known to be wrong. @param {string} name @param {string} value @returns {Complaint} */
function refused(name, value) {
  const key = name === "height" || KNOWN_COLOUR.test(name) ? "notice.badValue" : "notice.unknown";
  return misspelt([name])[0] ?? { key, name, value };
}

/** All that is wrong with an element but for its attributes' values. @param {HTMLElement} element @returns {Complaint[]} */
export function complaintsAbout(element) {
  const colours = [...element.style]
    .map((name) => [name, element.style.getPropertyValue(name)])
    .filter(([name, value]) => COLOUR.test(name) && !(KNOWN_COLOUR.test(name) && CSS.supports("color", value)));
  // The WordPress plug-in lists here what it would not pass on.
  const shortcode = [...element.querySelectorAll("data[data-refused]")].map((setting) =>
    ["data-refused", "value"].map((name) => setting.getAttribute(name) ?? ""),
  );
  return [
    ...misspelt(element.getAttributeNames()),
    ...[...colours, ...shortcode].map(([name, value]) => refused(name, value)),
    ...(element.hasAttribute("height") ? [{ key: "notice.height", name: "height", value: "" }] : []),
  ];
}

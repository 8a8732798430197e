// Picks a language and looks its words up.

import { languages } from "./index.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry */
/**
 * Gives a key's words with their `{placeholders}` filled in; `count` picks the plural form. If `name` is "You", the words
 * of `KEY.you` are taken, where there are any.
 * @typedef {((key: string, values?: Record<string, string | number>) => string) & {
 *   lang: string, has: (key: string) => boolean, list: (items: string[]) => string }} Words
 */

/**
 * The first of these language tags that we speak.
 * @param {readonly (string | null | undefined)[]} tags
 */
export const spoken = (tags) =>
  tags.map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0] ?? "").find((code) => Object.hasOwn(languages, code));

/**
 * Loads a language.
 * @param {string} lang
 * @returns {Promise<Words>}
 */
export async function loadWords(lang) {
  const { default: entries } = await languages[lang].load();
  const plurals = new Intl.PluralRules(lang);
  const lists = new Intl.ListFormat(lang);
  /** @param {string} key @param {Record<string, string | number>} [values] */
  const words = (key, values = {}) => {
    const toYou = String(values.name).replace(/[\u2068\u2069]/g, "") === entries["player.you"];
    const entry = (toYou && entries[`${key}.you`]) || entries[key];
    if (entry === undefined) console.error(`marabunta: no words for "${key}" in "${lang}"`);
    const form = typeof entry === "object" ? (entry[plurals.select(Number(values.count))] ?? entry.other) : entry;
    return (form ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
  };
  return Object.assign(words, {
    lang,
    has: (/** @type {string} */ key) => Object.hasOwn(entries, key),
    list: (/** @type {string[]} */ items) => lists.format(items),
  });
}

/** What is said when no language can be loaded. */
export const LAST_RESORT = {
  message: "Marabunta could not load its files. The site may have been updated.",
  reload: "Reload",
};

/** A player's own text, fenced so that right-to-left writing cannot turn the sentence around it. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;

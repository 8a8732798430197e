// A line in one of the lists that the title, the menu and the result are made from.

import { h } from "../ui/dom.js";
import { icon } from "../table/icons.js";

/** What every entry is given. */
export const needs = /** @type {const} */ ([
  "t",
  "go",
  "open",
  "online",
  "stage",
  "store",
  "panels",
  "choices",
  "frame",
  "presenter",
  "chooseLanguage",
  "ownPage",
]);
/** @typedef {import("../features/feature.js").Needs<typeof needs>} Host */

/**
 * @typedef {object} Entry
 * @property {string} name Its button's `data-action`. Its words are `<list>.<name>`, unless it has a `label`.
 * @property {(host: Host) => unknown} run
 * @property {(host: Host) => unknown} [when] By default always.
 * @property {(host: Host) => string} [label]
 * @property {Parameters<typeof icon>[0]} [icon]
 */

/**
 * The entries that apply now.
 * @template {Pick<Entry, "when">} E
 * @param {E[]} list @param {Host} host
 */
export const due = (list, host) => list.filter(({ when }) => !when || when(host));

/** @param {string} list @param {Entry} entry @param {Host} host @param {string} [look] */
export const entryButton = (list, entry, host, look = "button") =>
  h(
    "button",
    { type: "button", class: look, "data-action": entry.name, onclick: () => entry.run(host) },
    entry.icon && icon(entry.icon),
    h("span", {}, entry.label?.(host) ?? host.t(`${list}.${entry.name}`)),
  );

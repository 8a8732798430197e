// What the league's screens are built from.

import { icon } from "../../table/icons.js";
import { div, h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { listRow } from "../../widgets/list-row.js";

/** @typedef {import("../../ui/dom.js").Child} Child */
/** @typedef {Parameters<typeof listRow>[0] & { icon?: import("../../table/icons.js").IconName }} Row */

/** Things to choose from, on one card. @param {...(Row | false | null)} rows */
export function rowList(...rows) {
  const shown = rows.flatMap((row) => (row ? listRow({ art: row.icon && icon(row.icon), ...row }) : []));
  return shown.length > 0 && div("list", div("", ...shown));
}

/** A line, and a smaller one under it. @param {Child} line @param {Child} note */
export const twoLines = (line, note) => h("p", { class: "grow" }, h("b", {}, line), h("small", {}, note));

/** @param {import("../feature.js").Services} services */
export const backButton = ({ t, ui }) =>
  control("back", t("button.back"), () => ui.panels.dismiss(), { icon: "back", bare: true });

/** The band of turf at the top of a page. @param {Child} first @param {string} title @param {string} subtitle @param {...Child} tools */
export const pageHead = (first, title, subtitle, ...tools) =>
  h(
    "header",
    { class: "panel-head league-head" },
    first,
    div("grow", h("h2", { dir: "auto" }, title), h("small", {}, subtitle)),
    ...tools,
  );

/** The picnic cloth at the foot of a page. @param {Child} words @param {...Child} buttons */
export const pageFoot = (words, ...buttons) =>
  h("footer", { class: "panel-actions league-foot" }, h("p", { class: "grow" }, words), ...buttons);

/** @param {string} label @param {HTMLElement} control @param {...Child} more */
export const labelled = (label, control, ...more) =>
  h("label", { class: "stack league-field" }, h("b", {}, label), h("span", { class: "field" }, control, ...more));

/** @param {string} name @param {[string | number, string][]} options @param {string | number} chosen @param {(value: string) => void} onChoose */
export function select(name, options, chosen, onChoose) {
  const all = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", { class: "button", name }, ...all);
  element.addEventListener("change", () => onChoose(element.value));
  return element;
}

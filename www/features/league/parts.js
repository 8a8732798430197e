// What the league's screens are built from.

import { icon } from "../../table/icons.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../../ui/dom.js").Child} Child */
/**
 * @typedef {object} Look
 * @property {Parameters<typeof icon>[0]} [icon]
 * @property {boolean} [gold] It is the screen's one main button.
 * @property {boolean} [dimmed]
 * @property {boolean} [bare] Its label is for screen readers only.
 * @property {boolean} [short] A phone shows only its icon.
 * @property {string} [note] A second, smaller line.
 * @property {string} [label] What a screen reader says in place of its words.
 */

/** @param {string} name @param {string} words @param {() => unknown} run @param {Look} [look] */
export function action(name, words, run, { icon: sign, gold, dimmed, bare, short, note, label } = {}) {
  const attributes = {
    type: "button",
    class: gold ? "button gold" : "button",
    "data-action": name,
    "aria-label": label,
    "aria-disabled": dimmed && "true",
    onclick: () => dimmed || run(),
  };
  const text = h("span", { class: bare ? "unseen" : short && "roomy" }, words, note && h("small", {}, note));
  return h("button", attributes, sign && icon(sign), text);
}

/** The band of turf at the top of a page. @param {Child} first @param {string} title @param {string} subtitle @param {...Child} tools */
export const pageHead = (first, title, subtitle, ...tools) =>
  h(
    "header",
    { class: "panel-head league-head" },
    first,
    h("div", {}, h("h2", { dir: "auto" }, title), subtitle && h("p", {}, subtitle)),
    ...tools,
  );

/** The picnic cloth at the foot of a page. @param {Child} words @param {...Child} buttons */
export const pageFoot = (words, ...buttons) =>
  h("footer", { class: "panel-actions league-foot" }, h("p", { role: "status" }, words), ...buttons);

/** @param {string} label @param {HTMLElement} control @param {...Child} more */
export const labelled = (label, control, ...more) =>
  h("label", { class: "league-field" }, h("b", {}, label), h("span", { class: "field" }, control, ...more));

/** @param {HTMLInputElement} input @param {() => unknown} run */
export function onEnter(input, run) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    run();
  });
  return input;
}

/** @param {string} name @param {[string | number, string][]} options @param {string | number} chosen @param {(value: string) => void} onChoose */
export function select(name, options, chosen, onChoose) {
  const all = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", { class: "button", name }, ...all);
  element.addEventListener("change", () => onChoose(element.value));
  return element;
}

// The form controls that panels share.

import { h } from "../ui/dom.js";
import { languages } from "../text/index.js";

/** @typedef {{ value: string, label: string, art?: Node }} Option */

/**
 * A row of radio buttons.
 * @param {string} name @param {string} legend @param {Option[]} options @param {string} chosen
 * @param {(value: string) => void} onChoose Called for a tap on the chosen one too.
 */
export function choice(name, legend, options, chosen, onChoose) {
  const labels = options.map(({ value, label, art }) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen, onclick: () => onChoose(value) });
    return h("label", { class: "option" }, input, art, h("span", {}, label));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, ...labels));
}

/** @param {string} name @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange @param {string} [note] */
export function toggle(name, label, checked, onChange, note) {
  const input = h("input", { type: "checkbox", name, checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "toggle" }, input, h("span", {}, label, note && h("small", {}, note)));
}

/** @param {import("./host.js").Needs<["t", "chooseLanguage"]>} host */
export function languagePicker({ t, chooseLanguage }) {
  const options = Object.entries(languages).map(([value, { name }]) =>
    h("option", { value, lang: value, selected: value === t.lang }, name),
  );
  const select = h("select", { class: "button", name: "lang", "aria-label": t("menu.language") }, ...options);
  select.addEventListener("change", () => chooseLanguage(select.value));
  return select;
}

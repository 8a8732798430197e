// The form controls that panels share.

import { head } from "../art/ants.js";
import { PLAYERS } from "../play/players.js";
import { dress } from "../table/action-row.js";
import { languages } from "../text/index.js";
import { h, picture } from "../ui/dom.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @typedef {{ value: string, label: string, art?: Node }} Option */

/** @param {Player} player */
export const playerMark = (player) => picture(head(player), "-38 -50 74 76");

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
  return h("fieldset", { class: "choice", "data-choice": name }, h("legend", {}, legend), h("div", {}, ...labels));
}

/** @param {string} name @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange @param {string} [note] */
export function toggle(name, label, checked, onChange, note) {
  const input = h("input", { type: "checkbox", name, checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "toggle" }, input, h("span", {}, label, note && h("small", {}, note)));
}

/**
 * A name field for each person. Enter moves on, and in the last field presses `done`.
 * @param {import("../text/words.js").Words} t @param {Record<Player, string>} typed Kept up to date.
 * @param {import("../play/players.js").Bots} bots @param {HTMLElement} done
 */
export function nameFields(t, typed, bots, done) {
  const people = PLAYERS.filter((player) => !bots[player]);
  const inputs = people.map((player, index) => {
    const input = h("input", {
      name: player,
      value: typed[player],
      maxlength: 40,
      dir: "auto",
      placeholder: t(`player.${player}`),
      autocomplete: "off",
      enterkeyhint: people[index + 1] ? "next" : "go",
      "aria-label": t(`new.name.${player}`),
    });
    input.addEventListener("input", () => (typed[player] = input.value));
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (people[index + 1]) inputs[index + 1].focus();
      else if (!event.repeat) done.click();
    });
    return input;
  });
  const fields = people.map((player, index) => h("label", { class: "field" }, playerMark(player), inputs[index]));
  return h("fieldset", { class: "names" }, h("legend", {}, t(people.length > 1 ? "new.names" : "new.name")), ...fields);
}

/** A button for an action in a list. @param {import("../table/scene.js").Action} action */
export const actionButton = (action) => dress(h("button", { type: "button", onclick: () => action.run() }), action);

/** @param {Pick<import("../features/feature.js").Services, "t" | "site" | "ui">} services */
export function languagePicker({ t, site, ui }) {
  const options = Object.entries(languages).map(([value, { name }]) =>
    h("option", { value, lang: value, selected: value === t.lang }, name),
  );
  const select = h("select", { class: "button", name: "lang", "aria-label": t("menu.language") }, ...options);
  select.addEventListener("change", () => ui.notices.attempt(() => site.chooseLanguage(select.value)));
  return select;
}

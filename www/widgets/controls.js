// The controls that panels and pages share. Their styles are in parts.css.

import { head } from "../art/ants.js";
import { PLAYERS } from "../play/players.js";
import { dress } from "../table/action-row.js";
import { icon } from "../table/icons.js";
import { languages } from "../text/index.js";
import { button, h, picture } from "../ui/dom.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @typedef {{ value: string, label: string, art?: Node }} Option */

/**
 * @typedef {object} Look
 * @property {import("../table/icons.js").IconName} [icon]
 * @property {Node} [art] In place of an icon.
 * @property {string} [kind] More classes, such as `gold`, `flat` or `tile`.
 * @property {boolean} [bare] It shows no words. A screen reader says them, and a mouse finds them.
 * @property {boolean} [dimmed] It ignores taps, but keeps the focus.
 * @property {boolean} [pressed]
 * @property {string} [note] A second, smaller line.
 * @property {string} [label] What a screen reader says in place of its words.
 */

/** A button. @param {string} name Its `data-action`. @param {string} words @param {() => unknown} run @param {Look} [look] */
export function control(name, words, run, { icon: sign, art, kind, bare, dimmed, pressed, note, label } = {}) {
  const attributes = {
    type: "button",
    class: ["button", kind, bare && "square"].filter(Boolean).join(" "),
    title: bare && words,
    "data-action": name,
    "aria-label": bare ? words : label,
    "aria-disabled": dimmed && "true",
    "aria-pressed": pressed?.toString(),
    onclick: () => dimmed || run(),
  };
  const text = !bare && h("span", {}, words, note && h("small", {}, note));
  return h("button", attributes, art ?? (sign && icon(sign)), text);
}

/** @param {import("../text/words.js").Words} t @param {() => unknown} run */
export const closeButton = (t, run) =>
  control("dismiss", t("button.close"), run, { icon: "close", kind: "flat close", bare: true });

/**
 * A row of buttons, of which one is pressed. Each is known as `tab-NAME`.
 * @template {string} Name
 * @param {string} label @param {Record<Name, string>} labels @param {Name} shown @param {(name: Name) => void} onPick
 */
export function tabs(label, labels, shown, onPick) {
  const buttons = /** @type {Name[]} */ (Object.keys(labels)).map((name) => {
    const attributes = { class: null, "data-action": `tab-${name}`, "aria-pressed": String(name === shown) };
    return button(labels[name], () => onPick(name), attributes);
  });
  return h("div", { class: "tabs", role: "group", "aria-label": label }, ...buttons);
}

/** Enter in a field runs something. There are no forms, since a sandboxed frame submits none. @param {HTMLInputElement} input @param {() => unknown} run */
export function onEnter(input, run) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) run();
  });
  return input;
}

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
  /** @type {HTMLInputElement[]} */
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
    return onEnter(input, () => (people[index + 1] ? inputs[index + 1].focus() : done.click()));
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

// The small controls that the editor's panes share.

import { h, picture, set, setText } from "../../ui/dom.js";
import { line } from "../../art/brushes.js";
import { icon } from "../../table/icons.js";

/** @import { Attributes } from "../../ui/dom.js" */
/** @import { Words } from "../../text/words.js" */

const PATHS = {
  redo: "M7-13 14-6 7 1M14-6H-4A9.5 9.5 0 0 0-4 13H5",
  minus: "M-10 0H10",
  plus: "M-10 0H10M0-10V10",
  left: "M12 0H-12M-3-9-12 0-3 9",
  right: "M-12 0H12M3-9 12 0 3 9",
  up: "M0 12V-12M-9-3 0-12 9-3",
  down: "M0-12V12M-9 3 0 12 9 3",
  turnLeft: "M-12-14V-5H-3M-12-5A13 13 0 1 1-11 7",
  turnRight: "M12-14V-5H3M12-5A13 13 0 1 0 11 7",
  start: "M0-15 13-7.5V7.5L0 15-13 7.5V-7.5ZM0-5V5M-5 0H5",
  open: "M-15 12V-12H-5L-1-7H15V12Z",
  save: "M-13-13H7L13-7V13H-13ZM-6 13V3H6V13M-6-13V-6H3",
  export: "M0-14V4M-7-3 0 4 7-3M-13 6V13H13V6",
  import: "M0 4V-14M-7-7 0-14 7-7M-13 6V13H13V6",
  trial: "M-11 13V2M0 13V-13M11 13V-5",
  remove: "M-13-8H13M-5-8V-13H5V-8M-9-8-8 14H8L9-8",
  rename: "M-13 13-11 4 6-13 13-6-4 11ZM2-9 9-2",
  copy: "M-5-5H13V13H-5ZM-13 6V-13H6",
  fill: "M-7-15 8 0-4 12-15 1-3-11M-15 1H7M13 6Q18 14 13 14T13 6",
  photo: "M-16-8H-8L-5-13H5L8-8H16V13H-16ZM-6 2A6 6 0 1 0 6 2 6 6 0 1 0-6 2",
  pin: "M0 15C-16-3-9-14 0-14S16-3 0 15ZM0-5V-4.8",
  good: "M-11 1-3 9 12-8",
  bad: "M0-11V3M0 11V11.2",
};

/** @typedef {keyof typeof PATHS | Parameters<typeof icon>[0]} Glyph */

/** @param {Glyph} name */
export function glyph(name) {
  if (Object.hasOwn(PATHS, name))
    return picture(line(PATHS[/** @type {keyof typeof PATHS} */ (name)], "currentColor", 3.2));
  return icon(/** @type {Parameters<typeof icon>[0]} */ (name));
}

/** A button that ignores taps while it is off, but keeps the focus. @param {() => unknown} act @param {Attributes} attributes @param {...(Node | string)} children */
export function control(act, attributes, ...children) {
  const element = h("button", { type: "button", class: "button", ...attributes }, ...children);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && act());
  return element;
}

/** @param {Element} element @param {boolean} on */
export const enable = (element, on) => set(element, "aria-disabled", !on && "true");

/** @param {Element} element @param {boolean} on */
export const press = (element, on) => set(element, "aria-pressed", String(on));

/** @param {Glyph} name @param {string} label @param {() => unknown} act @param {string} [action] What tests know it by. */
export const iconButton = (name, label, act, action = name) =>
  control(act, { class: "button editor-icon", "aria-label": label, title: label, "data-edit": action }, glyph(name));

/** @param {Glyph} name @param {string} label @param {() => unknown} act @param {string} [action] */
export const labelledButton = (name, label, act, action = name) =>
  control(act, { "data-edit": action }, glyph(name), h("span", {}, label));

/**
 * A row of buttons, of which one is pressed.
 * @template {string} Name
 * @param {string} label @param {Record<Name, string>} labels @param {(name: Name) => void} onPick
 */
export function switcher(label, labels, onPick) {
  const names = /** @type {Name[]} */ (Object.keys(labels));
  const buttons = names.map((name) => control(() => onPick(name), { class: null, "data-show": name }, labels[name]));
  return {
    element: h("div", { class: "editor-switch", role: "group", "aria-label": label }, ...buttons),
    show: (/** @type {Name} */ shown) => buttons.forEach((button, index) => press(button, names[index] === shown)),
  };
}

/**
 * A number between a minus and a plus.
 * @param {{ t: Words, announce: (text: string) => void }} host @param {string} name @param {(value: number) => void} onChange
 */
export function stepper({ t, announce }, name, onChange) {
  const [label, figure] = [t(`editor.count.${name}`), h("b")];
  const [fewer, more] = [-1, 1].map((step) => {
    const act = () => {
      const value = Number(figure.textContent) + step;
      announce(`${label}: ${value}`);
      onChange(value);
    };
    return iconButton(step < 0 ? "minus" : "plus", t(`editor.${step < 0 ? "fewer" : "more"}.${name}`), act);
  });
  return {
    element: h("div", { class: "editor-stepper", "data-count": name }, h("span", {}, label), fewer, figure, more),
    /** @param {number} value @param {{ min: number, max: number }} range */
    show(value, { min, max }) {
      setText(figure, value);
      enable(fewer, value > min);
      enable(more, value < max);
    },
  };
}

/** @param {string} text */
export const hint = (text) => h("p", { class: "editor-hint" }, text);

// The small controls that the editor's parts share.

import { Rove } from "../../table/rove.js";
import { div, h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";

/** @import { IconName } from "../../table/icons.js" */
/** @import { Desk } from "./editor.js" */

/** Each with its icon, and its step across and down. @type {Record<import("./grid.js").Direction, [IconName, number, number]>} */
export const DIRECTIONS = { left: ["back", -1, 0], up: ["up", 0, -1], down: ["down", 0, 1], right: ["forward", 1, 0] };

/** The direction of an arrow key. @param {string} key @returns {(typeof DIRECTIONS)["up"] | undefined} */
export const arrowOf = (key) => Reflect.get(DIRECTIONS, key.replace("Arrow", "").toLowerCase());

/** @param {string} name @param {IconName} icon @param {string} words @param {() => unknown} run @param {boolean} [dimmed] */
export const iconButton = (name, icon, words, run, dimmed) => control(name, words, run, { icon, bare: true, dimmed });

/** @param {string} words */
export const hint = (words) => h("p", { class: "hint" }, words);

/** Gives the buttons in an element one stop for Tab, on the one that is pressed. @param {HTMLElement} element */
export function oneStop(element) {
  const buttons = [...element.querySelectorAll("button")];
  const pressed = buttons.find((button) => button.matches('[aria-pressed="true"]'));
  new Rove(element).hold(buttons, pressed);
  return element;
}

/** @param {string} label @param {HTMLElement[]} keys */
export const keypad = (label, keys) =>
  oneStop(h("div", { class: "pad", role: "toolbar", "aria-label": label }, ...keys));

/**
 * A number between a minus and a plus.
 * @param {Desk} desk @param {string} name @param {number} value @param {{ min: number, max: number }} range
 * @param {(value: number) => void} onChange
 */
export function stepper({ t, announce }, name, value, { min, max }, onChange) {
  const label = t(`editor.count.${name}`);
  /** @param {number} next */
  function change(next) {
    announce(`${label}: ${next}`);
    onChange(next);
  }
  return div(
    "row editor-stepper",
    h("b", { class: "grow" }, label),
    iconButton(`fewer-${name}`, "minus", t(`editor.fewer.${name}`), () => change(value - 1), value <= min),
    h("strong", {}, String(value)),
    iconButton(`more-${name}`, "plus", t(`editor.more.${name}`), () => change(value + 1), value >= max),
  );
}

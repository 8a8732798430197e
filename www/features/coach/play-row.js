// One play in a card of the coach: its name, its winning chance, its groups of dice and its reasons.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { percent } from "../../present/reasons.js";
import { nameItem } from "../../table/describe.js";
import { icon } from "../../table/icons.js";
import { h, picture } from "../../ui/dom.js";

/** @import { GameEvent, Item, View } from "../../../pkg/marabunta.js" */
/** @import { Words } from "../../text/words.js" */

/** @param {Words} t @param {View} view @param {Item[]} names */
function group(t, view, names) {
  const items = view.items.filter(({ name }) => names.includes(name));
  const pieces = items.map(({ name, effect }) => picture(piece(name, effect), PIECE_BOX));
  const label = t.list(items.map((item) => nameItem(t, item)));
  return h("span", { class: "coach-group", role: "img", "aria-label": label }, ...pieces);
}

/**
 * @typedef {object} Row
 * @property {string} name For styles and tests.
 * @property {string} label
 * @property {GameEvent[]} events A split or a choice among them is pictured.
 * @property {number} [chance]
 * @property {string} [text]
 * @property {boolean} [pressed]
 * @property {() => void} [press] With this it is a button, which shows the play on the table.
 */

/** @param {Words} t @param {View} view @param {Row} row */
export function playRow(t, view, { name, label, events: [first], chance, text, pressed = false, press }) {
  const groups = first?.kind === "split" ? [first.rest, first.withTile] : first?.kind === "take" ? [first.items] : [];
  const parts = [
    h("b", {}, label),
    chance !== undefined && h("b", { class: "coach-chance" }, t("coach.chance", { percent: percent(chance) })),
    groups.length > 0 && h("span", { class: "coach-groups" }, ...groups.map((items) => group(t, view, items))),
    text && h("span", { class: "coach-text" }, text),
  ];
  const attributes = { class: "coach-play", "data-play": name };
  if (!press) return h("div", attributes, ...parts);
  const control = { type: "button", "data-action": `show-${name}`, "aria-pressed": String(pressed), onclick: press };
  return h("button", { ...attributes, ...control }, ...parts);
}

/** @param {"close" | "back" | "forward"} name @param {string} label @param {string} action @param {() => void} onclick */
export const iconButton = (name, label, action, onclick) =>
  h("button", { type: "button", class: "button", "aria-label": label, "data-action": action, onclick }, icon(name));

/** Replaces what a box holds, and keeps the keyboard's focus on the same control. @param {HTMLElement} box @param {(Node | false | null | undefined)[]} children */
export function refill(box, children) {
  const action = box.querySelector(":focus")?.getAttribute("data-action");
  box.replaceChildren(...children.flatMap((child) => child || []));
  if (!action) return;
  const again = box.querySelector(`[data-action="${action}"]`) ?? box.querySelector("button");
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

// The row of actions. It shows as many as fit, and More leads to the rest.

import { changed, h, picture, set, setText } from "../ui/dom.js";
import { icon } from "./icons.js";
import { tappable } from "./taps.js";

/** @import { Words } from "../text/words.js" */
/** @import { Action } from "./scene.js" */
/** @typedef {Omit<Action, "run">} Look */

/** Gives a button the picture, the words and the state of an action. @param {HTMLElement} button @param {Look} action */
export function dress(button, { name, label, note, art, icon: sign, main, quiet, dimmed, checked, repeats, badge }) {
  if (changed(button, art, sign)) {
    const pictured = art ? [picture(art)] : sign ? [icon(sign)] : [];
    button.replaceChildren(...pictured, h("span", {}, h("span"), h("small")));
  }
  const [first, second] = button.lastElementChild?.children ?? [];
  setText(first, label);
  setText(second, note ?? "");
  set(button, "class", main && !quiet && !dimmed ? "button action gold" : "button action");
  set(button, "data-action", name);
  set(button, "data-main", main);
  set(button, "data-repeats", repeats);
  set(button, "data-badge", badge);
  // A dimmed button stays focusable and tappable, so that a tap can be answered with a reason.
  set(button, "aria-disabled", dimmed && "true");
  set(button, "role", checked !== undefined && "switch");
  set(button, "aria-checked", checked !== undefined && String(checked));
  return button;
}

/** Its buttons keep their elements from one drawing to the next, and so the keyboard's focus. */
export class ActionRow {
  element = h("div", { class: "buttons" });
  /** @type {Map<string, HTMLElement>} */
  #made = new Map();

  /** Shows the first actions, the main one last, and gives the rest. @param {Words} t @param {Action[]} actions @param {number} room */
  show(t, actions, room) {
    const shown = actions.slice(0, room).sort((a, b) => Number(a.main ?? false) - Number(b.main ?? false));
    const rest = actions.slice(room).filter(({ control }) => !control);
    /** @type {Look} */
    const more = { name: "menu", label: t("button.more"), icon: "more", badge: rest.find(({ badge }) => badge)?.badge };
    const wanted = [...shown, more].map((action) => action.control ?? dress(this.#buttonFor(action.name), action));
    for (const child of [...this.element.children]) if (!wanted.some((button) => button === child)) child.remove();
    wanted.forEach((button, place) => {
      const there = this.element.children[place] ?? null;
      if (there !== button) this.element.insertBefore(button, there);
    });
    return rest;
  }

  /** @param {string} name */
  #buttonFor(name) {
    const button = this.#made.get(name) ?? tappable(h("button", { type: "button" }), { on: "button", name });
    this.#made.set(name, button);
    return button;
  }
}

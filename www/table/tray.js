// The tray: who acts and what to do, the round's items, and the buttons.

import { changed, h, picture, set, setText } from "../ui/dom.js";
import { at } from "../art/brushes.js";
import { ant } from "../art/ants.js";
import { reach } from "../art/pieces.js";
import { ActionRow } from "./action-row.js";
import { ItemsView } from "./items.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene, Tap } from "./scene.js" */

const REACHES = /** @type {const} */ (["freely", "anthill", "no"]);
/** A prompt of fewer letters than this always fits, which spares most taps a forced layout. */
const SHORT = 90;

/** A long name as the prompt has it: its first word, cut if even that is long. @param {string} name */
function called(name) {
  const letters = [...([...name].length > 16 ? name.split(/\s/)[0] : name)];
  return letters.length > 16 ? `${letters.slice(0, 10).join("")}…` : letters.join("");
}

export class Tray {
  #name = h("bdi", { class: "name" });
  #line = h("span");
  #note = h("p", { class: "note" });
  #ants = picture(at(-34, 0, 1, ant("red")) + at(52, 0, "-0.8 0.8", ant("blue")), "-110 -126 220 130");
  #prompt = h(
    "div",
    { class: "prompt" },
    h("p", { class: "line" }, this.#name, this.#line),
    this.#note,
    h("span", { class: "pair" }, this.#ants),
  );
  #legend = REACHES.map((how) =>
    h(
      "span",
      {},
      picture(at(-12, 0, 1, reach("red", how)) + at(12, 0, 1, reach("blue", how)), "-25 -13 50 26"),
      h("span"),
    ),
  );
  actions = new ActionRow();
  /** Holds what a layer puts in place of the plates. */
  panel = h("div", { class: "tray-panel", hidden: true });
  ribbon = h("p", { class: "ribbon", hidden: true }, h("span"));

  /** @param {(tap: Tap) => void} onTap */
  constructor(onTap) {
    this.items = new ItemsView(onTap);
    const legend = h("p", { class: "plate-legend", "aria-hidden": "true" }, ...this.#legend);
    const parts = [this.ribbon, this.#prompt, this.items.element, legend, this.panel, this.actions.element];
    this.element = h("div", { class: "tray", "data-tray": true }, ...parts);
  }

  /** Shrinks a long prompt until it fits, since the tray cannot grow and fonts differ. @param {string} room Names the prompt's size. @param {boolean} cramped */
  fitPrompt(room, cramped) {
    const prompt = this.#prompt;
    const text = String(prompt.textContent);
    if (!changed(prompt, text, room)) return;
    for (const squeeze of ["", "0.92em", "0.85em", "0.78em", "0.7em", "0.62em"]) {
      if (prompt.style.getPropertyValue("--squeezed") !== squeeze) prompt.style.setProperty("--squeezed", squeeze);
      if (text.length < (cramped ? SHORT / 2 : SHORT) || prompt.scrollHeight <= prompt.clientHeight) return;
    }
  }

  /** @param {Scene} scene @param {Words} t */
  show({ prompt, names, view }, t) {
    set(this.element, "data-player", prompt.player);
    set(this.element, "data-over", Boolean(view.result));
    set(this.element, "data-deciding", view.phase === "split" || view.phase === "choose");
    setText(this.#name, prompt.player ? called(names[prompt.player]) : "");
    setText(this.#line, prompt.player ? `: ${prompt.line}` : prompt.line);
    setText(this.#note, prompt.note ?? "");
    set(this.#note, "data-tone", prompt.tone);
    if (changed(this.#legend, t))
      REACHES.forEach((how, index) => setText(this.#legend[index].children[1], t(`legend.${how}`)));
  }
}

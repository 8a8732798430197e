// The pencil's header: the two plates, each with the score that it leads to.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { nameItem } from "../../table/describe.js";
import { button, h, picture, set, setText } from "../../ui/dom.js";

/** @import { Group } from "../../../pkg/marabunta.js" */

const GROUPS = /** @type {const} */ (["tile", "rest"]);

export class Pad {
  #sketch;
  #groups;
  #element;

  /** @param {import("./sketch.js").Sketch} sketch @param {(group: Group) => void} onPick */
  constructor(sketch, onPick) {
    this.#sketch = sketch;
    this.#groups = GROUPS.map((group) => {
      const element = button("", () => onPick(group), { "data-action": `pencil-${group}` });
      const [red, blue] = [h("span", { class: "red" }), h("span", { class: "blue" })];
      const items = sketch.items(group);
      const art = items.map(({ name, effect }) => picture(piece(name, effect), PIECE_BOX));
      const pieces = h("span", { class: "pieces", role: "img" }, ...art);
      element.append(pieces, h("b", {}, red, " : ", blue));
      return { group, element, items, pieces, red, blue };
    });
    this.#element = h("section", { class: "pencil" }, ...this.#groups.map(({ element }) => element));
  }

  /** Brings the pad up to date, and gives it. @param {import("../../text/words.js").Words} t @param {string} chooser @param {Group} picked */
  show(t, chooser, picked) {
    set(this.#element, "aria-label", t("button.pencil"));
    for (const { group, element, items, pieces, red, blue } of this.#groups) {
      const score = this.#sketch.score(group);
      const held = t.list(items.map((item) => nameItem(t, item)));
      set(pieces, "aria-label", `${t("pencil.takes", { name: chooser })} ${held}`);
      setText(red, score.red);
      setText(blue, score.blue);
      set(element, "aria-pressed", String(group === picked));
    }
    return this.#element;
  }
}

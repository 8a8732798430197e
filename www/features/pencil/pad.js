// The pencil's panel: the two groups with the score that each leads to, whose side is tried, and what to do with it.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { nameItem } from "../../table/describe.js";
import { icon } from "../../table/icons.js";
import { button, caption, h, picture, set, setText } from "../../ui/dom.js";

/** @import { Group, Player } from "../../../pkg/marabunta.js" */

const GROUPS = /** @type {const} */ (["tile", "rest"]);

export class Pad {
  #sketch;
  #groups;
  #sides;
  #buttons;
  #title = h("h2");
  #about = h("p", { class: "about" });

  /**
   * @param {import("./sketch.js").Sketch} sketch
   * @param {{ group(group: Group): void, side(side: Player): void, rubOut(): void, play(): void, close(): void }} on
   */
  constructor(sketch, on) {
    this.#sketch = sketch;
    this.#groups = GROUPS.map((group) => {
      const element = button("", () => on.group(group), { "data-action": `pencil-${group}` });
      const [label, red, blue] = [h("small"), h("span", { class: "red" }), h("span", { class: "blue" })];
      const items = sketch.items(group);
      const art = items.map(({ name, effect }) => picture(piece(name, effect), PIECE_BOX));
      const pieces = h("span", { class: "pieces", role: "img" }, ...art);
      element.append(label, pieces, h("b", {}, red, " : ", blue));
      return { group, element, label, items, pieces, red, blue };
    });
    this.#sides = [sketch.chooser, sketch.splitter].map((side) => ({
      side,
      element: button("", () => on.side(side), { class: `button side ${side}`, "data-action": `pencil-${side}` }),
    }));
    this.#buttons = {
      rubOut: button("", on.rubOut, { "data-action": "rub-out" }),
      play: button("", on.play, { class: `button primary ${sketch.owner}`, "data-action": "play-pencilled" }),
      close: button("", on.close, { class: "button leave", "data-action": "leave-pencil" }),
    };
    const { rubOut, play, close } = this.#buttons;
    close.append(icon("close"));
    this.element = h(
      "section",
      { class: "pencil" },
      this.#title,
      this.#about,
      h("div", { class: "row lines" }, ...this.#groups.map(({ element }) => element)),
      h("div", { class: "row sides" }, ...this.#sides.map(({ element }) => element)),
      h("div", { class: "row" }, rubOut, play, close),
    );
  }

  /** @param {import("../../text/words.js").Words} t @param {Record<Player, string>} names @param {{ group: Group, side: Player }} shown */
  show(t, names, shown) {
    const sketch = this.#sketch;
    set(this.element, "aria-label", t("button.pencil"));
    setText(this.#title, t("button.pencil"));
    setText(this.#about, t("pencil.about", { name: names[sketch.chooser] }));
    for (const { group, element, label, items, pieces, red, blue } of this.#groups) {
      const score = sketch.score(group);
      setText(label, t("pencil.takes", { name: names[sketch.chooser] }));
      set(pieces, "aria-label", t.list(items.map((item) => nameItem(t, item))));
      setText(red, score.red);
      setText(blue, score.blue);
      set(element, "aria-pressed", String(group === shown.group));
    }
    for (const { side, element } of this.#sides) {
      setText(element, t("pencil.side", { name: names[side] }));
      set(element, "aria-pressed", String(side === shown.side));
    }
    const { rubOut, play, close } = this.#buttons;
    const hasOwn = sketch.turns[shown.group][sketch.owner].length > 0;
    setText(rubOut, t("pencil.rubOut"));
    setText(play, t(sketch.opening.length ? "pencil.offer" : hasOwn ? "pencil.play" : "pencil.take"));
    caption(close, t("pencil.close"));
  }
}

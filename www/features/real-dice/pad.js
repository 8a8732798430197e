// The pad on which a roll is typed: what the die or the tile that is asked for can show, and at last the whole roll.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { ITEMS } from "../../table/scene.js";
import { draw, h, picture, set } from "../../ui/dom.js";
import { TILE } from "./typed-roll.js";

/** @import { Words } from "../../text/words.js" */

/** @param {Words} t @param {number} slot */
const nameOf = (t, slot) => (slot === TILE ? t("dice.tile") : t(`dice.die.${ITEMS[slot]}`));

export class DicePad {
  #roll;
  #buttons;
  #element;

  /** @param {import("./typed-roll.js").TypedRoll} roll @param {() => void} onChange */
  constructor(roll, onChange) {
    this.#roll = roll;
    /** @param {number} index */
    function tapped(index) {
      if (roll.isComplete) roll.clear(index);
      else roll.fill(roll.offered[index]);
      onChange();
    }
    this.#buttons = roll.entered.map((_, index) =>
      h("button", { type: "button", onclick: () => tapped(index) }, picture("", PIECE_BOX)),
    );
    this.#element = h("div", { class: "dice-pad", role: "group" }, ...this.#buttons);
    this.first = this.#buttons[0];
  }

  /** @param {Words} t */
  question(t) {
    const { isComplete, slot } = this.#roll;
    if (isComplete) return t("dice.check");
    return t(slot === TILE ? "dice.whichTile" : "dice.whichFace", { die: nameOf(t, slot) });
  }

  /** Brings the pad up to date, and gives it. @param {Words} t */
  show(t) {
    const { entered, offered, isComplete } = this.#roll;
    set(this.#element, "aria-label", this.question(t));
    this.#buttons.forEach((button, index) => {
      const [slot, effect] = isComplete ? [index, entered[index]] : [this.#roll.slot, offered.at(index)];
      if (!effect && button.matches(":focus")) this.first.focus({ preventScroll: true });
      set(button, "hidden", !effect);
      set(button, "data-face", !isComplete && effect);
      // Two dice may show the same face, but a second tap on the last one must not take it back.
      set(button, "data-repeats", !isComplete);
      if (!effect) return;
      draw(button.children[0], piece(ITEMS[slot], effect));
      set(button, "aria-label", `${nameOf(t, slot)}: ${t(`effect.${effect}`)}`);
    });
    return this.#element;
  }
}

// The pad on which a roll is typed: a row of the six dice and the tile, over a row of what the chosen one can show.

import { REGIONS as TONES, at, box, inked } from "../../art/brushes.js";
import { PIECE_BOX, die, tile } from "../../art/pieces.js";
import { motif } from "../../art/plants.js";
import { REGIONS } from "../../table/scene.js";
import { draw, h, picture, set } from "../../ui/dom.js";
import { TILE } from "./typed-roll.js";

/** @import { Effect } from "../../../pkg/marabunta.js" */
/** @import { Words } from "../../text/words.js" */

/** @param {number} slot @param {Effect | null} effect */
function pieceArt(slot, effect) {
  const region = REGIONS[slot];
  if (slot === TILE) return tile(effect);
  if (effect) return die(region, effect);
  return inked(box(-25, -26, 50, 52, 12), TONES[region][0], 1.6, TONES[region][3]) + at(0, 0, 1, motif(region));
}

/** @param {Words} t @param {number} slot */
const nameOf = (t, slot) => (slot === TILE ? t("dice.tile") : t(`dice.die.${REGIONS[slot]}`));

/** @param {string} name @param {(index: number) => void} onTap */
function row(name, onTap) {
  const buttons = Array.from({ length: TILE + 1 }, (_, index) =>
    h("button", { type: "button", "data-repeats": true, onclick: () => onTap(index) }, picture("", PIECE_BOX)),
  );
  return { buttons, element: h("div", { class: `dice-${name}`, role: "group" }, ...buttons) };
}

export class DicePad {
  #roll;
  #slots;
  #faces;
  #element;

  /** @param {import("./typed-roll.js").TypedRoll} roll @param {() => void} onChange */
  constructor(roll, onChange) {
    this.#roll = roll;
    this.#slots = row("slots", (slot) => {
      roll.slot = slot;
      onChange();
    });
    this.#faces = row("faces", (index) => {
      roll.fill(roll.offered[index]);
      onChange();
    });
    this.#element = h("div", { class: "dice-pad" }, this.#slots.element, this.#faces.element);
    this.firstFace = this.#faces.buttons[0];
  }

  /** @param {Words} t */
  question(t) {
    const { isComplete, slot } = this.#roll;
    if (isComplete) return t("dice.check");
    return t(slot === TILE ? "dice.whichTile" : "dice.whichFace", { die: nameOf(t, slot) });
  }

  /** Brings the pad up to date, and gives it. @param {Words} t */
  show(t) {
    const { entered, offered, slot } = this.#roll;
    set(this.#slots.element, "aria-label", t("dice.slots"));
    set(this.#faces.element, "aria-label", t("dice.faces"));
    this.#slots.buttons.forEach((button, index) => {
      const effect = entered[index];
      draw(button.children[0], pieceArt(index, effect));
      set(button, "aria-label", `${nameOf(t, index)}: ${t(effect ? `effect.${effect}` : "dice.missing")}`);
      set(button, "aria-pressed", String(index === slot));
    });
    this.#faces.buttons.forEach((button, index) => {
      const effect = offered.at(index);
      if (!effect && button.matches(":focus")) this.firstFace.focus({ preventScroll: true });
      set(button, "hidden", !effect);
      if (!effect) return;
      draw(button.children[0], pieceArt(slot, effect));
      set(button, "data-face", effect);
      set(button, "aria-label", t(`effect.${effect}`));
      set(button, "aria-pressed", String(effect === entered[slot]));
    });
    return this.#element;
  }
}

// Gives the level picker its faces, names and lines, which are fetched after it is shown.

import { face } from "../../art/faces.js";
import { h, picture, setText } from "../../ui/dom.js";

export const needs = /** @type {const} */ (["t", "choices"]);

/** @param {import("../feature.js").Needs<typeof needs>} host @param {{ picker: HTMLElement }} shown */
export function run({ t, choices }, { picker }) {
  const inputs = [...picker.querySelectorAll("input")];
  for (const input of inputs) {
    const { value } = input;
    const art = picture(face(Number(value), choices.form.seat === "red" ? "red" : "blue"));
    input.nextElementSibling?.replaceWith(art, h("b", {}, value), " ", h("span", {}, t(`rung.${value}.name`)));
  }
  function describe() {
    const level = inputs.find(({ checked }) => checked)?.value;
    setText(picker.children[2], t(`rung.${level}.line`));
  }
  picker.addEventListener("change", describe);
  describe();
}

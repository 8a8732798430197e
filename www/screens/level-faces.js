// Gives the level picker its faces, names and lines, which are fetched after it is shown.

import { face } from "../art/faces.js";
import { levelNamed } from "../play/players.js";
import { namesOf } from "../present/names.js";
import { h, picture, setText } from "../ui/dom.js";

export const needs = /** @type {const} */ (["t", "choices"]);
export const words = "levels";

/** @param {import("./host.js").Needs<typeof needs>} host @param {{ picker: HTMLElement }} shown */
export function run({ t, choices }, { picker }) {
  const inputs = [...picker.querySelectorAll("input")];
  for (const input of inputs) {
    const { value } = input;
    const art = picture(face(Number(value), choices.form.seat === "red" ? "red" : "blue"));
    input.nextElementSibling?.replaceWith(art, h("b", {}, value), " ", h("span", {}, t(`rung.${value}.name`)));
  }
  function describe() {
    const level = inputs.find(({ checked }) => checked)?.value;
    // The table, the lists and shared links call it by its strength, so the two names are shown together.
    const { blue } = namesOf(t, { red: "", blue: "" }, { blue: levelNamed(level) });
    setText(picker.children[2], `${blue}. ${t(`rung.${level}.line`)}`);
  }
  picker.addEventListener("change", describe);
  describe();
}

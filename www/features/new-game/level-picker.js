// The choice of the computer's level, by its face.

import { face } from "../../art/faces.js";
import { LEVEL_NUMBERS, readLevel } from "../../engine/levels.js";
import { h, picture, setText } from "../../ui/dom.js";
import { choice } from "../../widgets/controls.js";

/** @param {import("../feature.js").Services} services */
export function levelPicker({ t, storage }) {
  const { form } = storage.choices;
  const options = LEVEL_NUMBERS.map((level) => {
    const art = new DocumentFragment();
    art.append(picture(face(level, form.seat === "red" ? "red" : "blue")), h("b", {}, String(level)), " ");
    return { value: String(level), label: t(`rung.${level}.name`), art };
  });
  const chosen = String(readLevel(form.level) ?? 1);
  const line = h("p", {}, t(`rung.${chosen}.line`));
  const picker = choice("level", t("new.level"), options, chosen, (level) => {
    form.level = level;
    setText(line, t(`rung.${level}.line`));
  });
  picker.append(line);
  return picker;
}

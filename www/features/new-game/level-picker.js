// The choice of the computer's level.

import { LEVEL_NUMBERS, readLevel } from "../../engine/levels.js";
import { h } from "../../ui/dom.js";
import { choice } from "../../widgets/controls.js";

/** @param {import("./who-plays.js").Host} host */
export function levelPicker({ t, go, choices: { form } }) {
  const options = LEVEL_NUMBERS.map((level) => ({ value: String(level), label: String(level) }));
  const chosen = String(readLevel(form.level) ?? 1);
  const picker = choice("level", t("new.level"), options, chosen, (value) => (form.level = value));
  picker.append(h("p"));
  go("levelFaces", { picker });
  return picker;
}

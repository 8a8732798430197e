// The choice of the computer's level.

import { numeral } from "../art/writing.js";
import { LEVEL_NUMBERS, levelName, readLevel } from "../engine/levels.js";
import { picture } from "../ui/dom.js";
import { choice } from "./controls.js";

/** @param {import("./who-plays.js").Host} host */
export function levelPicker({ t, choices: { form } }) {
  const options = LEVEL_NUMBERS.map((level) => {
    const name = levelName(level);
    return {
      value: String(level),
      label: name && t.has(`level.${name}`) ? t(`level.${name}`) : "",
      art: picture(numeral(level)),
    };
  });
  const picker = choice(
    "level",
    t("new.level"),
    options,
    String(readLevel(form.level) ?? 1),
    (value) => (form.level = value),
  );
  picker
    .querySelectorAll("input")
    .forEach((input, index) => input.setAttribute("aria-label", `${input.value} ${options[index].label}`.trim()));
  return picker;
}

// The choice of a clock, for the forms that start a game.

import { choice } from "./controls.js";

/** Minutes for each player, and seconds added for each turn. */
const PRESETS = ["5+10", "10+20", "20+30"];

/** The clock that a choice stands for. @param {string} chosen @returns {import("../play/clock.js").ClockSetting | undefined} */
export function clockOf(chosen) {
  const [minutes, increment] = chosen.split("+").map(Number);
  return PRESETS.includes(chosen) ? { minutes, increment } : undefined;
}

/**
 * @param {import("../text/words.js").Words} t @param {string} chosen The empty string is no clock.
 * @param {(chosen: string) => void} onChoose
 */
export const clockChoice = (t, chosen, onChoose) =>
  choice(
    "clock",
    t("clock.choose"),
    ["", ...PRESETS].map((value) => ({ value, label: value ? t("clock.preset", clockOf(value)) : t("clock.none") })),
    clockOf(chosen) ? chosen : "",
    onChoose,
  );

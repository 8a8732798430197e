// The large figures of the progress page and of the puzzles' panel.

import { dayOf, dayStreak } from "../play/rating.js";
import { puzzleStreak } from "../storage/progress.js";
import { h } from "../ui/dom.js";

/** An entry of a `dl`. @param {string} name @param {string} label @param {string | number} value @param {string} note */
export const bigFigure = (name, label, value, note) =>
  h("div", { "data-figure": name }, h("dt", {}, label), h("dd", {}, h("b", {}, String(value)), h("small", {}, note)));

/** @param {import("../text/words.js").Words} t @param {import("../storage/progress-form.js").Progress} progress @param {number} now */
export function streakFigures(t, progress, now) {
  const runs = { streak: puzzleStreak(progress), days: dayStreak(progress.days, dayOf(now)) };
  return Object.entries(runs).map(([name, { now, best }]) =>
    bigFigure(name, t(`progress.${name}`), now, t("progress.best", { best })),
  );
}

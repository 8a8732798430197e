// The Lessons screen: what each lesson teaches, how far the player is, and which comes next.

import { at } from "../../art/brushes.js";
import { die } from "../../art/pieces.js";
import { anthill, crate, cupcake, totem } from "../../art/things.js";
import { cross, number } from "../../art/writing.js";
import { button, h, picture } from "../../ui/dom.js";
import { LENGTH, standing } from "./standing.js";

/** @import { Theme } from "../../../pkg/marabunta.js" */

/** Each is drawn in a box of 60 × 60. @type {Record<Theme, string>} */
const PICTURES = {
  anthills: at(0, 0, 1.2, anthill),
  walls: at(-12, -12, 0.7, number("red", 2)) + at(12, -12, 0.7, cross("#fff")) + at(0, 11, 0.7, number("blue", 3)),
  leaves: at(0, 0, 1.2, totem),
  crates: at(-12, 10, 0.8, crate) + at(12, 10, 0.8, crate) + at(0, -10, 0.8, crate),
  splitting: at(-12, -10, 0.5, die("orange", "3"), -8) + at(12, 10, 0.5, die("blue", "1"), 8),
  ending: at(0, 0, 1.2, cupcake()),
};

/** @param {import("../feature.js").Services} services @returns {import("../../widgets/panels.js").Content} */
export function lessonsPanel({ t, storage, go }) {
  const { lessons, next, finished } = standing(storage);
  const rows = lessons.map(({ theme, done, helpsMost }) =>
    h(
      "button",
      {
        type: "button",
        class: "lesson",
        "data-action": `lesson-${theme}`,
        "aria-current": theme === next?.theme && "step",
        onclick: () => go.lesson({ theme }),
      },
      picture(PICTURES[theme], "-30 -30 60 60"),
      h("b", {}, t(`theme.${theme}`)),
      h(
        "span",
        { class: "lesson-marks", role: "img", "aria-label": t("lessons.solved", { done, count: LENGTH }) },
        ...Array.from({ length: LENGTH }, (_, place) => h("i", { "data-solved": place < done })),
      ),
      h("small", {}, helpsMost && h("mark", {}, t("lessons.helpsMost")), t(`lesson.${theme}`)),
    ),
  );
  const gold = { class: "button gold", "data-action": "go-on", "data-focus": true };
  return {
    name: "lessons",
    title: t("lessons.title"),
    corner: finished > 0 && h("small", {}, t("lessons.count", { done: finished, count: lessons.length })),
    body: [h("div", { class: "lessons" }, ...rows)],
    actions: [
      button(t("lessons.guide"), () => go.guide(), { "data-action": "guide" }),
      next
        ? button(t(finished || next.done ? "lessons.goOn" : "lessons.start"), () => go.lesson(next), gold)
        : button(t("puzzles.title"), () => go.puzzles(), gold),
    ],
  };
}

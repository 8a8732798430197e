// The Lessons screen, with how far the player is, and each lesson's page, with what it teaches.

import { THEME_BOX, THEME_PICTURES } from "../../art/lessons.js";
import { div, h, picture } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { listRow } from "../../widgets/list-row.js";
import { LENGTH, standing } from "./standing.js";

/** @import { Theme } from "../../../pkg/marabunta.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Services } from "../feature.js" */

/** Each lesson has a rule of thumb for each of these, and the figures behind it. */
const RULES = [1, 2];

/** @param {Theme} theme */
function thumbnail(theme) {
  const art = picture(THEME_PICTURES[theme], THEME_BOX);
  art.classList.add("thumbnail");
  return art;
}

/** @param {Services["t"]} t @param {number} done */
const marks = (t, done) =>
  h(
    "span",
    { class: "lesson-marks", role: "img", "aria-label": t("lessons.solved", { done, count: LENGTH }) },
    ...Array.from({ length: LENGTH }, (_, place) => h("i", { "data-solved": place < done })),
  );

/** @param {Services} services @returns {Content} */
export function lessonsPanel({ t, storage, go }) {
  const { lessons, next, finished } = standing(storage);
  const rows = lessons.map(({ theme, done, helpsMost }) => {
    const words = { title: t(`theme.${theme}`), note: t(`lesson.${theme}`) };
    const row = listRow({ ...words, name: `lesson-${theme}`, art: thumbnail(theme), run: () => go.lesson({ theme }) });
    row.children[1].append(helpsMost && !done ? h("mark", {}, t("lessons.helpsMost")) : marks(t, done));
    if (theme === next?.theme) row.setAttribute("aria-current", "step");
    return row;
  });
  const onward = next
    ? control("go-on", t(finished || next.done ? "lessons.goOn" : "lessons.start"), () => go.lesson(next), {
        kind: "gold",
        note: t(`theme.${next.theme}`),
      })
    : control("go-on", t("puzzles.title"), () => go.puzzles(), { kind: "gold" });
  return {
    name: "lessons",
    title: t("lessons.title"),
    corner: h("small", {}, t("lessons.count", { done: finished, count: lessons.length })),
    body: [div("lessons columns", ...rows)],
    actions: [control("guide", t("lessons.guide"), () => go.guide()), onward],
  };
}

/** @param {Services} services @param {Theme} theme @param {() => unknown} start @returns {Content} */
export function lessonPanel({ t, storage, go }, theme, start) {
  const done = standing(storage).lessons.find((lesson) => lesson.theme === theme)?.done ?? 0;
  const rules = RULES.map((rule) =>
    h("li", { class: "card" }, h("b", {}, t(`lesson.${theme}.${rule}`)), h("p", {}, t(`lesson.${theme}.${rule}.fact`))),
  );
  const label = t(done === LENGTH ? "attempt.again" : done ? "lessons.goOn" : "lessons.try");
  return {
    name: "lesson",
    title: t(`theme.${theme}`),
    isReadOnly: true,
    body: [
      div("list-row", thumbnail(theme), h("span", {}, h("b", {}, t(`lesson.${theme}`)), marks(t, done))),
      h("ul", { class: "stack" }, ...rules),
      h("p", { class: "hint" }, t("lessons.source")),
    ],
    actions: [
      control("practise", t("puzzles.title"), () => go.puzzle({ theme })),
      control("begin", label, start, { kind: "gold" }),
    ],
  };
}

// The puzzles' panel: today's, an easy one for a newcomer, and more for each lesson.

import { THEMES, puzzleOfTheDay, wishedFor } from "../../play/puzzles.js";
import { dayOf, dayStreak } from "../../play/rating.js";
import { h } from "../../ui/dom.js";
import { actionButton, choice } from "../../widgets/controls.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */

/** A player is new until this many are solved. */
const NEW_UNTIL = 3;

/** @param {import("../feature.js").Services} services @param {Puzzle[]} puzzles @param {Wish} wish @returns {import("../../widgets/panels.js").Panel} */
export function puzzlesPanel({ t, storage, time, ui, go }, puzzles, { difficulty = 0 }) {
  /** @param {string} grade */
  function choose(grade) {
    difficulty = Number(grade);
    ui.panels.refresh();
  }

  return () => {
    const progress = storage.games.progress.read();
    const isSolved = (/** @type {Puzzle} */ { id }) => progress.puzzles[id]?.solved;
    const isNew = Object.values(progress.puzzles).filter(({ solved }) => solved).length < NEW_UNTIL;
    const today = dayOf(time.now());
    const isDone = progress.days.includes(today);
    const days = dayStreak(progress.days, today).now;
    const grade = t(`puzzle.difficulty.${puzzleOfTheDay(puzzles, time.now()).difficulty}`);
    const about = [isDone ? t("puzzles.done") : grade, days > 1 && t("puzzles.days", { count: days })];
    const note = about.filter(Boolean).join(" · ");
    const first = h(
      "div",
      { class: "puzzle-list" },
      isNew &&
        actionButton({
          name: "easy",
          label: t("puzzles.easy"),
          note: t("puzzles.easy.about"),
          icon: "hint",
          main: true,
          run: () => go.puzzle({ kind: "choice", difficulty: 1 }),
        }),
      actionButton({
        name: "todays",
        label: t("puzzle.todays"),
        note,
        icon: "puzzle",
        main: !isNew && !isDone,
        run: () => go.puzzle(),
      }),
    );

    /** @param {string} name @param {string} label @param {Wish} wish @param {string} none */
    function shelf(name, label, wish, none) {
      const wished = wishedFor(puzzles, progress, wish);
      const count = wished.length;
      const note = count ? t("puzzles.count", { solved: wished.filter(isSolved).length, count }) : none;
      return actionButton({ name, label, note, dimmed: !count, run: () => count && go.puzzle(wish) });
    }
    const shelves = THEMES.map((theme) => shelf(theme, t(`theme.${theme}`), { theme, difficulty }, t("puzzles.none")));
    const own = shelf("own", t("puzzles.own"), { isOwn: true }, t("puzzles.noMistakes"));
    const grades = [0, 1, 2, 3].map((grade) => ({ value: String(grade), label: t(`puzzle.difficulty.${grade}`) }));
    return {
      name: "puzzles",
      title: t("puzzles.title"),
      body: [
        first,
        choice("difficulty", t("puzzles.more"), grades, String(difficulty), choose),
        h("div", { class: "puzzle-list puzzle-shelves" }, ...shelves, own),
      ],
    };
  };
}

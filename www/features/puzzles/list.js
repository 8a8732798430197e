// The puzzles' panel: today's, an easy one for a newcomer, and more for each lesson.

import { THEME_BOX, THEME_PICTURES } from "../../art/lessons.js";
import { THEMES, puzzleOfTheDay, wishedFor } from "../../play/puzzles.js";
import { dayOf, dayStreak } from "../../play/rating.js";
import { icon } from "../../table/icons.js";
import { div, picture } from "../../ui/dom.js";
import { control, tabs } from "../../widgets/controls.js";
import { listRow } from "../../widgets/list-row.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */

/** A player is new until this many are solved. */
const NEW_UNTIL = 3;
/** The first stands for any. */
const GRADES = [0, 1, 2, 3];

/** @param {import("../feature.js").Services} services @param {Puzzle[]} puzzles @returns {import("../../widgets/panels.js").Panel} */
export function puzzlesPanel({ t, storage, time, ui, go }, puzzles) {
  let difficulty = 0;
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
    const first = [
      isNew && {
        name: "easy",
        title: t("puzzles.easy"),
        note: t("puzzles.easy.about"),
        art: icon("hint"),
        run: () => go.puzzle({ kind: "choice", difficulty: 1, isBasic: true }),
      },
      { name: "todays", title: t("puzzle.todays"), note, art: icon("puzzle"), run: () => go.puzzle() },
    ].flatMap((row) => row || []);
    const rows = first.map((row, place) => listRow({ ...row, gold: place === 0 }));

    /** @param {string} name @param {string} label @param {Wish} wish @param {Node} art @param {string} none */
    function shelf(name, label, wish, art, none) {
      const wished = wishedFor(puzzles, progress, wish);
      const count = wished.length;
      const note = count ? t("puzzles.count", { solved: wished.filter(isSolved).length, count }) : none;
      return control(name, label, () => go.puzzle(wish), { art, note, dimmed: !count });
    }
    const shelves = THEMES.map((theme) => {
      const art = picture(THEME_PICTURES[theme], THEME_BOX);
      return shelf(theme, t(`theme.${theme}`), { theme, difficulty }, art, t("puzzles.none"));
    });
    const own = shelf("own", t("puzzles.own"), { isOwn: true }, icon("chart"), t("puzzles.noMistakes"));
    const grades = Object.fromEntries(GRADES.map((grade) => [grade, t(`puzzle.difficulty.${grade}`)]));
    return {
      name: "puzzles",
      title: t("puzzles.title"),
      body: [
        div("list", div("", ...rows)),
        tabs(t("puzzles.more"), grades, String(difficulty), choose),
        div("puzzle-shelves columns", ...shelves, own),
      ],
    };
  };
}

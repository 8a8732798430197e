// The puzzles' panel: today's, and more by kind and difficulty.

import { nextPuzzle, puzzleOfTheDay } from "../../play/puzzles.js";
import { dayOf } from "../../play/rating.js";
import { icon } from "../../table/icons.js";
import { button, h } from "../../ui/dom.js";
import { choice } from "../../widgets/controls.js";
import { streakFigures } from "../../widgets/figures.js";
import { minedPuzzles, wishedFor } from "./shelf.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */
/** @import { Services } from "../feature.js" */

const KINDS = ["any", "finish", "split", "choice", "turn", "own"];

/** @param {Services} services @param {{ wish?: Wish }} argument */
export async function showPuzzles(services, { wish = { kind: "any", difficulty: 1 } }) {
  const [puzzles, wished] = [await minedPuzzles(), { ...wish }];
  services.ui.panels.open(() => panel(services, puzzles, wished));
}

/** @param {Services} services @param {Puzzle[]} puzzles @param {Wish} wish It is changed by the player's choices. @returns {import("../../widgets/panels.js").Content} */
function panel({ t, storage: { games }, time, ui: { panels }, go }, puzzles, wish) {
  const progress = games.progress.read();
  const todays = puzzleOfTheDay(puzzles, time.now());
  const isDone = progress.days.includes(dayOf(time.now()));
  const wished = wishedFor(puzzles, progress, wish);
  const solved = wished.filter(({ id }) => progress.puzzles[id]?.solved).length;
  const next = nextPuzzle(wished, progress.puzzles);
  /** @param {Partial<Wish>} change */
  const choose = (change) => (Object.assign(wish, change), panels.refresh());
  const kinds = KINDS.map((value) => ({ value, label: t(`puzzle.kind.${value}`) }));
  const grades = [0, 1, 2, 3].map((grade) => ({ value: String(grade), label: t(`puzzle.difficulty.${grade}`) }));
  const about = [
    t(`puzzle.kind.${todays.kind}`),
    t(`puzzle.difficulty.${todays.difficulty}`),
    isDone && t("puzzles.done"),
  ];

  return {
    name: "puzzles",
    title: t("puzzles.title"),
    body: [
      h(
        "button",
        {
          type: "button",
          class: `button todays ${isDone ? "" : "gold"}`,
          "data-action": "todays",
          "data-focus": true,
          onclick: () => go.puzzle(),
        },
        icon("puzzle"),
        h("span", {}, h("b", {}, t("puzzle.todays")), h("span", {}, about.filter(Boolean).join(" · "))),
        icon("forward"),
      ),
      h("dl", { class: "figures" }, ...streakFigures(t, progress, time.now())),
      choice("kind", t("puzzles.kind"), kinds, wish.kind, (kind) => choose({ kind })),
      wish.kind !== "own" &&
        choice("difficulty", t("puzzles.difficulty"), grades, String(wish.difficulty), (grade) =>
          choose({ difficulty: Number(grade) }),
        ),
      h(
        "p",
        { class: "aside-note" },
        wished.length ? t("puzzles.count", { solved, count: wished.length }) : t("puzzles.noMistakes"),
      ),
    ],
    actions: [
      button(t("progress.title"), () => go.progress(), { "data-action": "progress" }),
      button(t("puzzles.start"), () => go.puzzle({ puzzle: next, wish }), {
        class: "button gold",
        "data-action": "start",
        disabled: !next,
      }),
    ],
  };
}

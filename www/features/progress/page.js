// The progress page: the rating, the record against each level, accuracy over time, and the puzzle streaks.

import { face } from "../../art/faces.js";
import { LEVEL_NUMBERS } from "../../engine/levels.js";
import { LEVEL_RATINGS, SETTLED, nextLevel, ratings, recordAgainst } from "../../play/rating.js";
import { inOrder } from "../../storage/progress-form.js";
import { resultsIn } from "../../storage/progress.js";
import { button, h, picture } from "../../ui/dom.js";
import { bigFigure, streakFigures } from "../../widgets/figures.js";
import { SHOWN, trend } from "./trend.js";

/** @import { Result } from "../../play/rating.js" */
/** @import { Words } from "../../text/words.js" */

/** The accuracy shown is the mean of this many games. */
const RECENT = 5;

/** @param {Words} t @param {Result[]} results */
function ladder(t, results) {
  const next = nextLevel(results);
  const rows = LEVEL_NUMBERS.map((level) => {
    const name = h(
      "span",
      {},
      h("b", {}, `${level}.\u00a0${t(`rung.${level}.name`)}`),
      h("small", {}, t(`rung.${level}.line`)),
    );
    const counts = Object.values(recordAgainst(results, level));
    return h(
      "tr",
      { "data-level": level, "aria-current": level === next && "step" },
      h("th", { scope: "row" }, h("div", {}, picture(face(level)), name)),
      h("td", {}, String(LEVEL_RATINGS[level - 1])),
      ...counts.map((count) => h("td", {}, counts.some(Boolean) ? String(count) : "")),
    );
  });
  const heads = ["level", "rating", "won", "drawn", "lost"].map((key) =>
    h("th", { scope: "col" }, t(`progress.column.${key}`)),
  );
  return h("table", { class: "ladder" }, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows));
}

/** @param {Words} t @param {"rating" | "accuracy"} name @param {number[]} all @param {number} step */
function overTime(t, name, all, step) {
  const values = all.slice(-SHOWN);
  const title = t(`progress.${name}.trend`);
  return h(
    "section",
    {},
    h("h3", {}, title),
    values.length > 0 && trend(`${title}: ${values.join(", ")}`, values, step),
    h("p", { class: "aside-note" }, t(`progress.${name}.about`)),
  );
}

/** @param {import("../feature.js").Services} services @returns {import("../../widgets/panels.js").Content} */
export function progressPanel({ t, storage: { store, games: saved }, time, go }) {
  const progress = saved.progress.read();
  const results = resultsIn(progress);
  const rated = ratings(results);
  const accuracies = inOrder(progress.games).flatMap(({ accuracy }) =>
    accuracy === undefined ? [] : [Math.round(accuracy)],
  );
  const recent = accuracies.slice(-RECENT);
  const mean = Math.round(recent.reduce((sum, value) => sum + value, 0) / recent.length);
  const games = t("progress.games", { count: rated.length });
  return {
    name: "progress",
    title: t("progress.title"),
    body: [
      h(
        "dl",
        { class: "figures" },
        bigFigure(
          "rating",
          t("progress.rating"),
          rated.at(-1) ?? "–",
          rated.length && rated.length < SETTLED ? t("progress.provisional", { games }) : games,
        ),
        bigFigure(
          "accuracy",
          t("progress.accuracy"),
          recent.length ? `${mean}%` : "–",
          t(recent.length ? "progress.recent" : "progress.noReview", { count: recent.length }),
        ),
        ...streakFigures(t, progress, time.now()),
      ),
      h("div", { class: "trends" }, overTime(t, "rating", rated, 100), overTime(t, "accuracy", accuracies, 10)),
      // The page has no control to scroll by, so this takes the keyboard's focus.
      h(
        "section",
        { tabindex: 0, "aria-label": t("progress.record") },
        h("h3", {}, t("progress.record")),
        ladder(t, results),
      ),
      h("p", { class: "aside-note" }, t(store.lasting ? "progress.kept" : "progress.notKept")),
    ],
    actions: [button(t("puzzles.title"), () => go.puzzles(), { "data-action": "puzzles" })],
  };
}

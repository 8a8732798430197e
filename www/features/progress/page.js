// The progress page: the path of the ten characters, what costs the player most, and their figures over time.

import { face } from "../../art/faces.js";
import { LEVEL_NUMBERS } from "../../engine/levels.js";
import { SETTLED, dayOf, dayStreak, nextLevel, ratings, recordAgainst } from "../../play/rating.js";
import { inOrder } from "../../storage/progress-form.js";
import { puzzleStreak, resultsIn } from "../../storage/progress.js";
import { button, div, h, picture } from "../../ui/dom.js";
import { costsCard } from "./costs.js";
import { levelPath } from "./path.js";
import { SHOWN, trend } from "./trend.js";

/** @import { Result } from "../../play/rating.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Services } from "../feature.js" */

/** The accuracy shown is the mean of this many games. */
const RECENT = 5;

/** @param {Services} services @param {string} key @param {number} level */
const playButton = ({ t, go }, key, level) =>
  button(t(key, { name: t(`rung.${level}.name`) }), () => go.playLevel(level), {
    class: "button gold",
    "data-action": "play-level",
  });

/** An entry of a `dl`. @param {string} name @param {string} label @param {string | number} value @param {string} note */
function bigFigure(name, label, value, note) {
  const figure = h("dd", {}, h("b", {}, String(value)), h("small", {}, note));
  return h("div", { class: "card", "data-figure": name }, h("dt", {}, label), figure);
}

/** One character, and the player's record against it. @param {Services} services @param {Result[]} results @param {number} level @returns {Content} */
function characterPanel(services, results, level) {
  const { t, engine } = services;
  const record = Object.entries(recordAgainst(results, level));
  const about = [
    h("p", {}, t(`rung.${level}.line`)),
    h("small", {}, t("progress.level", { level, rating: engine.levelRatings()[level - 1] })),
  ];
  return {
    name: "character",
    title: t(`rung.${level}.name`),
    body: [
      h("div", { class: "portrait-row" }, picture(face(level)), h("div", {}, ...about)),
      h(
        "dl",
        { class: "figures columns" },
        ...record.map(([name, count]) => bigFigure(name, t(`progress.${name}`), count, "")),
      ),
    ],
    actions: [playButton(services, "progress.play", level)],
  };
}

/** @param {Words} t @param {"rating" | "accuracy"} name @param {number[]} all @param {number} step */
function overTime(t, name, all, step) {
  const values = all.slice(-SHOWN);
  const title = t(`progress.${name}.trend`);
  const chart = values.length > 1 && trend(`${title}: ${values.join(", ")}`, values, step);
  return chart && h("section", { class: "stack" }, h("h3", {}, title), chart);
}

/** @param {Services} services @param {import("../../storage/progress-form.js").Progress} progress */
function figures({ t, engine, time }, progress) {
  const rated = ratings(resultsIn(progress), engine.levelRatings());
  const accuracies = inOrder(progress.games).flatMap(({ accuracy, parent }) =>
    accuracy === undefined || parent ? [] : [Math.round(accuracy)],
  );
  const recent = accuracies.slice(-RECENT);
  const mean = Math.round(recent.reduce((sum, value) => sum + value, 0) / recent.length);
  const games = t("progress.games", { count: rated.length });
  const ratingNote = rated.length && rated.length < SETTLED ? t("progress.provisional", { games }) : games;
  const accuracyNote = t(recent.length ? "progress.recent" : "progress.noReview", { count: recent.length });
  const runs = { streak: puzzleStreak(progress), days: dayStreak(progress.days, dayOf(time.now())) };
  return [
    h(
      "dl",
      { class: "figures columns" },
      bigFigure("rating", t("progress.rating"), rated.at(-1) ?? "–", ratingNote),
      bigFigure("accuracy", t("progress.accuracy"), recent.length ? `${mean}%` : "–", accuracyNote),
      ...Object.entries(runs).map(([name, { now, best }]) =>
        bigFigure(name, t(`progress.${name}`), now, t("progress.best", { best })),
      ),
    ),
    overTime(t, "rating", rated, 100),
    overTime(t, "accuracy", accuracies, 10),
  ];
}

/** @param {Services} services @returns {Content} */
export function progressPanel(services) {
  const { t, storage, ui } = services;
  const progress = storage.games.progress.read();
  const results = resultsIn(progress);
  const beaten = new Set(results.filter(({ score }) => score === 1).map(({ level }) => level));
  const next = nextLevel(results);
  const show = (/** @type {number} */ level) => ui.panels.open(() => characterPanel(services, results, level));
  const kept = storage.store.lasting ? "progress.kept" : "progress.notKept";
  const about = ["progress.rating.about", "progress.accuracy.about", kept].map((key) =>
    h("p", { class: "hint" }, t(key)),
  );
  return {
    name: "progress",
    title: t("menu.progress"),
    corner: h("b", {}, t("progress.beaten", { count: beaten.size, all: LEVEL_NUMBERS.length })),
    isReadOnly: true,
    body: [
      levelPath(t, beaten, next, show),
      div("tally-column stack", costsCard(services), ...figures(services, progress), ...about),
    ],
    actions: [playButton(services, "progress.playNext", next)],
  };
}

// What a review says: of the whole game, and of one decision.

import { PLAYERS } from "../../play/players.js";
import { accountOf } from "../../present/account.js";
import { differenceInWords, percent, reasonsInWords, sentence } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { button, h } from "../../ui/dom.js";
import { playRow } from "./play-row.js";

/** @import { Decision, Rating, ReviewReport, View } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** Whether it cost more than the coach's own error. @param {Rating} rating */
export const isError = ({ grade }) => grade !== "best" && grade !== "good";

/** @param {Decision} decision */
export const isForfeit = ({ kind }) => kind === "resign" || kind === "timeout";

/** A change of the winning chance, in percentage points. @param {number} points */
export const signed = (points) => (points ? `${points < 0 ? "−" : "+"}${Math.abs(points)}` : "0");

/** The chance before it less the chance after it, as each is shown. @param {Rating} rating */
export const pointsLost = ({ chance, cost }) => percent(chance + cost) - percent(chance);

/**
 * The moves to mark: those played, and the better ones if there are any. A choice is shown with its best turn, since
 * that is what it is judged by.
 * @param {Decision} decision
 */
export function playsOf(decision) {
  const { kind, grade, played, playedLine, best } = decision;
  if (isForfeit(decision)) return [[], []];
  return [
    kind === "choice" ? playedLine.slice(0, playedLine.indexOf("end") + 1) : played,
    grade === "best" ? [] : best,
  ];
}

/** "Round 3, Ann: the split". @param {Words} t @param {Names} names @param {Decision} decision */
export const heading = (t, names, { round, player, kind }) =>
  t("review.heading", { round, name: names[player], what: t(`review.kind.${kind}`) });

/** @param {Words} t @param {Rating} rating */
export const badge = (t, rating) =>
  h(
    "p",
    { class: "coach-grade", "data-grade": rating.grade },
    rating.grade === "best"
      ? t("grade.best")
      : t("review.cost", { grade: t(`grade.${rating.grade}`), count: pointsLost(rating) }),
  );

/**
 * The words for a play and for the better one. Each says what the other lacks.
 * @param {Words} t @param {Rating} rating @param {View["phase"]} phase
 */
export function comparison(t, { cost, grade, reasons, merits }, phase) {
  if (grade === "best") return [cost ? "" : sentence(t, reasonsInWords(t, reasons, phase === "split")), ""];
  return [differenceInWords(t, merits), differenceInWords(t, reasons) || t("review.later")].map((words) =>
    sentence(t, words),
  );
}

/**
 * @param {Words} t @param {Names} names @param {Match} match @param {Decision} decision
 * @param {{ only: "played" | "best" | null, show: (play: "played" | "best") => void, retry: () => void }} controls
 */
export function decisionCard(t, names, match, decision, { only, show, retry }) {
  const { kind, at, chance, cost, player, forced } = decision;
  const title = h("h2", { class: player }, heading(t, names, decision));
  if (isForfeit(decision)) return [title, h("p", {}, t("review.forfeit", { percent: percent(cost) }))];
  if (forced) return [title, h("p", {}, t("review.forced"))];
  const view = match.game.viewAt(at);
  const [played, best] = playsOf(decision).map((moves) => eventsOf(match, moves, at));
  const [merits, reasons] = comparison(t, decision, view.phase);
  const hasBetter = best.length > 0;
  const shows = (/** @type {"played" | "best"} */ name) => ({
    name,
    pressed: only === name,
    press: hasBetter ? () => show(name) : undefined,
  });
  return [
    h("div", { class: "coach-title" }, title, badge(t, decision)),
    hasBetter &&
      playRow(t, view, {
        ...shows("best"),
        label: t("review.better"),
        events: best,
        chance: chance + cost,
        text: reasons,
      }),
    playRow(t, view, { ...shows("played"), label: t("review.played"), events: played, chance, text: merits }),
    isError(decision) && button(t("review.retry"), retry, { "data-action": "retry" }),
    hasBetter && h("p", { class: "coach-small" }, t(`review.how.${kind}`)),
  ];
}

/** @param {Words} t @param {Names} names @param {Match["bots"]} bots @param {ReviewReport} report */
export function summaryCard(t, names, bots, report) {
  const { accuracy, decisions, chances } = report;
  const players = PLAYERS.map((player) => {
    const figure = accuracy[player];
    const errors = decisions.filter((it) => it.player === player && !isForfeit(it) && isError(it));
    return h(
      "p",
      { class: `coach-accuracy ${player}` },
      h("bdi", {}, names[player]),
      h("b", {}, figure === null ? "–" : String(Math.round(figure))),
      h("small", {}, `${t("review.accuracy")}, ${t("review.errorCount", { count: errors.length })}`),
    );
  });
  // The account is that of the one person at the table, or else of the winner.
  const people = PLAYERS.filter((player) => !bots[player]);
  const player = people.length === 1 ? people[0] : (chances.at(-1) ?? 1) < 0.5 ? "blue" : "red";
  const rows = Object.entries(accountOf(report, player)).map(([key, points]) =>
    h(
      "tr",
      { "data-row": key },
      h("th", { scope: "row" }, t(`review.account.${key}`)),
      h("td", {}, key === "start" || key === "end" ? `${points}%` : signed(points)),
    ),
  );
  const caption = h("caption", {}, t("review.account", { name: names[player] }));
  return [
    h("div", { class: "coach-players" }, ...players),
    h("table", { class: "coach-account" }, caption, h("tbody", {}, ...rows)),
    h("p", { class: "coach-small" }, t("review.about")),
  ];
}

// What a review says: of the whole game, and of one decision.

import { PLAYERS } from "../../play/players.js";
import { accountOf } from "../../present/account.js";
import { differenceInWords, percent, reasonsInWords, sentence } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { h } from "../../ui/dom.js";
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

/**
 * The grade to show. Once a game is decided nearly every play costs nothing, which does not make it the best.
 * @param {Rating} rating
 */
export function shownGrade({ grade, chance, cost }) {
  if (grade !== "best") return grade;
  if (percent(chance + cost) === 0) return "lost";
  return percent(chance) === 100 ? "won" : grade;
}

/** "a mistake, −12". @param {Words} t @param {Rating} rating */
const graded = (t, rating) =>
  rating.grade === "best"
    ? t(`grade.${shownGrade(rating)}`)
    : t("review.cost", { grade: t(`grade.${rating.grade}`), count: pointsLost(rating) });

/** @param {Words} t @param {Rating} rating */
export const badge = (t, rating) =>
  h("p", { class: "coach-grade", "data-grade": shownGrade(rating) }, graded(t, rating));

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

/** The gist of a decision for the tray, which is all that a phone shows at once. @param {Words} t @param {Decision} decision @param {View["phase"]} phase */
export function promptOf(t, decision, phase) {
  const { player, kind, forced, cost } = decision;
  const what = t(`review.kind.${kind}`);
  if (isForfeit(decision)) return { player, line: what, note: t("review.forfeit", { percent: percent(cost) }) };
  if (forced) return { player, line: what, note: t("review.forced") };
  const [achieved, better] = comparison(t, decision, phase);
  const line = t("review.line", { what, grade: graded(t, decision) });
  return {
    player,
    line,
    note: better ? t("review.note", { why: better[0].toLocaleLowerCase(t.lang) + better.slice(1) }) : achieved,
  };
}

/**
 * @param {Words} t @param {Names} names @param {Match} match @param {Decision} decision
 * @param {{ only: "played" | "best" | null, show: (play: "played" | "best") => void }} controls
 */
export function decisionCard(t, names, match, decision, { only, show }) {
  const { kind, at, chance, cost, player, forced } = decision;
  const title = h("h2", { class: player }, heading(t, names, decision));
  if (isForfeit(decision) || forced) return [title, h("p", {}, promptOf(t, decision, "resolve").note)];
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

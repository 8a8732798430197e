// The review's first screen: the turning point, the chart and the accuracies, and behind them the account of luck.

import { withIcons } from "../../table/region-icons.js";
import { h } from "../../ui/dom.js";
import { accountOf } from "./account.js";
import { opponentOf } from "./findings.js";

/** @import { Decision, Player, ReviewReport, View } from "../../../pkg/marabunta.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Findings } from "./findings.js" */

/** "You lost 15 : 16". @param {Words} t @param {Names} names @param {View} view At the end. @param {Player} [you] */
export function outcomeOf(t, names, { result, score }, you) {
  const side = you ?? result?.winner ?? "red";
  const key = !result?.winner ? "review.drawn" : result.winner === side ? "review.won" : "review.lost";
  return t(key, { name: names[side], own: score[side], other: score[opponentOf(side)] });
}

/** @param {Words} t @param {Findings} findings @param {number} rounds @returns {import("../../table/scene.js").Status} */
export function summaryStatus(t, { isWhole, report, mistakes, own, theme }, rounds) {
  const round = Math.min(report.rolls.length + 1, rounds);
  if (!isWhole) return { icon: "chart", line: t("review.working", { round, count: rounds }) };
  // The turning point may be the opponent's mistake, which must not pass for the reader's.
  if (mistakes.length && !own.length) return { icon: "chart", line: t("review.ownClean") };
  const line = mistakes.length ? t("review.count", { count: mistakes.length }) : t("review.clean");
  return { icon: "chart", line, note: theme ? t("review.theme", { theme: t(`theme.${theme}`) }) : "" };
}

/** @param {Words} t @param {Names} names @param {Findings} findings @param {{ side: Player, rounds: number, chart: HTMLElement }} parts */
export function turningCard(t, names, findings, { side, rounds, chart }) {
  const [start, rest] = findings.sentence(t, names);
  const every = Math.ceil(rounds / 15);
  const numbers = Array.from({ length: rounds }, (_, index) => h("span", {}, index % every ? "" : String(index + 1)));
  return [
    h("p", { class: "coach-sentence" }, h("b", {}, start), " ", ...withIcons(t, rest)),
    h("p", { class: "hint" }, t("review.chart", { name: names[side] })),
    chart,
    h("p", { class: "coach-rounds", "aria-hidden": "true" }, ...numbers),
  ];
}

/** What the marks on the map are. The grey ones of a split are the other plate's. @param {Words} t @param {Names} names @param {Decision} mistake */
export const markKey = (t, names, { kind, player }) => [
  h("span", {}, t("review.better")),
  h("span", {}, kind === "split" ? t("review.reply") : t("review.played", { name: names[player] })),
];

/** @param {Words} t @param {Names} names @param {ReviewReport} report @param {Player} side */
export function luckCard(t, names, report, side) {
  const rows = Object.entries(accountOf(report, side)).map(([key, points]) => {
    const signed = points > 0 ? `+${points}` : String(points).replace("-", "−");
    const figure = key === "start" || key === "end" ? `${points}%` : signed;
    return h("tr", { "data-row": key }, h("th", { scope: "row" }, t(`review.account.${key}`)), h("td", {}, figure));
  });
  return [
    h("h2", {}, t("review.account", { name: names[side] })),
    h("table", { class: "coach-account" }, h("tbody", {}, ...rows)),
    h("p", { class: "hint" }, t("review.about")),
  ];
}

/** @param {Words} t @param {Names} names @param {ReviewReport} report @param {Player} side */
export function accuracyBars(t, names, { accuracy }, side) {
  const bars = /** @type {const} */ ([side, opponentOf(side)]).flatMap((player) => {
    const figure = accuracy[player];
    const bar = h("i", { class: player });
    bar.style.setProperty("--share", `${figure ?? 0}%`);
    return [h("bdi", {}, names[player]), bar, h("b", {}, figure === null ? "" : `${Math.round(figure)}%`)];
  });
  return h("div", { class: "coach-accuracy" }, h("span", {}, t("review.accuracy")), ...bars);
}

// The final score, counted leaf by leaf.

import { button, h, picture, setText } from "../ui/dom.js";
import { at, cupcake, inked, symbol, tint } from "../table/art.js";
import { joined } from "../table/describe.js";
import { wantsMotion } from "../table/motion.js";
import { PLAYERS, REGIONS } from "../table/scene.js";
import { verdict } from "../present/names.js";
import { chart } from "./chart.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Match } from "../play/match.js" */

export const needs = /** @type {const} */ (["t", "stage", "presenter", "open", "go"]);
/** @typedef {import("./host.js").Needs<typeof needs>} Host */

const COUNT_MS = 450;

/** @param {Words} t @param {Match} match @param {Record<Player, string>} names */
function scoreChart(t, { game, view }, names) {
  const starts = game.history(0).flatMap((move, index) => (move.kind === "roll" ? [index] : []));
  const scores = [...starts, view.moves].map((moves) => game.viewAt(moves).score);
  const lines = PLAYERS.map((player) => ({ player, values: scores.map((score) => score[player]) }));
  const step = Math.ceil(Math.max(1, ...lines.flatMap(({ values }) => values)) / 8) * 2;
  const label = joined(
    [t("result.chart"), ...lines.map(({ player, values }) => `${names[player]}: ${values.slice(1).join(", ")}`)],
    ". ",
  );
  return h(
    "div",
    {},
    h("h3", {}, t("result.chart")),
    chart(
      label,
      lines,
      [0, 1, 2, 3, 4].map((tick) => tick * step),
    ),
  );
}

/** @param {Host} host @returns {import("./panels.js").Content} */
export function screen({ t, stage, presenter, open, go }) {
  const { names } = presenter;
  const match = /** @type {Match} */ (stage.sitting?.match);
  const { view, setup, bots } = match;
  const lines = [
    { art: cupcake, label: t("result.track"), sums: "", points: PLAYERS.map((player) => view.sheets[player].points) },
    ...REGIONS.map((region) => {
      const { sums, leader, worth } = view.regions[region];
      const art = inked("M-18 0C-10-17 10-17 19 0 10 17-10 17-18 0Z", tint(region)) + at(0, 0, 0.8, symbol(region));
      return {
        art,
        label: t(`leaf.${region}`),
        sums: `${sums.red} : ${sums.blue}`,
        points: PLAYERS.map((player) => (leader === player ? worth : 0)),
      };
    }),
  ];
  const rows = lines.map(({ art, label, sums, points }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, picture(art), label),
      h("td", {}, sums),
      ...PLAYERS.map((player, side) => h("td", { class: player }, points[side] ? `+${points[side]}` : "–")),
    ),
  );
  const totals = PLAYERS.map((player) => h("td", { class: player }, String(view.score[player])));
  const head = h(
    "tr",
    {},
    h("td"),
    h("th", { scope: "col" }, t("result.sums")),
    ...PLAYERS.map((player) => h("th", { scope: "col", class: player }, h("span", {}, names[player]))),
  );
  const foot = h("tr", {}, h("th", { scope: "row" }, t("result.total")), h("td"), ...totals);

  /** @param {number} counted */
  const countTo = (counted) =>
    PLAYERS.forEach((_, side) =>
      setText(
        totals[side],
        lines.slice(0, counted).reduce((sum, { points }) => sum + points[side], 0),
      ),
    );
  const timers = wantsMotion()
    ? [0, ...rows.keys()].map((_, counted) => setTimeout(() => countTo(counted), counted * COUNT_MS))
    : [];
  if (wantsMotion()) {
    rows.forEach((row, index) => {
      for (const cell of [...row.cells].slice(2))
        cell.animate({ scale: [0, 1.5, 1] }, { duration: 300, delay: (index + 0.7) * COUNT_MS, fill: "backwards" });
    });
  }

  const rematch = () => open.start({ ...setup, first: setup.first === "red" ? "blue" : "red" }, { bots });
  return {
    name: "result",
    isHome: true,
    title: verdict(t, view, names),
    onClose: () => timers.forEach(clearTimeout),
    body: [
      h(
        "p",
        {},
        joined([t("result.rounds", { count: view.round }), ...view.endings.map((ending) => t(`ending.${ending}`))]),
      ),
      h("table", { class: "tally" }, h("thead", {}, head), h("tbody", {}, ...rows), h("tfoot", {}, foot)),
      scoreChart(t, match, names),
    ],
    actions: [
      button(t("result.share"), () => go("share"), { "data-action": "share" }),
      button(t("result.replay"), () => go("viewer", { at: 0, closes: true }), { "data-action": "replay" }),
      button(t("result.review"), () => go("review"), { "data-action": "review" }),
      button(t("menu.new"), () => go("newGame"), { "data-action": "new" }),
      button(t("result.rematch"), rematch, { class: "button primary", "data-action": "rematch" }),
    ],
  };
}

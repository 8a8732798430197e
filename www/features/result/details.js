// More about a finished game: each region's sums, and the score after each round.

import { shortNames, verdict } from "../../present/names.js";
import { joined } from "../../table/describe.js";
import { withIcons } from "../../table/region-icons.js";
import { PLAYERS, REGIONS } from "../../table/scene.js";
import { button, h } from "../../ui/dom.js";
import { chart } from "../../widgets/chart.js";
import { notesOn } from "./result.js";
import { pointsOf } from "./tally.js";

/** @import { Match } from "../../play/match.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** @param {Words} t @param {Match} match @param {Names} names */
function scoreChart(t, { game, view }, names) {
  const starts = game.history(0).flatMap((move, index) => (move.kind === "roll" ? [index] : []));
  const scores = [...starts, view.moves].map((moves) => game.viewAt(moves).score);
  const lines = PLAYERS.map((player) => ({ player, values: scores.map((score) => score[player]) }));
  const step = Math.ceil(Math.max(1, ...lines.flatMap(({ values }) => values)) / 8) * 2;
  const told = lines.map(({ player, values }) => `${names[player]}: ${values.slice(1).join(", ")}`);
  const ticks = [0, 1, 2, 3, 4].map((tick) => tick * step);
  return h(
    "div",
    {},
    h("h3", {}, t("details.chart")),
    chart(joined([t("details.chart"), ...told], ". "), lines, ticks),
  );
}

/** @param {Words} t @param {Match["view"]} view @param {Names} names */
function ledger(t, view, names) {
  /** @param {string} label @param {string} sums @param {(player: "red" | "blue") => number | string} points */
  const row = (label, sums, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, ...withIcons(t, label)),
      h("td", {}, sums),
      ...PLAYERS.map((player) => h("td", { class: player }, String(points(player)))),
    );
  const parts = [null, ...REGIONS].map((region, part) =>
    row(
      t(region ? `region.${region}` : "result.track"),
      region ? `${view.regions[region].sums.red}\u00a0:\u00a0${view.regions[region].sums.blue}` : "",
      (player) => pointsOf(view, player)[part],
    ),
  );
  const heads = PLAYERS.map((player) => h("th", { scope: "col", class: player }, h("bdi", {}, names[player])));
  const head = h("tr", {}, h("td"), h("th", { scope: "col" }, t("details.sums")), ...heads);
  const total = row(t("result.total"), "", (player) => view.score[player]);
  return h("table", { class: "ledger" }, h("thead", {}, head), h("tbody", {}, ...parts), h("tfoot", {}, total));
}

/** @param {import("../feature.js").Services} services @param {Match} match @returns {import("../../widgets/panels.js").Content} */
export function detailsPanel({ t, presenter: { names }, go }, match) {
  const { view } = match;
  return {
    name: "details",
    title: verdict(t, view, names),
    isQuestion: true,
    isReadOnly: true,
    body: [
      h("p", {}, joined([t("details.rounds", { count: view.round }), notesOn(t, match, names)])),
      ledger(t, view, shortNames(names, 11)),
      scoreChart(t, match, names),
    ],
    actions: [button(t("menu.replay"), () => go.replay({ at: 0 }), { class: "button gold", "data-action": "replay" })],
  };
}

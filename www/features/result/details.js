// More about a finished game: each region's sums, and the score after each round.

import { head } from "../../art/ants.js";
import { verdict } from "../../present/names.js";
import { joined } from "../../table/describe.js";
import { PLAYERS, REGIONS } from "../../table/scene.js";
import { button, h, picture } from "../../ui/dom.js";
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
      h("th", { scope: "row" }, label),
      h("td", {}, sums),
      ...PLAYERS.map((player) => h("td", { class: player }, String(points(player)))),
    );
  const parts = [null, ...REGIONS].map((region, part) =>
    row(
      t(region ? `leaf.${region}` : "result.track"),
      region ? `${view.regions[region].sums.red} : ${view.regions[region].sums.blue}` : "",
      (player) => pointsOf(view, player)[part],
    ),
  );
  /** @param {"red" | "blue"} player */
  const face = (player) => picture(head(player, "keen"), "-38 -48 74 74");
  // A column is too narrow for a real name, so faces head the columns and the caption says whose they are.
  const key = PLAYERS.map((player) => h("span", { class: player }, face(player), h("bdi", {}, names[player])));
  const heads = PLAYERS.map((player) =>
    h("th", { scope: "col", class: player }, face(player), h("bdi", { class: "unseen" }, names[player])),
  );
  return h(
    "table",
    { class: "ledger" },
    h("caption", {}, ...key),
    h("thead", {}, h("tr", {}, h("td"), h("th", { scope: "col" }, t("details.sums")), ...heads)),
    h("tbody", {}, ...parts),
    h(
      "tfoot",
      {},
      row(t("result.total"), "", (player) => view.score[player]),
    ),
  );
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
      ledger(t, view, names),
      scoreChart(t, match, names),
    ],
    actions: [button(t("result.replay"), () => go.replay({ at: 0 }), { "data-action": "replay" })],
  };
}

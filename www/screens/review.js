// The review: the winning chance round by round, the costliest decisions, and how much was luck.

import { button, h } from "../ui/dom.js";
import { PLAYERS } from "../table/scene.js";
import { Suggestion, reasonsInWords, suggest } from "../present/suggestion.js";
import { chart } from "./chart.js";

/** @import { Player, ReviewReport } from "../../pkg/marabunta.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Content } from "./panels.js" */

export const needs = /** @type {const} */ (["t", "stage", "panels", "presenter", "bot", "go", "attempt"]);
/** @typedef {import("./host.js").Needs<typeof needs>} Host */
export const words = "review";
export const styles = [new URL("./more.css", import.meta.url)];

const SHOWN = 3;
/** A decision that costs less of the winning chance than this is within the bot's own noise. */
const SLIP = 0.02;

/** The last review of each element. @type {WeakMap<Host, { record: string, report: ReviewReport }>} */
const reviews = new WeakMap();

/** @param {number} chance */
const percent = (chance) => Math.round(chance * 100);

/** @param {Host} host @param {Match} match @returns {Content} */
function working(host, { record }) {
  const { t } = host;
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("review.working") });
  const cancel = new AbortController();
  void host.attempt(async () => {
    const report = await host.bot.ask(
      { kind: "review", record },
      { signal: cancel.signal, onProgress: (done) => (progress.value = done) },
    );
    reviews.set(host, { record, report });
    host.panels.refresh();
  });
  return {
    name: "reviewing",
    title: t("review.title"),
    body: [h("p", {}, t("review.working")), progress],
    actions: [button(t("review.cancel"), () => host.panels.dismiss(), { "data-action": "cancel" })],
    onClose: () => cancel.abort(),
  };
}

/** @param {Host} host @param {Match} match @param {ReviewReport["decisions"][number]} decision */
function slip(host, match, { round, kind, at, best, cost, reasons }) {
  const { t } = host;
  const why = reasonsInWords(t, reasons, kind === "split");
  const show = () => {
    host.go("viewer", { at, closes: true, then: () => host.go("review") });
    const words = () => `${t(`review.better.${kind}`, { why })} ${t("review.stepOn")}`;
    suggest(host, new Suggestion(match, at, best, words));
  };
  const heading = h("b", {}, t(`review.${kind}`, { round, cost: percent(cost) }));
  return h(
    "li",
    {},
    h("p", {}, heading, h("small", {}, t(`review.better.${kind}`, { why }))),
    button(t("review.show"), show, { "data-action": "show" }),
  );
}

/** @param {Host} host @returns {Content} */
export function screen(host) {
  const { t } = host;
  const match = /** @type {Match} */ (host.stage.sitting?.match);
  const done = reviews.get(host);
  if (done?.record !== match.record) return working(host, match);
  const { chances, decisions, luck, errors } = done.report;
  const { names } = host.presenter;
  const values = chances.map(percent);
  const lines = [
    { player: PLAYERS[0], values },
    { player: PLAYERS[1], values: values.map((value) => 100 - value) },
  ];
  const label = `${t("review.chances")}. ${names.red}: ${values.map((value) => `${value}%`).join(", ")}`;
  /** @param {string} key @param {number} edge Red's share, less blue's. */
  const favoured = (key, edge) =>
    t(percent(Math.abs(edge)) ? key : `${key}.even`, {
      name: names[edge > 0 ? "red" : "blue"],
      points: percent(Math.abs(edge)),
    });

  /** @param {Player} player */
  function column(player) {
    const worst = decisions.filter((one) => one.player === player && one.cost >= SLIP).sort((a, b) => b.cost - a.cost);
    const list = h("ul", { class: "rows" }, ...worst.slice(0, SHOWN).map((decision) => slip(host, match, decision)));
    return h(
      "div",
      { class: player },
      h("h3", {}, names[player]),
      h("p", {}, t("review.errors", { points: percent(errors[player]) })),
      worst.length ? list : h("p", {}, t("review.flawless")),
    );
  }
  return {
    name: "review",
    title: t("review.title"),
    body: [
      h("div", {}, h("h3", {}, t("review.chances")), chart(label, lines, [0, 25, 50, 75, 100], "%")),
      h(
        "div",
        { class: "verdict" },
        h("h3", {}, t("review.luckOrSkill")),
        h("p", {}, favoured("review.luck", luck.red - luck.blue)),
        h("p", {}, favoured("review.skill", (percent(errors.blue) - percent(errors.red)) / 100)),
        h("p", { class: "credits" }, t("review.about")),
      ),
      ...PLAYERS.map(column),
    ],
  };
}

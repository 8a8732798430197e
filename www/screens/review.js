// The review: the winning chance round by round, the costliest decisions, and how much was luck.

import { button, h } from "../ui/dom.js";
import { PLAYERS } from "../table/scene.js";
import { Suggestion, reasonsInWords } from "../app/suggestion.js";
import { chart } from "./chart.js";
import { openReview } from "./on-demand.js";

/** @import { Player, ReviewReport } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { App } from "../app/app.js" */
/** @import { Match } from "../app/match.js" */
/** @import { Content } from "./panels.js" */

const SHOWN = 3;
/** A decision that costs less of the winning chance than this is within the bot's own noise. */
const SLIP = 0.02;

/** The last review of each element. @type {WeakMap<App, { record: string, report: ReviewReport }>} */
const reviews = new WeakMap();

/** @param {number} chance */
const percent = (chance) => Math.round(chance * 100);

/** @param {App} app @param {Words} t @param {Match} match @returns {Content} */
function working(app, t, { record }) {
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("review.working") });
  const cancel = new AbortController();
  void app.attempt(async () => {
    const report = await app.thinker.ask(
      { kind: "review", record },
      { signal: cancel.signal, onProgress: (done) => (progress.value = done) },
    );
    reviews.set(app, { record, report });
    app.panels.refresh();
  });
  return {
    name: "reviewing",
    title: t("review.title"),
    body: [h("p", {}, t("review.working")), progress],
    actions: [button(t("review.cancel"), () => app.panels.dismiss(), { "data-action": "cancel" })],
    onClose: () => cancel.abort(),
  };
}

/** @param {App} app @param {Words} t @param {Match} match @param {ReviewReport["decisions"][number]} decision */
function slip(app, t, match, { round, kind, at, best, cost, reasons }) {
  const why = reasonsInWords(t, reasons, kind === "split");
  const show = () => {
    app.panels.close();
    app.watch(at, () => (app.watch(app.settings.replayMode ? match.view.moves : null), openReview(app)));
    app.suggest(new Suggestion(match, at, best, () => `${t(`review.better.${kind}`, { why })} ${t("review.stepOn")}`));
  };
  const heading = h("b", {}, t(`review.${kind}`, { round, cost: percent(cost) }));
  return h(
    "li",
    {},
    h("p", {}, heading, h("small", {}, t(`review.better.${kind}`, { why }))),
    button(t("review.show"), show, { "data-action": "show" }),
  );
}

/** @param {App} app @param {Words} t @returns {Content} */
export function review(app, t) {
  const match = /** @type {Match} */ (app.match);
  const done = reviews.get(app);
  if (done?.record !== match.record) return working(app, t, match);
  const { chances, decisions, luck, errors } = done.report;
  const { names } = app;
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
    const list = h("ul", { class: "rows" }, ...worst.slice(0, SHOWN).map((decision) => slip(app, t, match, decision)));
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

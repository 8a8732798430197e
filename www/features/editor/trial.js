// The bot plays a board against itself, and the report grows game by game.

import { figure, flat } from "../../art/brushes.js";
import { explainFailure } from "../../text/failure.js";
import { button, div, h, picture, setText } from "../../ui/dom.js";
import { hint } from "./controls.js";
import { tally } from "./tally.js";

/** @import { MapFile, SheetFile } from "../../../pkg/marabunta.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Outcome } from "./tally.js" */

/** Games in one run: enough to place the first player's share within ten points. */
const GAMES = 100;

/** @param {ReturnType<typeof tally>["lengths"]} lengths */
function histogram(lengths) {
  const [slot, tallest] = [Math.min(34, 300 / lengths.length), Math.max(...lengths.map(({ share }) => share))];
  const columns = lengths.map(({ rounds, share }, index) => {
    const x = 150 + (index - (lengths.length - 1) / 2) * slot;
    const named = index % Math.ceil(18 / slot) === 0;
    return (
      flat(`M${x - slot * 0.4} 52v${-1 - (50 * share) / tallest}h${slot * 0.8}V52Z`, "var(--table)") +
      (named ? figure(x, 62, 11, rounds) : "")
    );
  });
  return picture(columns.join(""), "0 0 300 70");
}

/** The figure stands beside it. @param {number} share */
const meter = (share) => h("meter", { value: share, "aria-hidden": "true" });

/** @param {Words} t @param {Outcome[]} games */
function report(t, games) {
  const { rounds, lengths, endings, first } = tally(games);
  const { format: percent } = new Intl.NumberFormat(t.lang, { style: "percent" });
  const verdict = first.low > 0.5 ? "first" : first.high < 0.5 ? "second" : "even";
  /** @param {string} name @param {...(Node | string)} content */
  const part = (name, ...content) =>
    h("div", { class: "card stack", "data-report": name }, h("h3", {}, t(`editor.trial.${name}`)), ...content);
  const rows = endings
    .filter(({ ending, share }) => ending !== "roundLimit" || share > 0)
    .map(({ ending, share }) =>
      h("li", {}, h("span", {}, t(`editor.ending.${ending}`)), meter(share), h("b", {}, percent(share))),
    );
  const usual = t("editor.trial.rounds", { count: rounds.usual });
  const span = t(rounds.from === rounds.to ? "editor.trial.same" : "editor.trial.span", rounds);
  const interval = t("editor.trial.interval", { low: percent(first.low), high: percent(first.high) });
  const advantage = h("p", {}, t(`editor.trial.${verdict}`));
  return {
    parts: [
      part("length", h("strong", {}, usual), hint(span), histogram(lengths)),
      part("share", h("strong", {}, percent(first.share)), hint(interval), meter(first.share), advantage),
      part("endings", h("ul", { class: "stack" }, ...rows), hint(t("editor.trial.overlap"))),
    ],
    summary: `${t("editor.trial.length")}: ${usual}. ${t("editor.trial.share")}: ${percent(first.share)}.`,
  };
}

/** Starts at once, and gives its panel. @param {import("./editor.js").Desk} desk @param {MapFile} map @param {SheetFile} sheet */
export function trial(desk, map, sheet) {
  const { t } = desk;
  /** @type {Outcome[]} */
  const games = [];
  let goal = GAMES;
  /** The run under way. A reply to any other is dropped. @type {symbol | null} */
  let current = null;
  const progress = h("progress", { "aria-label": t("editor.trial.progress") });
  const [count, results] = [h("b"), div("columns editor-report")];
  const toggle = button("", () => (current ? stop() : run()), { "data-action": "stop" });

  /** @param {string} [trouble] */
  function show(trouble) {
    Object.assign(progress, { max: goal, value: games.length });
    setText(count, trouble ?? t("editor.trial.played", { count: games.length, goal }));
    setText(toggle, t(current ? "editor.trial.stop" : "editor.trial.more"));
    if (games.length > 0) results.replaceChildren(...report(t, games).parts);
  }

  /** @param {string} [trouble] */
  function stop(trouble) {
    current = null;
    show(trouble);
    desk.announce(trouble ?? `${count.textContent}. ${games.length > 0 ? report(t, games).summary : ""}`);
  }

  async function run() {
    const mine = (current = Symbol());
    if (games.length === goal) goal += GAMES;
    try {
      while (games.length < goal) {
        show();
        const game = await desk.bot.ask({ kind: "selfPlay", setup: { map, sheet }, seed: `trial-${games.length}` });
        if (current !== mine) return;
        games.push(game);
      }
      stop();
    } catch (error) {
      if (current === mine) stop(t("editor.trial.failed", { cause: explainFailure(t, error) }));
    }
  }

  run();
  const about = hint(t("editor.trial.about", { map: map.name, sheet: sheet.name }));
  const body = [about, div("row", div("grow", count, progress), toggle), results];
  return () => ({ name: "editor-card", title: t("editor.trial.title"), body, onRemove: () => (current = null) });
}

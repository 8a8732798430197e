// The bot plays a board against itself, and the report grows game by game.

import { h, picture, set, setText } from "../../ui/dom.js";
import { figure, flat } from "../../art/brushes.js";
import { control, hint } from "./controls.js";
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

/** @param {number} share */
function meter(share) {
  const filled = h("span");
  filled.style.width = `${share * 100}%`;
  return h("span", { class: "editor-meter" }, filled);
}

/** @param {Words} t @param {Outcome[]} games */
function report(t, games) {
  const { rounds, lengths, endings, first } = tally(games);
  const { format: percent } = new Intl.NumberFormat(t.lang, { style: "percent" });
  const verdict = first.low > 0.5 ? "first" : first.high < 0.5 ? "second" : "even";
  /** @param {string} name @param {...(Node | string)} content */
  const part = (name, ...content) =>
    h("div", { "data-report": name }, h("h3", {}, t(`editor.trial.${name}`)), ...content);
  const rows = endings
    .filter(({ ending, share }) => ending !== "roundLimit" || share > 0)
    .map(({ ending, share }) =>
      h("li", {}, h("span", {}, t(`editor.ending.${ending}`)), meter(share), h("b", {}, percent(share))),
    );
  const usual = t("editor.trial.rounds", { count: rounds.usual });
  return {
    parts: [
      part(
        "length",
        h("strong", {}, usual),
        hint(t(rounds.from === rounds.to ? "editor.trial.same" : "editor.trial.span", rounds)),
        histogram(lengths),
      ),
      part(
        "share",
        h("strong", {}, percent(first.share)),
        hint(t("editor.trial.interval", { low: percent(first.low), high: percent(first.high) })),
        meter(first.share),
        h("p", {}, t(`editor.trial.${verdict}`)),
      ),
      part("endings", h("ul", {}, ...rows), hint(t("editor.trial.overlap"))),
    ],
    summary: `${t("editor.trial.length")}: ${usual}. ${t("editor.trial.share")}: ${percent(first.share)}.`,
  };
}

/** Starts at once. @param {import("./editor.js").Desk} desk @param {MapFile} map @param {SheetFile} sheet */
export function trial(desk, map, sheet) {
  const { t } = desk;
  /** @type {Outcome[]} */
  const games = [];
  let goal = GAMES;
  /** The run under way. A reply to any other is dropped. @type {symbol | null} */
  let current = null;
  const progress = h("progress", { "aria-label": t("editor.trial.progress") });
  const [count, results] = [h("span"), h("div", { class: "editor-report" })];
  const toggle = control(() => (current ? stop() : run()), { "data-edit": "stop" });

  /** @param {string} [trouble] */
  function show(trouble) {
    Object.assign(progress, { max: goal, value: games.length });
    setText(count, trouble ?? t("editor.trial.played", { count: games.length, goal }));
    setText(toggle, t(current ? "editor.trial.stop" : "editor.trial.more"));
    set(toggle, "data-running", current !== null);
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
      if (current === mine) stop(t("editor.trial.failed", { cause: desk.explain(error) }));
    }
  }

  run();
  const head = h("div", { class: "editor-row" }, h("div", { class: "editor-progress" }, count, progress), toggle);
  return {
    element: h(
      "div",
      { class: "editor-stack" },
      hint(t("editor.trial.about", { map: map.name, sheet: sheet.name })),
      head,
      results,
    ),
    cancel: () => void (current = null),
  };
}

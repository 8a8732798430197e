// Hint: what the computer would play, marked on the table.

import { Suggestion, reasonsInWords, suggest } from "../present/suggestion.js";

export const needs = /** @type {const} */ (["t", "stage", "presenter", "bot"]);

/** @param {import("./host.js").Needs<typeof needs>} host */
export async function run(host) {
  const { t, stage, presenter, bot } = host;
  const sitting = stage.front;
  if (!sitting?.canHint || presenter.remark === t("hint.thinking")) return;
  const { match } = sitting;
  const { record, view } = match;
  presenter.say(t("hint.thinking"), "told");
  const { moves, reasons } = await bot.ask({ kind: "hint", record });
  if (stage.front !== sitting || match.record !== record || !sitting.active) return;
  /** @type {Suggestion["words"]} */
  const words = (t, [next], phase) =>
    t(`hint.${next === "end" || next === "skip" ? "pass" : phase}`, {
      why: reasonsInWords(t, reasons, phase === "split"),
    });
  const player = view.toMove ?? "red";
  match.annotate("hints", { ...match.meta.hints, [player]: (Number(match.meta.hints?.[player]) || 0) + 1 });
  presenter.say("");
  suggest(host, new Suggestion(match, view.moves, moves, words));
}

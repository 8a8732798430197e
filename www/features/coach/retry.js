// Trying a decision again on a copy of the game. The attempt is judged by where it leads.

import { showCopy } from "../../present/copy.js";
import { percent } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { h } from "../../ui/dom.js";
import { badge, comparison, isError } from "./cards.js";
import { playRow } from "./play-row.js";

/** @import { Decision, Rating } from "../../../pkg/marabunta.js" */

/** @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} reviewed @param {Decision} decision */
export function retry(services, reviewed, { at, kind, chance, cost }) {
  const { t, bot, presenter, ui } = services;
  const copy = showCopy(services, reviewed, { at });
  const { match } = copy;
  const { record, view } = match;

  /** @param {string[]} moves @param {Rating} rating */
  function cardOf(moves, rating) {
    const [merits, reasons] = comparison(t, rating, view.phase);
    const events = eventsOf(match, moves, at);
    return h(
      "section",
      { class: "coach", "data-coach": "retry" },
      h("div", { class: "coach-title" }, badge(t, rating)),
      playRow(t, view, { name: "played", label: t("retry.yours"), events, chance: rating.chance, text: merits }),
      isError(rating) &&
        playRow(t, view, {
          name: "best",
          label: t("review.better"),
          events: [],
          chance: rating.chance + rating.cost,
          text: reasons,
        }),
    );
  }

  /** @param {string[]} moves */
  async function judge(moves) {
    /** @type {{ line: string, card?: HTMLElement }} */
    let verdict = { line: t("hint.thinking") };
    function again() {
      judged.abort();
      match.rewind(at);
    }
    const judged = presenter.addLayer(copy, {
      name: "judged",
      modal: true,
      wants: () => ({
        status: { line: verdict.line },
        aside: verdict.card,
        actions: [{ name: "again", label: t("retry.again"), main: true, run: again }, back()],
      }),
    });
    const rating = await bot.ask({ kind: "rate", record, moves }, { signal: judged.signal });
    verdict = { line: t(isError(rating) ? "retry.missed" : "retry.solved"), card: cardOf(moves, rating) };
    presenter.draw();
  }

  /** @returns {import("../../table/scene.js").Action} */
  const back = () => ({ name: "close", label: t("retry.back"), icon: "close", run: () => copy.close() });
  presenter.addLayer(copy, {
    name: "retry",
    wants: ({ prompt }) => ({
      status: { ...prompt, note: t(`retry.task.${kind}`, { percent: percent(chance + cost) }) },
      actions: [back()],
    }),
  });
  match.subscribe(({ kind: change }) => {
    const moves = match.game.history(at).map(({ text }) => text);
    if (change === "moves" && (kind !== "turn" || moves.at(-1) === "end")) void ui.notices.attempt(() => judge(moves));
  });
}

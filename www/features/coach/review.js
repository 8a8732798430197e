// The review: it has the coach go over the game, and then shows the findings beside the viewer.

import { h } from "../../ui/dom.js";
import { showFindings } from "./findings.js";

/** @import { ReviewReport } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */

/** @import { Services } from "../feature.js" */

/** Shows the progress until the report is there. @param {Services} services @param {Match} match @param {HTMLElement} box @param {AbortSignal} signal */
async function work(services, { record }, box, signal) {
  const { t } = services;
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("review.working") });
  box.replaceChildren(h("header", {}, h("h2", {}, t("review.title"))), h("p", {}, t("review.working")), progress);
  services.ui.frame.announce(t("review.working"));
  const onProgress = (/** @type {number} */ done) => void (progress.value = done);
  const report = await services.bot.ask({ kind: "review", record }, { signal, onProgress });
  services.storage.games.progress.noteReview(record, report);
  return report;
}

/** @param {Services} services */
export function reviews(services) {
  const { t, stage, presenter, go } = services;
  /** @type {{ record: string, report: ReviewReport } | undefined} */
  let last;
  return async () => {
    const sitting = stage.shown;
    // In a game that is still on, a review would be a hint.
    if (!sitting?.match.view.result) return;
    const { match, cursor } = sitting;
    const box = h("section", { class: "coach", "data-coach": "review", "aria-label": t("review.title") });
    const wasInReplay = cursor.isParked;
    if (!wasInReplay) void go.replay({ at: match.view.moves });
    const close = () => (wasInReplay ? open.abort() : cursor.release());
    const open = presenter.addLayer(sitting, {
      name: "review",
      wants: () => ({ aside: box, actions: [{ name: "close", label: t("review.close"), icon: "close", run: close }] }),
    });
    sitting.subscribe(({ kind }) => {
      if (kind === "moves" || kind === "rewind" || !cursor.isParked) open.abort();
    }, open.signal);
    try {
      if (last?.record !== match.record)
        last = { record: match.record, report: await work(services, match, box, open.signal) };
    } catch (error) {
      close();
      throw error;
    }
    showFindings(services, sitting, last.report, { box, signal: open.signal });
  };
}

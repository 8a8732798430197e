// The coach's routes.

import { showHint } from "./hint.js";
import { Review } from "./review.js";
import { whatIf } from "./what-if.js";

/** @import { ReviewReport } from "../../../pkg/marabunta.js" */

/** @param {import("../feature.js").Services} services */
export function create(services) {
  const { stage, bot, storage, ui } = services;
  /** The last review, which opens again at once. @type {{ record: string, report: ReviewReport } | undefined} */
  let last;

  async function review() {
    const sitting = stage.shown;
    // In a game that is still on, a review would be a hint.
    if (!sitting?.match.view.result) return;
    const { record } = sitting.match;
    ui.panels.close();
    stage.uncover(sitting);
    const shown = new Review(services, sitting);
    const onProgress = (/** @type {ReviewReport} */ part) => shown.take(part, false);
    try {
      if (last?.record !== record)
        last = { record, report: await bot.review(record, { signal: shown.signal, onProgress }) };
    } catch (error) {
      if (!shown.signal.aborted) shown.close();
      throw error;
    }
    storage.games.progress.noteReview(record, last.report);
    shown.take(last.report, true);
  }

  return {
    hint: () => stage.front?.canHint && showHint(services, stage.front),
    review,
    whatIf: () => whatIf(services),
  };
}

// The review: it has the coach go over the game, and then shows the findings beside the viewer.

import { within } from "../../play/listeners.js";
import { SavedProgress } from "../../storage/progress.js";
import { button, h } from "../../ui/dom.js";
import { showFindings } from "./findings.js";

/** @import { ReviewReport } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "stage",
  "presenter",
  "table",
  "bot",
  "store",
  "go",
  "attempt",
]);
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */
export const styles = [new URL("./coach.css", import.meta.url)];

/** The last review of each element. @type {WeakMap<Host, { record: string, report: ReviewReport }>} */
const reviews = new WeakMap();
/** What closes each element's review. @type {WeakMap<Host, AbortController>} */
const showing = new WeakMap();

/** Shows the progress until the report is there. @param {Host} host @param {Match} match @param {HTMLElement} box @param {AbortSignal} signal @param {() => void} cancel */
async function work(host, { record }, box, signal, cancel) {
  const { t } = host;
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("review.working") });
  const stop = button(t("review.cancel"), cancel, { "data-action": "cancel" });
  box.replaceChildren(h("header", {}, h("h2", {}, t("review.title")), stop), h("p", {}, t("review.working")), progress);
  host.presenter.announce(t("review.working"));
  const onProgress = (/** @type {number} */ done) => void (progress.value = done);
  const report = await host.bot.ask({ kind: "review", record }, { signal, onProgress });
  reviews.set(host, { record, report });
  new SavedProgress(host.store).noteReview(host.engine, record, report);
  return report;
}

/** @param {Host} host */
export async function run(host) {
  const { stage, table, presenter } = host;
  const { sitting } = stage;
  // In a game that is still on, a review would be a hint.
  if (!sitting?.match.view.result) return;
  const { match, cursor } = sitting;
  showing.get(host)?.abort();
  const open = within(stage.signal);
  showing.set(host, open);
  const box = h("section", { class: "coach", "data-coach": "review", "aria-label": host.t("review.title") });
  const viewed = cursor.isParked ? { at: cursor.view.moves, closes: true } : null;
  const goBack = () => (viewed ? host.go("viewer", viewed) : host.go("result"));
  const close = () => (cursor.release(), goBack());

  host.go("viewer", { at: match.view.moves, closes: true, then: goBack });
  // A what-if in front of the game may have used the same place.
  presenter.accompany({ amend: () => void (stage.front === sitting && table.setAside(box)) }, open.signal);
  open.signal.addEventListener("abort", () => table.setAside(null));
  stage.subscribe(({ kind }) => {
    if (stage.front !== sitting) return;
    if (kind === "moves" || kind === "rewind" || (kind === "cursor" && !cursor.isParked)) open.abort();
  }, open.signal);

  const last = reviews.get(host);
  const report =
    last?.record === match.record
      ? last.report
      : await work(host, match, box, open.signal, close).catch((error) => {
          close();
          throw error;
        });
  showFindings(host, sitting, report, { box, close, signal: open.signal });
}

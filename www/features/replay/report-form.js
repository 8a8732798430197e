// Where an author comments on the move that is shown, gives the report a title, and picks the move at which readers start.

import { reportOf, setReport } from "../../present/report.js";
import { explainFailure } from "../../text/failure.js";
import { h, set, setText } from "../../ui/dom.js";
import { exportRecord } from "../../widgets/files.js";

const LONGEST = { comment: 2000, title: 100 };

/**
 * @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting
 * @param {import("./playback.js").Playback} playback @param {AbortSignal} signal Aborts with the replay.
 */
export function editComment({ presenter, ui: { notices } }, sitting, playback, signal) {
  const { match, cursor } = sitting;
  const { moves } = cursor.view;
  const before = reportOf(match);
  const comment = h(
    "textarea",
    { name: "comment", rows: 2, maxlength: LONGEST.comment, dir: "auto" },
    before.comments[moves],
  );
  const title = h("input", { name: "title", value: before.title, maxlength: LONGEST.title, dir: "auto" });
  const start = h("input", { type: "checkbox", name: "start", checked: before.start === moves });
  const startLabel = h("span");

  /** Every letter goes into the record at once, so there is nothing to save and nothing to lose. */
  function keep() {
    const report = { ...reportOf(match), title: title.value.trim() || undefined };
    if (comment.value.trim()) report.comments[moves] = comment.value.trim();
    else delete report.comments[moves];
    if (start.checked) report.start = moves;
    else if (report.start === moves) report.start = undefined;
    try {
      setReport(match, report);
      notices.hide("comment");
    } catch (error) {
      notices.show("comment", (t) => t("report.notKept", { cause: explainFailure(t, error) }));
    }
  }
  const form = h("div", { class: "report-form", oninput: keep }, comment, title, h("label", {}, start, startLabel));

  playback.pause();
  const editing = presenter.addLayer(
    sitting,
    {
      name: "comment",
      modal: true,
      wants({ view }, t) {
        set(comment, "aria-label", t("report.field"));
        for (const name of ["aria-label", "placeholder"]) set(title, name, t("report.title"));
        setText(startLabel, t("report.start"));
        return {
          status: { icon: "comment", line: t("bar.round", { round: view.round }), note: t("report.placeholder") },
          tray: form,
          focus: comment,
          actions: [
            { name: "close", label: t("report.done"), main: true, run: () => editing.abort() },
            { name: "export-report", label: t("button.export"), icon: "share", run: () => exportRecord(match.record) },
          ],
        };
      },
    },
    signal,
  );
}

// Where an author comments on the move that is shown, gives the report a title, and picks the move at which readers start.

import { reportOf, setReport } from "../../present/report.js";
import { explainFailure } from "../../text/failure.js";
import { h } from "../../ui/dom.js";
import { toggle } from "../../widgets/controls.js";
import { exportRecord } from "../../widgets/files.js";

const LONGEST = { comment: 2000, title: 100 };

/**
 * @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting
 * @param {import("./playback.js").Playback} playback @param {AbortSignal} signal Aborts with the replay.
 */
export function editComment({ t, presenter, ui: { notices } }, sitting, playback, signal) {
  const { match, cursor } = sitting;
  const { moves } = cursor.view;
  const before = reportOf(match);
  /** @param {"comment" | "title"} name */
  const field = (name) => {
    const label = t(`report.field.${name}`);
    return { name, maxlength: LONGEST[name], dir: "auto", placeholder: label, "aria-label": label };
  };
  const comment = h("textarea", { ...field("comment"), rows: 2 }, before.comments[moves]);
  const title = h("input", { ...field("title"), value: before.title });
  let startsHere = before.start === moves;
  const start = toggle("start", t("report.start"), startsHere, (checked) => {
    startsHere = checked;
    keep();
  });

  /** Every letter goes into the record at once, so there is nothing to save and nothing to lose. */
  function keep() {
    const report = { ...reportOf(match), title: title.value.trim() || undefined };
    if (comment.value.trim()) report.comments[moves] = comment.value.trim();
    else delete report.comments[moves];
    if (startsHere) report.start = moves;
    else if (report.start === moves) report.start = undefined;
    try {
      setReport(match, report);
      notices.hide("comment");
    } catch (error) {
      notices.show("comment", (t) => t("report.notKept", { cause: explainFailure(t, error) }));
    }
  }
  const fields = [comment, title].map((input) => h("div", { class: "field" }, input));
  const form = h("div", { class: "report-form", oninput: keep }, ...fields, start);

  playback.pause();
  /** @type {import("../../present/layers.js").Layer} */
  const layer = {
    name: "comment",
    modal: true,
    wants: ({ view }) => ({
      status: { icon: "comment", line: t("bar.round", { round: view.round }), note: t("report.about") },
      aside: form,
      focus: comment,
      actions: [
        { name: "close", label: t("options.done"), main: true, run: () => editing.abort() },
        { name: "export-report", label: t("button.export"), icon: "share", run: () => exportRecord(match.record) },
      ],
    }),
  };
  const editing = presenter.addLayer(sitting, layer, signal);
}

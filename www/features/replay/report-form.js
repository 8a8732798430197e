// Where an author comments on the move that is shown, and picks the move at which readers start.

import { reportOf, setReport } from "../../present/report.js";
import { explainFailure } from "../../text/failure.js";
import { button, changed, h, set, setText } from "../../ui/dom.js";
import { exportRecord } from "../../widgets/files.js";

const LONGEST_COMMENT = 2000;

export class CommentForm {
  isOpen = false;
  field = h("textarea", { name: "comment", rows: 2, maxlength: LONGEST_COMMENT, dir: "auto" });
  #start = h("input", { type: "checkbox", name: "start" });
  #startLabel = h("span");
  #export;
  #done;
  #playback;
  #notices;

  /** @param {import("./playback.js").Playback} playback @param {import("../../widgets/notices.js").Notices} notices @param {() => void} close */
  constructor(playback, notices, close) {
    this.#playback = playback;
    this.#notices = notices;
    this.#export = button("", () => exportRecord(playback.match.record), { "data-action": "export-report" });
    this.#done = button("", close, { "data-action": "comment-done" });
    const onkeydown = (/** @type {KeyboardEvent} */ event) =>
      event.key === "Escape" && (event.preventDefault(), close());
    this.element = h(
      "div",
      { class: "report-form", onkeydown, oninput: () => this.#keep(), onfocusin: () => playback.pause() },
      this.field,
      h("label", {}, this.#start, this.#startLabel),
      this.#export,
      this.#done,
    );
  }

  /** Every letter goes into the record at once, so there is nothing to save and nothing to lose. */
  #keep() {
    const { match, cursor } = this.#playback;
    const { moves } = cursor.view;
    const report = reportOf(match);
    if (this.field.value.trim()) report.comments[moves] = this.field.value.trim();
    else delete report.comments[moves];
    if (this.#start.checked) report.start = moves;
    else if (report.start === moves) report.start = undefined;
    try {
      setReport(match, report);
      this.#notices.hide("comment");
    } catch (error) {
      this.#notices.show("comment", (t) => t("report.notKept", { cause: explainFailure(t, error) }));
    }
  }

  /** @param {import("../../text/words.js").Words} t */
  show(t) {
    set(this.element, "hidden", !this.isOpen);
    const { match, cursor } = this.#playback;
    const { moves } = cursor.view;
    if (changed(this, moves)) {
      const { start, comments } = reportOf(match);
      this.field.value = comments[moves] ?? "";
      this.#start.checked = start === moves;
    }
    set(this.field, "aria-label", t("report.field"));
    set(this.field, "placeholder", t("report.placeholder"));
    setText(this.#startLabel, t("report.start"));
    setText(this.#export, t("button.export"));
    setText(this.#done, t("report.done"));
  }
}

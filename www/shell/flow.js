// What follows a change on the table, besides drawing and saving it: the focus, the guard and the screen's sleep.

/** @param {Pick<import("../features/feature.js").Services, "stage" | "presenter" | "ui">} services */
export function followPlay({ stage, presenter, ui: { panels, guard, frame, notices } }) {
  stage.subscribe((change) => {
    const { sitting } = change;
    if (change.kind === "stalled") return notices.complain(change.error);
    if (sitting !== stage.front || !["opened", "raised", "uncovered", "rewind", "moves"].includes(change.kind)) return;
    panels.closeQuestion();
    if (!panels.isOpen) presenter.lead();
    if (change.kind !== "moves") return guard.release();
    const { result, toMove } = sitting.match.view;
    if (change.by && toMove !== change.before.toMove) guard.handOver();
    if (result || !change.by || sitting.people.includes(change.by)) frame.keepAwake(!result);
  });
}

// What follows a change on the table, besides drawing and saving it: the focus, the guard and the screen's sleep.

/** How long the screen stays on after a move. */
const AWAKE_MS = { timed: 3_600_000, untimed: 300_000 };

/** @param {Pick<import("../features/feature.js").Services, "stage" | "presenter" | "ui">} services */
export function followPlay({ stage, presenter, ui: { panels, guard, frame, notices } }) {
  stage.subscribe((change) => {
    const { sitting } = change;
    if (change.kind === "stalled") return notices.complain(change.error);
    if (sitting !== stage.front || !["opened", "raised", "uncovered", "rewind", "moves"].includes(change.kind)) return;
    panels.closeQuestion();
    if (!panels.isOpen) presenter.lead();
    const { result, toMove } = sitting.match.view;
    const isTimed = sitting.match.meta.clock || sitting.mode.isTimed;
    const byHand = change.kind === "moves" && (!change.by || sitting.people.includes(change.by));
    if (result) frame.wakeLock.keepFor(0);
    else if (isTimed || byHand) frame.wakeLock.keepFor(isTimed ? AWAKE_MS.timed : AWAKE_MS.untimed);
    if (change.kind !== "moves") return guard.release();
    if (change.by && toMove !== change.before.toMove) guard.handOver();
  });
}

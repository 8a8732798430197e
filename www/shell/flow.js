// What follows a change on the table, besides drawing and saving it: the focus, the guard, the screen and the result.

/**
 * @param {import("../features/feature.js").Needs<["stage", "panels", "presenter", "go"]>} host
 * @param {import("./guard.js").Guard} guard @param {Pick<import("./frame.js").Frame, "keepAwake">} frame
 * @param {(error: unknown) => void} complain
 */
export function followPlay({ stage, panels, presenter, go }, guard, frame, complain) {
  stage.subscribe((change) => {
    const { sitting } = change;
    if (change.kind === "stalled") return complain(change.error);
    if (sitting !== stage.front || !["opened", "swapped", "rewind", "moves"].includes(change.kind)) return;
    panels.closeQuestion();
    if (!panels.isOpen) presenter.lead();
    if (change.kind !== "moves") return guard.release();
    const { result, toMove } = sitting.match.view;
    if (change.by && toMove !== change.before.toMove) guard.handOver();
    if (result || !change.by || sitting.mode.seats[change.by].offer) frame.keepAwake(!result);
    const isGame = sitting === stage.sitting && sitting.mode.saving !== "no";
    if (result && isGame) go("result", { fresh: !panels.isOpen && !sitting.cursor.isParked });
  });
}

// The element's events.

/** @import { Stage } from "../play/stage.js" */

/** Tells the host page of every change of the game, from now on. @param {HTMLElement} element @param {Stage} stage @param {() => void} drawNow */
export function tellHost(element, stage, drawNow) {
  /** @param {string} name @param {object} detail */
  const tell = (name, detail) => {
    drawNow();
    element.dispatchEvent(new CustomEvent(`marabunta-${name}`, { bubbles: true, composed: true, detail }));
  };
  const changed = () => tell("change", { record: stage.main?.match.record ?? null });
  stage.subscribe((change) => {
    if (change.sitting !== stage.main) return;
    if (["opened", "rewind", "cursor", "details"].includes(change.kind)) changed();
    if (change.kind !== "moves") return;
    // A listener may play on or open another game, so all is read before the first is called.
    const { match } = change.sitting;
    const { record, view } = match;
    const at = change.before.moves;
    const moves = change.steps.map(({ text }, index) => ({ record: match.recordAt(at + index + 1), move: text }));
    for (const detail of moves) tell("move", detail);
    changed();
    if (view.result) tell("end", { record, result: view.result });
  });
  if (stage.main) changed();
}

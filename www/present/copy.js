// A copy of the game in front of the real one, on which a person moves for both sides and every mark is in pencil.

import { PersonSeat } from "../play/seats.js";
import { Sitting } from "../play/sitting.js";

/** @import { Match } from "../play/match.js" */

/**
 * Gives the copy's sitting, and the controller that takes it away. The copy has no seed and never rolls.
 * @param {import("../features/feature.js").Needs<["engine", "stage", "presenter", "guard"]>} host
 * @param {Match} match @param {number} at Where the copy leaves the game.
 * @param {{ moves?: string[], fixed?: number, handsOver?: boolean }} [start]
 *   The moves that it starts with, how many of them Undo leaves alone, and whether a used-up turn ends by itself.
 */
export function showCopy({ engine, stage, presenter, guard }, match, at, { moves = [], fixed = 0, handsOver } = {}) {
  const copy = match.fork(engine, at);
  const { cells, toMove: facing } = copy.view;
  if (moves.length) copy.submit(null, at, moves);
  const sitting = new Sitting(copy, {
    name: "pencil",
    seats: { red: new PersonSeat({ handsOver }), blue: new PersonSeat({ handsOver }) },
    allows: { undo: "round", hint: false },
    roll: async () => null,
    saving: "no",
  });
  const stay = stage.tryOut(sitting);
  const canUndo = () => copy.view.moves > at + fixed;
  presenter.accompany(
    {
      amend(scene, t) {
        const pencilled = copy.game.history(at).flatMap((move) => move.events);
        Object.assign(scene, { view: { ...scene.view, cells }, pencilled, recent: [], facing });
        scene.prompt.line = t("pencil.line", { line: scene.prompt.line });
        scene.canUndo &&= canUndo();
      },
      tap(tap) {
        if (tap.on === "button" && tap.name === "undo") return !canUndo();
        if (!sitting.active || !(tap.on === "cell" || (tap.on === "button" && tap.name === "primary"))) return false;
        // Nothing is lost in pencil, so nothing is asked about.
        const { moves, loss } = sitting.turn.respond(tap);
        if (!moves || !loss) return false;
        guard.noteMove();
        sitting.offer(moves);
        return true;
      },
      key: ({ key }) => key === "Escape" && (stay.abort(), true),
    },
    stay.signal,
  );
  return { sitting, stay };
}

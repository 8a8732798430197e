// How far Undo goes back.

/** @import { Match } from "./match.js" */
/** @import { Mode } from "./mode.js" */

/** Dice once seen stay seen, and a game that was given up stays so. */
const FINAL = ["roll", "resign", "timeout"];

/**
 * How many moves are left once the last action of a person here is taken back, or null if none can be.
 * @param {Match} match @param {Mode} mode
 */
export function undoTarget({ game, view }, { seats, allows, floor = 0 }) {
  if (allows.undo === "none" || view.moves <= floor) return null;
  // The round's roll is in the last turn or the one before, so an undo costs the same in every round.
  const { lastTurnStarted, phase } = view;
  const roundOver = phase === "roll" || phase === "over";
  const from = roundOver && lastTurnStarted ? game.viewAt(lastTurnStarted).lastTurnStarted : lastTurnStarted;
  const moves = game.history(from);
  let index = moves.findLastIndex(({ kind, player }) => FINAL.includes(kind) || seats[player].kind === "person");
  if (index < 0 || FINAL.includes(moves[index].kind)) return null;
  const handedOver = moves.slice(index).some(({ endsTurn }) => endsTurn);
  if (handedOver && allows.undo === "turn") return null;
  // An `end` that was the only move left came with the tap before it.
  if (moves[index].forced && moves[index - 1].kind !== "end") index--;
  while (index > 0 && !moves[index - 1].endsAction) index--;
  return Math.max(floor, from + index);
}

// A roll that people make with real dice and type in.

/** @import { Match } from "../../play/match.js" */

/** Where the roll that is due or on the table is among the moves, and the moves from there on. @param {Match} match */
export function presentRoll({ game, view }) {
  const moves = game.history(0);
  const at = view.phase === "roll" ? view.moves : moves.findLastIndex(({ kind }) => kind === "roll");
  return { at, played: moves.slice(at).map(({ text }) => text), tiles: game.viewAt(at).tilesToCome };
}

/**
 * Plays a roll, or puts it in place of the one on the table, keeping the round's moves as far as they still hold.
 * @param {Match} match @param {string[]} outcome Six faces and a tile.
 * @returns {number} How many moves no longer held.
 */
export function enterRoll(match, outcome) {
  const { at, played } = presentRoll(match);
  const moves = [`roll ${outcome.join(" ")}`, ...played.slice(1)];
  const kept = match.trying(
    moves.slice(0, 1),
    (game) => {
      for (const move of moves.slice(1)) {
        if (!game.legalMoves().some(({ text }) => text === move)) break;
        game.play(move);
      }
      const steps = game.history(at);
      // Half an action would leave an item started that its player may no longer want.
      return steps.length === moves.length ? moves.length : steps.findLastIndex((step) => step.endsAction) + 1;
    },
    at,
  );
  if (played.length) match.rewind(at);
  match.submit(null, at, moves.slice(0, kept));
  return moves.length - kept;
}

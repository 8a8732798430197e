// A puzzle on the table, and what is kept of it: the tries in the player's progress, and the position for a reload.

import { Attempt } from "../../play/attempt.js";

/** @import { Item } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Puzzle, Wish } from "../../play/puzzles.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { SavedProgress } from "../../storage/progress.js" */
/** @import { Store } from "../../storage/store.js" */
/**
 * @typedef {object} OpenPuzzle
 * @property {Puzzle} puzzle
 * @property {Wish} wish Which puzzles come next.
 * @property {number} [day] The day whose puzzle it was when it was opened.
 * @property {boolean} [wasShown] Its solution has been seen.
 * @property {string[]} [moves] Those of the turn so far.
 * @property {Item[]} [split] The second plate of a split in the making.
 */

export class PuzzleMode extends Attempt {
  name = "puzzle";

  /** @param {Match} match @param {OpenPuzzle} state @param {import("../../play/attempt.js").Tools} tools */
  constructor(match, state, tools) {
    super(match, state.puzzle, tools);
    this.state = state;
    if (state.moves?.length) match.submit(this.player, this.at, state.moves);
  }
}

/**
 * @param {Sitting} sitting @param {PuzzleMode} mode
 * @param {{ store: Store, progress: SavedProgress, key: string, now: () => number }} storage
 */
export function keepPuzzle(sitting, mode, { store, progress, key, now }) {
  const { match, turn } = sitting;
  const { puzzle, wish, day, split } = mode.state;
  let { wasShown } = mode.state;
  if (split) turn.arrange(split);

  function save() {
    const isTrying = mode.status === "trying";
    const moves = isTrying ? match.game.history(mode.at).map(({ text }) => text) : [];
    const split = isTrying && match.view.phase === "split" && !turn.untouched ? [...turn.lower] : undefined;
    // A day's puzzle that has not been touched gives way to the next day's.
    const isBegun = day === undefined || moves.length > 0 || split || mode.clue || mode.status === "failed" || wasShown;
    if (mode.status === "solved" || !isBegun) store.remove(key);
    else store.put(key, JSON.stringify({ format: 1, at: now(), puzzle, wish, day, wasShown, moves, split }));
  }
  function noteTry() {
    const { status, clue } = mode;
    wasShown ||= status === "shown";
    // A hint ends the run of first tries, and playing back a solution that has been shown solves nothing.
    if (mode.verdict || clue) progress.notePuzzle(puzzle.id, status === "solved" && !wasShown, day);
  }
  sitting.subscribe(({ kind }) => {
    if (kind === "mode") noteTry();
    if (mode.status !== "judging") save();
  }, sitting.signal);
  sitting.signal.addEventListener("abort", () => store.remove(key));
  save();
}

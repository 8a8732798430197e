// Where in a match one is looking. Parked at a move, it stays there when another arrives.

/** @import { View } from "../../pkg/marabunta.js" */
/** @import { Match } from "./match.js" */

export class Cursor {
  /** @type {View | null} */
  #parked = null;
  #match;
  #onMove;

  /** @param {Match} match @param {(stepped: boolean) => void} onMove */
  constructor(match, onMove) {
    this.#match = match;
    this.#onMove = onMove;
    match.subscribe(({ kind }) => {
      if (this.#parked && kind !== "moves")
        this.#parked = match.game.viewAt(Math.min(this.#parked.moves, match.view.moves));
    });
  }

  get isParked() {
    return this.#parked !== null;
  }

  get view() {
    return this.#parked ?? this.#match.view;
  }

  /** The numbers of moves at which an action ends. An action is what one tap plays, such as a die and its cell. */
  get stops() {
    const ends = this.#match.game.history(0).flatMap((move, index) => (move.endsAction ? [index + 1] : []));
    return [...new Set([0, ...ends, this.view.moves, this.#match.view.moves])].sort((a, b) => a - b);
  }

  /** The numbers of moves at which a round begins, and the last. */
  get rounds() {
    const rolls = this.#match.game.history(0).flatMap((move, index) => (move.kind === "roll" ? [index] : []));
    return [...rolls, this.#match.view.moves];
  }

  /** @param {number} at @param {boolean} [stepped] It went one action forward, which is worth showing as a move. */
  park(at, stepped = false) {
    this.#parked = this.#match.game.viewAt(at);
    this.#onMove(stepped);
  }

  /** Follows the game again. */
  release() {
    if (!this.#parked) return;
    this.#parked = null;
    this.#onMove(false);
  }

  /** The events of the action that led here, and the items that they speak of. */
  lastAction() {
    const { moves, items } = this.view;
    const from = this.stops.findLast((stop) => stop < moves) ?? 0;
    const played = this.#match.game.history(from).slice(0, moves - from);
    return {
      events: played.flatMap((move) => move.events),
      items: items.length ? items : this.#match.game.viewAt(from).items,
    };
  }
}

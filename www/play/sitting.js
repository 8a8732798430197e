// A match being played in a mode: the one loop that asks whoever is to move.

import { Cursor } from "./cursor.js";
import { Listeners, within } from "./listeners.js";
import { Turn } from "./turn.js";
import { undoTarget } from "./undo.js";

/** @import { GameEvent, Player } from "../../pkg/marabunta.js" */
/** @import { Match, MatchChange } from "./match.js" */
/** @import { Seat } from "./seats.js" */

/**
 * Who sits where, and what is allowed.
 * @typedef {object} Mode
 * @property {string} name With `state`, it is stored with the game, and makes the mode again after a reload.
 * @property {unknown} [state] Plain data. Call `Sitting.touch` when it changes.
 * @property {Record<Player, Seat>} seats
 * @property {{ undo: "round" | "turn" | "none", hint: boolean }} allows
 * @property {(match: Match, signal: AbortSignal) => Promise<string | null>} [roll]
 *   The move that a bare `roll` stands for, or null to call it off. By default the game's seed decides.
 * @property {(move: string) => GameEvent[]} [script] What the element's `play` does. By default it plays for either seat.
 * @property {(sitting: Sitting, signal: AbortSignal) => void} [start] For work that lasts while the sitting runs.
 * @property {(() => void) | null} [rematch] For a mode that arranges its own.
 * @property {"no" | "shared"} [saving]
 *   `no` is never stored. `shared` has its truth elsewhere, so it neither follows another tab nor parts from one.
 */
/**
 * `turn` is a change in what a person has picked but not played, `mode` one in the mode's state, and `stalled` a
 * seat that failed to move.
 * @typedef {MatchChange | { kind: "cursor", stepped: boolean } | { kind: "turn" } | { kind: "mode" }
 *   | { kind: "stalled", error: unknown }} Change
 */

export class Sitting {
  /** @type {Listeners<Change>} */
  #listeners = new Listeners();
  /** Why seats that wait are not asked. @type {Set<string>} */
  #holds = new Set();
  /** @type {AbortSignal | null} */
  #running = null;
  /** The question that a seat has been asked. @type {AbortController | null} */
  #asking = null;

  /** @param {Match} match @param {Mode} mode */
  constructor(match, mode) {
    this.match = match;
    this.mode = mode;
    this.turn = new Turn(match, () => this.#listeners.tell({ kind: "turn" }));
    this.cursor = new Cursor(match, (stepped) => {
      this.hold("cursor", this.cursor.isParked);
      this.#listeners.tell({ kind: "cursor", stepped });
    });
    match.subscribe((change) => {
      if (change.kind !== "details") {
        this.turn.follow();
        this.#ask();
      }
      // A script's move is made in the live game, so that is what is shown.
      if (change.kind === "moves" && !change.by) this.cursor.release();
      this.#listeners.tell(change);
    });
  }

  /** The position that is looked at. */
  get view() {
    return this.cursor.view;
  }

  /** The seat that is to move. */
  get seat() {
    const { toMove } = this.match.view;
    return toMove && this.mode.seats[toMove];
  }

  /** Whether a person at this device may move now. */
  get active() {
    return Boolean(this.seat?.offer) && !this.cursor.isParked;
  }

  get canHint() {
    return this.active && this.mode.allows.hint && this.view.phase !== "roll";
  }

  get canUndo() {
    return !this.cursor.isParked && undoTarget(this.match, this.mode) !== null;
  }

  /** @param {(change: Change) => void} listener @param {AbortSignal} [signal] */
  subscribe(listener, signal) {
    this.#listeners.add(listener, signal);
  }

  /** Asks the seats for their moves until the signal aborts. It can be run again after that. @param {AbortSignal} signal */
  run(signal) {
    this.#running = signal;
    this.mode.start?.(this, signal);
    this.#ask();
  }

  /** Keeps the computer from moving unseen, until every reason is lifted. @param {string} reason @param {boolean} held */
  hold(reason, held) {
    const before = this.#holds.size > 0;
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    if (before !== this.#holds.size > 0 && this.seat?.waits) this.#ask();
  }

  /** Skips the pauses of the seat that is to move, and asks it again if it had stalled. */
  hurry() {
    if (!this.#asking) this.#ask();
    this.seat?.hurry?.();
  }

  /** Hands a person's moves to their seat. @param {string[]} moves */
  offer(moves) {
    if (this.active) this.seat?.offer?.(moves);
  }

  /** Plays exactly that move for a script, or throws. @param {string} move */
  script(move) {
    const { match, mode } = this;
    return mode.script?.(move) ?? match.submit(null, match.view.moves, [move])[0].events;
  }

  /** Takes back a person's last action, and says whether there was one. */
  undo() {
    const target = this.cursor.isParked ? null : undoTarget(this.match, this.mode);
    if (target !== null) this.match.rewind(target);
    return target !== null;
  }

  /** Says that the mode's state has changed, so that it is stored and drawn. */
  touch() {
    this.#listeners.tell({ kind: "mode" });
  }

  #ask() {
    this.#asking?.abort();
    this.#asking = null;
    const { seat } = this;
    if (!seat || !this.#running || this.#running.aborted || (seat.waits && this.#holds.size)) return;
    const asking = (this.#asking = within(this.#running));
    this.#take(seat, asking.signal).catch((error) => {
      // Once it is aborted, only a subscriber of the move that was made can have thrown.
      if (asking.signal.aborted && error?.name !== "AbortError") throw error;
      if (asking.signal.aborted) return;
      asking.abort();
      this.#asking = null;
      // A person can simply try something else. Any other seat would only fail again.
      if (seat.offer) this.#ask();
      this.#listeners.tell({ kind: "stalled", error });
    });
  }

  /** @param {Seat} seat @param {AbortSignal} signal */
  async #take(seat, signal) {
    const { match, mode } = this;
    const { toMove, moves: at } = match.view;
    const moves = await seat.act(match, signal);
    const first = moves[0] === "roll" && mode.roll && !signal.aborted ? await mode.roll(match, signal) : moves[0];
    if (signal.aborted) return;
    if (first) match.submit(toMove, at, [first, ...moves.slice(1)]);
    else this.#ask();
  }
}

// A match being played in a mode: the one loop that asks whoever is to move.

import { Cursor } from "./cursor.js";
import { Listeners, within } from "./listeners.js";
import { PLAYERS } from "./players.js";
import { Turn } from "./turn.js";
import { undoTarget } from "./undo.js";

/** @import { Match, MatchChange } from "./match.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Seat } from "./seats.js" */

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

  /** While it is shown as somebody's report, none of its players is the reader. */
  isReport = false;
  #stay = new AbortController();

  /** @param {Match} match @param {Mode} mode @param {Sitting | null} [original] The sitting whose moves are tried out in this one. */
  constructor(match, mode, original = null) {
    this.original = original;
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

  /** Aborts when it leaves the table. */
  get signal() {
    return this.#stay.signal;
  }

  /** Takes it off the table, and frees its match. */
  close() {
    this.#stay.abort();
  }

  /** The players who are people at this device. */
  get people() {
    return PLAYERS.filter((player) => this.mode.seats[player].kind === "person");
  }

  /** The one player who is at this device, if just one is. */
  get you() {
    const { people } = this;
    if (this.isReport) return undefined;
    return this.mode.own ?? (people.length === 1 ? people[0] : undefined);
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
    return this.seat?.kind === "person" && !this.cursor.isParked;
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
    const wasHeld = this.#holds.size > 0;
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    const isHeld = this.#holds.size > 0;
    if (isHeld !== wasHeld && this.seat?.kind === "computer") this.#ask();
  }

  /** Skips the pauses of the seat that is to move, and asks it again if it had stalled. */
  hurry() {
    if (!this.#asking) this.#ask();
    this.seat?.hurry?.();
  }

  /** Hands a person's moves to their seat. @param {string[]} moves */
  play(moves) {
    if (this.active) this.seat?.answer?.(moves);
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

  /** Says that play could not go on, so that the player is told. @param {unknown} error */
  stall(error) {
    this.#listeners.tell({ kind: "stalled", error });
  }

  #ask() {
    this.#asking?.abort();
    this.#asking = null;
    const { seat } = this;
    if (!seat || !this.#running || this.#running.aborted || (seat.kind === "computer" && this.#holds.size)) return;
    const asking = (this.#asking = within(this.#running));
    this.#take(seat, asking.signal).catch((error) => {
      // Once it is aborted, only a subscriber of the move that was made can have thrown.
      if (asking.signal.aborted && error?.name !== "AbortError") throw error;
      if (asking.signal.aborted) return;
      asking.abort();
      this.#asking = null;
      // A person can simply try something else. Any other seat would only fail again.
      if (seat.kind === "person") this.#ask();
      this.stall(error);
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

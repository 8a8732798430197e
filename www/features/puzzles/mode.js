// A puzzle: one decision by a person, a verdict on it, and then a line of play shown on the table.

import { within } from "../../play/listeners.js";
import { refusal } from "../../play/match.js";
import { NOTHING_ALLOWED } from "../../play/mode.js";
import { PACE, PersonSeat, firstAction } from "../../play/seats.js";

/** @import { Player, PuzzleVerdict } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Puzzle, Wish } from "../../play/puzzles.js" */
/** @import { Seat } from "../../play/seats.js" */
/** @import { Mode } from "../../play/mode.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @typedef {{ bot: Pick<import("../../engine/bot-worker.js").BotWorker, "ask">, time: import("../../play/time.js").Time }} Tools */

/** Nobody moves by themselves: a line is played for both sides by the mode. @type {Seat} */
const EMPTY_SEAT = { kind: "elsewhere", act: () => new Promise(() => {}) };

/** @implements {Mode} */
export class PuzzleMode {
  name = "puzzle";
  isGame = false;
  saving = /** @type {const} */ ("no");
  /** `shown` is the solution on the table. @type {"trying" | "judging" | "solved" | "failed" | "shown"} */
  status = "trying";
  /** On the last attempt, or on the solution. @type {PuzzleVerdict | null} */
  verdict = null;
  /** Why the judge could not be asked. @type {unknown} */
  failure = null;
  // An explicit end of the turn lets a play be tried, looked at and taken back.
  #person = new PersonSeat({ handsOver: false });
  /** @type {{ sitting: Sitting, signal: AbortSignal } | null} */
  #running = null;
  /** Aborts the judging or the showing of a line. @type {AbortController | null} */
  #busy = null;
  #tools;

  /** @param {Match} match At the puzzle's position. @param {{ puzzle: Puzzle, isTodays: boolean, wish: Wish }} state @param {Tools} tools */
  constructor(match, { puzzle, isTodays, wish }, tools) {
    this.puzzle = puzzle;
    this.isTodays = isTodays;
    /** Which puzzles come next. */
    this.wish = wish;
    this.match = match;
    /** The number of moves before the puzzle. */
    this.at = match.view.moves;
    this.floor = this.at;
    this.player = /** @type {Player} */ (match.view.toMove);
    this.#tools = tools;
  }

  get seats() {
    return { red: EMPTY_SEAT, blue: EMPTY_SEAT, ...(this.status === "trying" && { [this.player]: this.#person }) };
  }

  get allows() {
    return { ...NOTHING_ALLOWED, undo: /** @type {"turn" | "none"} */ (this.status === "trying" ? "turn" : "none") };
  }

  /** @param {string} move */
  script(move) {
    if (this.status !== "trying") throw refusal("wrongSeat", "the puzzle has been answered");
    return this.match.submit(this.player, this.match.view.moves, [move])[0].events;
  }

  /** @param {Sitting} sitting @param {AbortSignal} signal */
  start(sitting, signal) {
    this.#running = { sitting, signal };
    // The element was moved, and lost its Worker, before the verdict came.
    if (this.status === "judging") this.retry();
    this.match.subscribe(({ kind }) => {
      if (kind !== "moves" || this.status !== "trying") return;
      const steps = this.match.game.history(this.at);
      const decided = ["split", "choice"].includes(this.puzzle.kind) || steps.some((step) => step.kind === "end");
      if (steps.some((step) => step.kind === "resign" || step.kind === "timeout")) void this.reveal();
      else if (decided) void this.#judge(steps.map((step) => step.text));
    }, signal);
  }

  retry() {
    this.#busy?.abort();
    this.status = "trying";
    this.verdict = null;
    this.match.rewind(this.at);
    this.#running?.sitting.touch();
  }

  /** Plays the solution on the table. */
  reveal() {
    return this.#judge(null);
  }

  /** @param {string[] | null} attempt Null asks for the solution. */
  async #judge(attempt) {
    if (!this.#running) return;
    const { sitting } = this.#running;
    const { kind, solution, played } = this.puzzle;
    this.#busy?.abort();
    const { signal } = (this.#busy = within(this.#running.signal));
    this.status = "judging";
    this.failure = null;
    sitting.touch();
    const job = { record: this.match.recordAt(this.at), puzzle: { kind, attempt: attempt ?? solution, solution } };
    try {
      const verdict = await this.#tools.bot.ask({ kind: "puzzle", ...job }, { signal });
      if (played && verdict.solved) {
        // An own mistake is explained against what was played, since the obvious play may be the solution itself.
        const puzzle = { kind, attempt: played, solution: kind === "choice" ? solution : job.puzzle.attempt };
        const then = await this.#tools.bot.ask({ kind: "puzzle", ...job, puzzle }, { signal });
        verdict.reasons = then.solved ? [] : then.reasons;
      }
      if (signal.aborted) return;
      this.verdict = verdict;
    } catch (error) {
      this.failure = error;
      return void (signal.aborted || this.retry());
    }
    this.status = !attempt ? "shown" : this.verdict.solved ? "solved" : "failed";
    if (!attempt) this.match.rewind(this.at);
    sitting.touch();
    await this.#playOn(this.verdict.attempt.line, signal);
  }

  /** Plays what is left of a line, an action at a time. @param {string[]} line @param {AbortSignal} signal */
  async #playOn(line, signal) {
    const { match } = this;
    for (let rest; (rest = line.slice(match.view.moves - this.at)).length;) {
      await new Promise((resolve) => this.#tools.time.after(PACE.action, () => resolve(null)));
      if (signal.aborted) return;
      match.submit(match.view.toMove, match.view.moves, firstAction(match, rest));
    }
  }
}

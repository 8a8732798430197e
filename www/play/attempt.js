// An attempt at a puzzle: one decision by a person, a verdict on it, and then a line of play shown on the table.

import { within } from "./listeners.js";
import { refusal } from "./match.js";
import { NOTHING_ALLOWED } from "./mode.js";
import { PACE, PersonSeat, firstAction } from "./seats.js";

/** @import { Player, PuzzleVerdict, Why } from "../../pkg/marabunta.js" */
/** @import { Match } from "./match.js" */
/** @import { Seat } from "./seats.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Sitting } from "./sitting.js" */
/** @typedef {Omit<import("../../pkg/marabunta.js").PuzzleAttempt, "attempt">} Task */
/** @typedef {{ bot: Pick<import("../engine/bot-worker.js").BotWorker, "ask">, time: import("./time.js").Time }} Tools */

/** Nobody moves by themselves: a line is played for both sides by the mode. @type {Seat} */
const EMPTY_SEAT = { kind: "elsewhere", act: () => new Promise(() => {}) };

/** @implements {Mode} */
export class Attempt {
  name = "attempt";
  isGame = false;
  saving = /** @type {const} */ ("no");
  /** A lesson's question is a clue already, and a wrong answer to it is told what it lacks. */
  isLesson = false;
  /** `shown` is the solution on the table. @type {"trying" | "judging" | "solved" | "failed" | "shown"} */
  status = "trying";
  /** On the last attempt, or on the solution. @type {PuzzleVerdict | null} */
  verdict = null;
  /** What the solution has over the obvious play, once a hint has been asked for. @type {Why[] | null} */
  clue = null;
  // An explicit end of the turn lets a play be tried, looked at and taken back.
  #person = new PersonSeat({ handsOver: false });
  /** @type {{ sitting: Sitting, signal: AbortSignal } | null} */
  #running = null;
  /** Aborts the judging or the showing of a line. @type {AbortController | null} */
  #busy = null;
  #tools;

  /** @param {Match} match At the puzzle's position. @param {Task} puzzle @param {Tools} tools */
  constructor(match, puzzle, tools) {
    this.puzzle = puzzle;
    this.match = match;
    /** The number of moves before the puzzle. */
    this.at = match.view.moves;
    this.floor = this.at;
    this.player = /** @type {Player} */ (match.view.toMove);
    this.own = this.player;
    this.#tools = tools;
  }

  /** A split or a choice is one move. */
  get hasSteps() {
    return this.puzzle.kind === "turn" || this.puzzle.kind === "finish";
  }

  get seats() {
    return { red: EMPTY_SEAT, blue: EMPTY_SEAT, ...(this.status === "trying" && { [this.player]: this.#person }) };
  }

  get allows() {
    const canUndo = this.hasSteps && this.status === "trying";
    return { ...NOTHING_ALLOWED, undo: /** @type {"turn" | "none"} */ (canUndo ? "turn" : "none") };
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
      const decided = !this.hasSteps || steps.some((step) => step.kind === "end");
      if (steps.some((step) => step.kind === "resign" || step.kind === "timeout")) void this.reveal();
      else if (decided) void this.#judge(steps.map((step) => step.text));
    }, signal);
  }

  /** @param {string[]} attempt @param {AbortSignal} [signal] */
  #ask(attempt, signal) {
    const { kind, solution, played } = this.puzzle;
    const record = this.match.recordAt(this.at);
    return this.#tools.bot.ask({ kind: "puzzle", record, puzzle: { kind, attempt, solution, played } }, { signal });
  }

  async hint() {
    this.clue = (await this.#ask(this.puzzle.solution, this.#running?.signal)).reasons;
    this.#running?.sitting.touch();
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
    this.#busy?.abort();
    const { signal } = (this.#busy = within(this.#running.signal));
    this.status = "judging";
    this.verdict = null;
    sitting.touch();
    try {
      const verdict = await this.#ask(attempt ?? this.puzzle.solution, signal);
      if (signal.aborted) return;
      this.verdict = verdict;
    } catch (error) {
      if (signal.aborted) return;
      this.retry();
      return sitting.stall(error);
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

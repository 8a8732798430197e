// A game in the engine, with who plays each seat and what the page keeps asking of it.

import { PLAYERS } from "../table/scene.js";
import { LEVELS } from "./attributes.js";
import { freshId } from "./store.js";

/** @import { Game, MarabuntaError, PlayedMove, Player, Setup } from "../../pkg/marabunta.js" */
/** @import { Engine } from "../engine/load.js" */
/** @typedef {Partial<Record<Player, import("./attributes.js").Level>>} Bots */

/** Whether a move only opens an item, so that the step after it belongs to the same action. @param {PlayedMove} move */
const onlyOpens = (move) => (move.kind === "use" || move.kind === "copy") && move.events.length === 1;

export class Match {
  /** The record as it was last stored, to tell our own save from another tab's. @type {string | null} */
  stored = null;
  /** Whether the guide is explaining it. */
  guided = false;

  /** @param {Game} game @param {string} [id] */
  constructor(game, id = freshId()) {
    this.game = game;
    this.id = id;
    const { setup, meta } = JSON.parse(this.record);
    /** @type {Setup} */
    this.setup = setup;
    /** @type {Bots} */
    this.bots = Object.fromEntries(
      PLAYERS.map((player) => [player, meta?.bots?.[player]]).filter(([, level]) => LEVELS.includes(level)),
    );
    this.view = game.view();
    this.legal = game.legalMoves();
  }

  /** @param {Engine} engine @param {Setup} setup @param {Bots} bots */
  static start(engine, setup, bots) {
    const meta = { date: new Date().toISOString().slice(0, 10), ...(Object.keys(bots).length ? { bots } : {}) };
    return new Match(engine.Game.load(JSON.stringify({ format: 1, setup, moves: [], meta })));
  }

  /** The record without its seed: the only form that leaves this device. */
  get record() {
    return this.game.save({ seed: false });
  }

  /** The level of the computer, if it is to move. */
  get botToMove() {
    return this.view.toMove ? this.bots[this.view.toMove] : undefined;
  }

  #refresh() {
    this.view = this.game.view();
    this.legal = this.game.legalMoves();
  }

  /** @param {string} move */
  play(move) {
    this.game.play(move);
    this.#refresh();
    return this.game.history(this.view.moves - 1)[0];
  }

  /**
   * Tries moves on a copy of the game.
   * @template T
   * @param {string[]} moves @param {(game: Game) => T} look @param {number} [from]
   */
  trying(moves, look, from = this.view.moves) {
    const copy = this.game.fork(from);
    try {
      for (const move of moves) copy.play(move);
      return look(copy);
    } finally {
      copy.free();
    }
  }

  /** The engine's reason for refusing these moves. @param {string[]} moves */
  whyNot(moves) {
    try {
      return this.trying(moves, () => "wrongStep");
    } catch (error) {
      return /** @type {MarabuntaError} */ (error).reason;
    }
  }

  /** After how many moves each action ends. An action is what one tap plays, such as a die and its cell. */
  actionEnds() {
    const moves = this.game.history(0);
    return [0, ...moves.flatMap((move, index) => (onlyOpens(move) && index + 1 < moves.length ? [] : [index + 1]))];
  }

  /** How many moves would be left after Undo, or null if no person has moved since the roll. @param {boolean} bothSeats A person plays the computer's seat too. */
  undoTarget(bothSeats) {
    // The round's roll is in the last turn or the one before, so an undo costs the same in every round.
    const { lastTurnStarted, phase } = this.view;
    const roundOver = phase === "roll" || phase === "over";
    const from = roundOver && lastTurnStarted ? this.game.viewAt(lastTurnStarted).lastTurnStarted : lastTurnStarted;
    const moves = this.game.history(from);
    let index = moves.findLastIndex((move) => move.kind === "roll" || bothSeats || !this.bots[move.player]);
    if (index < 0 || moves[index].kind === "roll") return null;
    // An `end` that was the only move left came with the tap before it.
    const forced = () => this.trying([], (game) => game.legalMoves().length === 1, from + index);
    if (moves[index].kind === "end" && moves[index - 1].kind !== "end" && forced()) index--;
    while (onlyOpens(moves[index - 1])) index--;
    return from + index;
  }

  /** @param {number} moves */
  undoTo(moves) {
    // The finished game stays among the saved ones, and this goes on as another.
    if (this.view.result) Object.assign(this, { id: freshId(), stored: null });
    for (let left = this.view.moves; left > moves; left--) this.game.undo();
    this.#refresh();
  }
}

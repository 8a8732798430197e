// A game in the engine, which every seat submits its moves to and everything else subscribes to.

import { Listeners } from "./listeners.js";
import { freshId, readMeta, writeMeta } from "./meta.js";

/** @import { Game, MarabuntaError, PlayedMove, Player, Setup, View } from "../../pkg/marabunta.js" */
/** @import { Engine } from "../engine/load.js" */
/**
 * `details` is a change of the names or of `meta`.
 * @typedef {{ kind: "moves", by: Player | null, before: View, steps: PlayedMove[] }
 *   | { kind: "rewind" } | { kind: "details" }} MatchChange
 */

/** An error like the engine's own. @param {string} reason @param {string} message */
export const refusal = (reason, message) => Object.assign(new Error(message), { code: "illegalMove", reason });

/** A player may resign out of turn, and either may see a flag fall. @param {PlayedMove} step @param {Player} player */
const mayPlay = ({ text, player: mover }, player) =>
  text.startsWith("resign") ? text === `resign ${player}` : text.startsWith("timeout") || mover === player;

export class Match {
  /** @type {Listeners<MatchChange>} */
  #listeners = new Listeners();
  /** @type {string | null} */
  #record = null;

  /** @param {Game} game It now belongs to the match, which replaces it at every change. */
  constructor(game) {
    this.game = game;
    this.view = game.view();
    this.legal = game.legalMoves();
    const { setup, meta } = JSON.parse(this.record);
    /** @type {Setup} */
    this.setup = setup;
    this.meta = readMeta(meta);
  }

  /** The seats that the computer plays. */
  get bots() {
    return this.meta.bots;
  }

  /** @param {Engine} engine @param {unknown} record */
  static load = (engine, record) => new Match(engine.Game.load(/** @type {string} */ (record)));

  /** @param {Engine} engine @param {Setup} setup @param {object} [meta] */
  static start = (engine, setup, meta) => Match.load(engine, JSON.stringify({ format: 1, setup, moves: [], meta }));

  /** The record without its seed: the only form that leaves this device. */
  get record() {
    return (this.#record ??= this.game.save({ seed: false }));
  }

  /** The record as it stood after that many moves. @param {number} moves */
  recordAt(moves) {
    return moves === this.view.moves ? this.record : this.trying([], (game) => game.save({ seed: false }), moves);
  }

  /** @param {(change: MatchChange) => void} listener @param {AbortSignal} [signal] */
  subscribe(listener, signal) {
    this.#listeners.add(listener, signal);
  }

  /**
   * Plays all of these moves, or throws and plays none.
   * @param {Player | null} by Null is a referee, who may move for either seat.
   * @param {number} at How many moves the game had when these were chosen.
   * @param {string[]} moves
   */
  submit(by, at, moves) {
    const before = this.view;
    if (at !== before.moves)
      throw refusal("staleMove", `the moves follow move ${at}, but the game is at ${before.moves}`);
    const game = this.game.fork(at);
    /** @type {PlayedMove[]} */
    let steps;
    try {
      for (const move of moves) game.play(move);
      steps = game.history(at);
      const foreign = by && steps.find((step) => !mayPlay(step, by));
      if (foreign) throw refusal("wrongSeat", `"${foreign.kind}" is not ${by}'s move to make`);
    } catch (error) {
      game.free();
      throw error;
    }
    this.#become(game, { kind: "moves", by, before, steps });
    return steps;
  }

  /** Keeps only the first moves. @param {number} to */
  rewind(to) {
    this.#become(this.game.fork(to), { kind: "rewind" });
  }

  /** Sets one key of the record's `meta`, or with `undefined` removes it. @param {string} key @param {unknown} value */
  annotate(key, value) {
    this.game.setMeta(key, JSON.stringify(value) ?? null);
    this.#rereadMeta();
    this.#become(this.game, { kind: "details" });
  }

  /** @param {Player} player */
  countHint(player) {
    const { hints } = this.meta;
    this.annotate("hints", { ...hints, [player]: hints[player] + 1 });
  }

  /** Says which game this is. Nothing on the table changes, so no listener is told. @param {import("./meta.js").Identity} identity */
  identify({ id, parent }) {
    if (id === this.meta.id) return;
    writeMeta(this.game, { id, parent });
    this.#rereadMeta();
  }

  #rereadMeta() {
    this.#record = null;
    this.meta = readMeta(JSON.parse(this.record).meta);
  }

  /** @param {NonNullable<Setup["names"]>} names */
  rename(names) {
    this.game.setNames(names);
    this.setup = { ...this.setup, names };
    this.#become(this.game, { kind: "details" });
  }

  /** @param {Game} game @param {MatchChange} change */
  #become(game, change) {
    if (game !== this.game) this.game.free();
    this.game = game;
    this.#record = null;
    this.view = game.view();
    this.legal = game.legalMoves();
    this.#listeners.tell(change);
  }

  /** Another match from that position, with dice of its own. @param {Engine} engine @param {number} [at] */
  fork(engine, at = this.view.moves) {
    return Match.load(engine, this.recordAt(at));
  }

  /** A game of its own that goes on from that position, and names this one as its parent. @param {Engine} engine @param {number} at */
  branch(engine, at) {
    const branch = this.fork(engine, at);
    branch.identify({ id: freshId(), parent: this.meta.id ?? freshId() });
    if (this.meta.claimed) branch.annotate("claimed", undefined);
    return branch;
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

  free() {
    this.game.free();
  }
}

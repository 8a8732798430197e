// A roll that people make with real dice and type in, or correct.

/** @import { Effect } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */

/** @type {Effect[]} */
const FACES = ["0", "1", "2", "3", "totem", "crate"];
/** The tile's place, after the six dice. */
export const TILE = 6;

/** Where the last roll is among the moves. One that led to a resignation or a loss on time is left alone. @param {Match} match */
export function lastRoll({ game }) {
  const moves = game.history(0);
  const at = moves.findLastIndex(({ kind }) => ["roll", "resign", "timeout"].includes(kind));
  return moves[at]?.kind === "roll" ? at : null;
}

/** The roll that is due, with as much of a stored draft as fits it. @param {Match} match @param {any} draft */
export function dueRoll(match, draft) {
  const roll = new TypedRoll(match, match.view.moves);
  if (draft?.at !== roll.at) return roll;
  roll.entered = roll.entered.map((known, slot) =>
    roll.offeredFor(slot).includes(draft.entered?.[slot]) ? draft.entered[slot] : known,
  );
  return roll;
}

export class TypedRoll {
  /** @type {(Effect | null)[]} */
  entered;
  #tiles;

  /** @param {Match} match @param {number} at How many moves come before the roll. */
  constructor({ game }, at) {
    const { tilesToCome, splitter } = game.viewAt(at);
    const played = game.history(at).at(0)?.events[0];
    this.at = at;
    this.player = splitter;
    this.#tiles = tilesToCome;
    this.isCorrection = played !== undefined;
    this.entered =
      played?.kind === "roll"
        ? [...played.faces, played.tile]
        : [...Array(TILE).fill(null), tilesToCome.length === 1 ? tilesToCome[0] : null];
  }

  /** The die that is asked for, or the tile: the first that is not entered. */
  get slot() {
    return this.entered.indexOf(null);
  }

  /** What a die can show, or the tile. @param {number} slot */
  offeredFor(slot) {
    return slot === TILE ? this.#tiles : FACES;
  }

  get offered() {
    return this.offeredFor(this.slot);
  }

  get isComplete() {
    return !this.entered.includes(null);
  }

  /** What is stored of it until it is confirmed. */
  get draft() {
    return { at: this.at, entered: this.entered };
  }

  /** @param {Effect} effect */
  fill(effect) {
    this.entered[this.slot] = effect;
  }

  /** Asks for a die again. @param {number} slot */
  clear(slot) {
    this.entered[slot] = null;
  }

  /**
   * Plays the roll. A correction keeps the round's moves as far as they still hold, and a split in the making.
   * @param {Pick<import("../../play/sitting.js").Sitting, "match" | "turn">} sitting
   * @returns {number} How many moves no longer held.
   */
  enter({ match, turn }) {
    const { at } = this;
    const [, ...later] = match.game.history(at).map(({ text }) => text);
    const moves = [`roll ${this.entered.join(" ")}`, ...later];
    const split = match.view.phase === "split" ? [...turn.lower] : null;
    const kept = match.trying(
      moves.slice(0, 1),
      (game) => {
        for (const move of later) {
          if (!game.legalMoves().some(({ text }) => text === move)) break;
          game.play(move);
        }
        const steps = game.history(at);
        // Half an action would leave an item started that its player may no longer want.
        return steps.length === moves.length ? moves.length : steps.findLastIndex((step) => step.endsAction) + 1;
      },
      at,
    );
    if (this.isCorrection) match.rewind(at);
    match.submit(null, at, moves.slice(0, kept));
    if (split) turn.arrange(split);
    return moves.length - kept;
  }
}

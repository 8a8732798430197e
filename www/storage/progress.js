// A player's results, accuracy, puzzles and mistakes. Each change reads the storage afresh, so tabs add to each other.

import { dayOf, streak } from "../play/rating.js";
import { inOrder, merged, readProgress } from "./progress-form.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Result } from "../play/rating.js" */
/** @import { Mistake, Progress } from "./progress-form.js" */
/** Who plays a game: the people at this device, and the level that they face. @typedef {{ players: Player[], level?: number }} Seating */

const KEY = "progress";
/** A smaller loss makes a poor puzzle: the mistake itself would nearly pass. */
const PUZZLING_COST = 0.12;

/** A short name for a text. It need only differ from a player's other games. @param {string} text */
const digest = (text) =>
  [...text].reduce((sum, letter) => (sum * 257 + letter.charCodeAt(0)) % (2 ** 44 - 17), 0).toString(36);

/**
 * A game is known by its moves up to the second roll. No undo goes back past a roll, so it keeps that name
 * through every undo, reload, export and "play on from here".
 * @param {string} record
 */
export function gameKey(record) {
  /** @type {string[]} */
  const moves = JSON.parse(record).moves;
  const second = moves.findIndex((move, index) => index > 0 && move.startsWith("roll"));
  return digest(moves.slice(0, second + 1 || moves.length).join());
}

/** The finished games against the computer, oldest first. @param {Progress} progress @returns {(Result & { id: string, at: number })[]} */
export const resultsIn = ({ games }) =>
  inOrder(games).flatMap(({ id, at, level, score, rated }) =>
    level && score !== undefined ? [{ id, at, level, score, rated: rated === true }] : [],
  );

/** Puzzles solved in a row at the first try. @param {Progress} progress */
export const puzzleStreak = ({ puzzles }) => streak(inOrder(puzzles).map(({ first }) => first));

export class SavedProgress {
  #store;
  #now;

  /** @param {import("./store.js").Store} store @param {() => number} [now] */
  constructor(store, now = Date.now) {
    this.#store = store;
    this.#now = now;
  }

  read() {
    return readProgress(this.#store.readJson(KEY));
  }

  /** Adds exported progress, and says whether that was stored. @param {any} progress */
  merge(progress) {
    if (progress?.format > 1)
      throw Object.assign(new Error("the progress is from a newer release"), { reason: "newerFormat" });
    return this.#add(progress);
  }

  /** @param {Partial<Progress>} more */
  #add(more) {
    const text = this.#store.read(KEY);
    // What is damaged, or from a newer release, is set aside and not written over.
    if (text !== null && this.#store.readJson(KEY)?.format !== 1 && !this.#store.put(`${KEY}:${digest(text)}`, text))
      return false;
    return this.#store.write(KEY, JSON.stringify(merged(this.read(), readProgress(more))));
  }

  /** Notes a game that reached its second roll here. Only such a game can be rated. @param {string} record @param {Seating} seating */
  begin(record, seating) {
    const key = gameKey(record);
    if (!this.read().games[key]) this.#add({ games: { [key]: { at: this.#now(), ...seating } } });
  }

  /**
   * Notes a game's ending, unless it has ended before.
   * @param {string} record @param {Seating} seating @param {{ winner: Player | null, helped: boolean }} ending
   */
  finish(record, { players, level }, { winner, helped }) {
    const key = gameKey(record);
    const begun = this.read().games[key];
    if (begun?.score !== undefined) return;
    const rated = Boolean(level) && !helped && begun?.level === level && begun?.players[0] === players[0];
    const score = winner === null ? 0.5 : Number(winner === players[0]);
    this.#add({ games: { [key]: { at: Math.max(this.#now(), begun?.at ?? 0), players, level, score, rated } } });
  }

  /**
   * Keeps the accuracy and the mistakes of the people who played a game here. Anyone else's game leaves nothing.
   * @param {import("../engine/load.js").Engine} engine @param {string} record
   * @param {{ accuracy: Record<Player, number | null>, decisions: { player: Player, kind: string, at: number, cost: number, best: string[], played: string[] }[] }} report
   */
  noteReview(engine, record, { accuracy, decisions }) {
    const key = gameKey(record);
    const played = this.read().games[key];
    if (played?.score === undefined) return;
    const game = engine.Game.load(record);
    const own = decisions.filter(({ player, cost }) => played.players.includes(player) && cost >= PUZZLING_COST);
    const mistakes = own.map(({ kind, at, best, played: moves }) => {
      const before = game.fork(at);
      const code = engine.writeLink(before);
      before.free();
      return [
        `own-${key}-${at}`,
        /** @type {Mistake} */ ({ at: played.at + at, kind, game: code, solution: best, played: moves }),
      ];
    });
    game.free();
    // Two people at one screen have no accuracy in common.
    const figure = played.players.length === 1 ? (accuracy[played.players[0]] ?? undefined) : undefined;
    this.#add({ games: { [key]: { ...played, accuracy: figure } }, mistakes: Object.fromEntries(mistakes) });
  }

  /** Notes a try at a puzzle. Giving up is a try that fails. @param {string} id @param {boolean} solved @param {boolean} [isTodays] */
  notePuzzle(id, solved, isTodays = false) {
    const at = this.#now();
    this.#add({ puzzles: { [id]: { at, first: solved, solved } }, days: solved && isTodays ? [dayOf(at)] : [] });
  }
}

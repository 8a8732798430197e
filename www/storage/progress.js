// A player's results, accuracy, puzzles and mistakes. Each change reads the storage afresh, so tabs add to each other.

import { streak } from "../play/rating.js";
import { metaIn } from "./entry.js";
import { damagedIn, inOrder, merged, playedGame, readProgress } from "./progress-form.js";
import { digest, parsed } from "./store.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Result } from "../play/rating.js" */
/** @import { Mistake, Progress } from "./progress-form.js" */
/** @typedef {{ player: Player, kind: string, at: number, cost: number, best: string[], played: string[], theme?: string | null }} Decision */

const KEY = "progress";
/** A smaller loss makes a poor puzzle: the mistake itself would nearly pass. */
const PUZZLING_COST = 0.12;

/** The finished games against the computer, oldest first, without their branches. @param {Progress} progress @returns {(Result & { id: string, at: number })[]} */
export const resultsIn = ({ games }) =>
  inOrder(games).flatMap(({ id, at, level, score, rated, parent }) =>
    level && score !== undefined && !parent ? [{ id, at, level, score, rated: rated === true }] : [],
  );

/** So many of the latest reviewed games say what costs a player most. */
const RECENT_REVIEWS = 10;

/** Each theme's share of what the player's errors have lately cost, the largest first, and how many games that rests on. @param {Progress} progress */
export function costsByTheme({ games }) {
  const reviewed = inOrder(games)
    .filter(({ costs, parent }) => costs && !parent)
    .slice(-RECENT_REVIEWS);
  /** @type {Map<string, number>} */
  const sums = new Map();
  for (const [theme, cost] of reviewed.flatMap(({ costs = {} }) => Object.entries(costs)))
    if (cost > 0) sums.set(theme, (sums.get(theme) ?? 0) + cost);
  const total = [...sums.values()].reduce((sum, cost) => sum + cost, 0);
  const themes = [...sums].map(([theme, cost]) => ({ theme, share: cost / total })).sort((a, b) => b.share - a.share);
  return { games: reviewed.length, themes };
}

/**
 * The wins and draws of each pair who have played, the latest first. A friend is known by name, whatever its capitals.
 * Of a game on two devices, the first name is null, which stands for the player here.
 * @param {Progress} progress
 */
export function headToHead({ games }) {
  /** @type {Map<string, { names: [string | null, string], wins: [number, number], draws: number }>} */
  const pairs = new Map();
  for (const { players, names = {}, score, level, parent } of inOrder(games).reverse()) {
    const [ours, theirs] = players[0] === "red" ? [names.red, names.blue] : [names.blue, names.red];
    const first = players.length === 1 ? null : ours?.trim();
    const second = theirs?.trim();
    if (level || parent || score === undefined || !second || (!first && first !== null)) continue;
    const [key, reversed] = [
      [first, second],
      [second, first],
    ].map((both) => JSON.stringify(both).toLowerCase());
    const isReversed = !pairs.has(key) && pairs.has(reversed);
    const pair = pairs.get(isReversed ? reversed : key) ?? { names: [first, second], wins: [0, 0], draws: 0 };
    if (score === 0.5) pair.draws++;
    else pair.wins[Number((score === 1) === isReversed)]++;
    if (!isReversed) pairs.set(key, pair);
  }
  return [...pairs.values()];
}

/** Puzzles solved in a row at the first try. @param {Progress} progress */
export const puzzleStreak = ({ puzzles }) => streak(inOrder(puzzles).map(({ first }) => first));

export class SavedProgress {
  /** What there was no room for. It is kept apart, so that storing it later replaces nothing of another tab's. @type {Progress | null} */
  #waiting = null;
  /** The last text that was read, and what it holds with all that waits. @type {{ text: string | null, progress: Progress } | null} */
  #known = null;
  #store;
  #engine;
  #now;

  /** @param {import("./store.js").Store} store @param {import("../engine/load.js").Engine} engine @param {() => number} now */
  constructor(store, engine, now) {
    this.#store = store;
    this.#engine = engine;
    this.#now = now;
  }

  /** @returns {Readonly<Progress>} */
  read() {
    const text = this.#store.read(KEY);
    if (text !== this.#known?.text) {
      const stored = readProgress(parsed(text));
      this.#known = { text, progress: this.#waiting ? merged(stored, this.#waiting) : stored };
    }
    return this.#known.progress;
  }

  /** Stores what waits, and says whether all is stored now. */
  retry() {
    if (!this.#waiting) return true;
    const text = this.#store.read(KEY);
    const stored = parsed(text);
    // What is damaged, or from a newer release, is set aside and not written over.
    const isWhole = text === null || (stored?.format === 1 && damagedIn(stored) === 0);
    if (!isWhole && !this.#store.put(`${KEY}:${digest(text)}`, text)) return false;
    if (!this.#store.put(KEY, JSON.stringify(this.read()))) return false;
    this.#waiting = this.#known = null;
    return true;
  }

  /** Adds exported progress. Says whether that was stored, and how many of its entries were damaged. @param {any} progress */
  merge(progress) {
    if (progress?.format > 1)
      throw Object.assign(new Error("the progress is from a newer release"), { reason: "newerFormat" });
    return { stored: this.#add(progress), damaged: damagedIn(progress) };
  }

  /** @param {Partial<Progress>} more */
  #add(more) {
    const added = readProgress(parsed(JSON.stringify(more)));
    this.#waiting = merged(this.#waiting ?? readProgress(null), added);
    this.#known = null;
    return this.retry();
  }

  /** The key of a game's entry, and the entry if there is one. @param {string} id */
  #find(id) {
    const [key = id, played] = Object.entries(this.read().games).find(([key, it]) => (it.id ?? key) === id) ?? [];
    return { key, played };
  }

  /** What is kept of a finished game, if it was played here. @param {string | undefined} id */
  game(id) {
    const played = id ? this.#find(id).played : undefined;
    return played?.score === undefined ? undefined : played;
  }

  /** Notes a game's ending, unless it has ended before. @param {import("./result.js").GameResult} result */
  noteResult(result) {
    const { key, played } = this.#find(result.id);
    if (!result.players.length || played?.score !== undefined) return;
    this.#add({ games: { [key]: playedGame({ ...result, at: Math.max(result.at, played?.at ?? 0) }) } });
  }

  /**
   * Keeps the accuracy and the mistakes of the people who played a game here. Anyone else's game leaves nothing.
   * @param {string} record @param {{ accuracy: Record<Player, number | null>, decisions: Decision[] }} report
   */
  noteReview(record, { accuracy, decisions }) {
    const { key, played } = this.#find(metaIn({ record }).id ?? "");
    if (played?.score === undefined) return;
    const own = decisions.filter(({ player }) => played.players.includes(player));
    const game = this.#engine.Game.load(record);
    const puzzling = own.filter(({ cost }) => cost >= PUZZLING_COST);
    const mistakes = puzzling.map(({ kind, at, best, played: moves, theme }) => {
      const before = game.fork(at);
      const code = this.#engine.writeLink(before);
      before.free();
      const mistake = {
        at: played.at + at,
        kind,
        game: code,
        solution: best,
        played: moves,
        theme: theme ?? undefined,
      };
      return [`own-${key}-${at}`, /** @type {Mistake} */ (mistake)];
    });
    game.free();
    /** @type {Record<string, number>} */
    const costs = {};
    for (const { theme, cost } of own) if (theme) costs[theme] = Number(((costs[theme] ?? 0) + cost).toFixed(3));
    // Two people at one screen have no figures in common.
    const figures = played.players.length === 1 && { accuracy: accuracy[played.players[0]] ?? undefined, costs };
    this.#add({ games: { [key]: { ...played, ...figures } }, mistakes: Object.fromEntries(mistakes) });
  }

  /**
   * Notes a try at a puzzle. Giving up is a try that fails.
   * @param {string} id @param {boolean} solved @param {number} [day] The day whose puzzle it was, if it was one.
   */
  notePuzzle(id, solved, day) {
    const tried = { at: this.#now(), first: solved, solved };
    this.#add({ puzzles: { [id]: tried }, days: solved && day !== undefined ? [day] : [] });
  }
}

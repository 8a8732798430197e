// The bot's work, done the same way in a Worker and on the main thread.

/** @import { Analysis, Hint, PuzzleAttempt, PuzzleVerdict, Rating, Setup } from "../../pkg/marabunta.js" */
/** @import { Engine } from "./load.js" */

/**
 * @typedef {{ kind: "turn", record: string, level: import("../../pkg/marabunta.js").Level, seed: string }
 *   | { kind: "hint", record: string, own?: string[] } | { kind: "reviewRound", record: string, round: number }
 *   | { kind: "analyse", record: string, count?: number } | { kind: "rate", record: string, moves: string[] }
 *   | { kind: "route", record: string, at: number, moves: string[] }
 *   | { kind: "puzzle", record: string, puzzle: PuzzleAttempt }
 *   | { kind: "selfPlay", setup: Setup, seed: string }} Job
 * @typedef {{ turn: string[], hint: Hint, reviewRound: string[][], analyse: Analysis, rate: Rating, route: string[] | null,
 *   puzzle: PuzzleVerdict, selfPlay: ReturnType<Engine["selfPlay"]> }} Answers
 */

/** Only a slow device on a layout of chained bonuses reaches this; it keeps a hint within the page's patience. */
const LONGEST_HINT_MS = 10_000;

/**
 * @param {Engine} engine @param {Job} job
 * @param {number | undefined} millis The longest that a bot may think. It does not hurry the coach, whose
 *   verdict is the same with a Worker or without.
 */
export async function runJob(engine, job, millis) {
  if (job.kind === "selfPlay") return engine.selfPlay(job.setup, job.seed);
  const game = engine.Game.load(job.record);
  /** @type {{ free(): void }[]} */
  const owned = [game];
  try {
    if (job.kind === "hint") return engine.hint(game, { own: job.own, millis: LONGEST_HINT_MS });
    if (job.kind === "analyse") return engine.analyse(game, { count: job.count });
    if (job.kind === "rate") return engine.rate(game, job.moves);
    if (job.kind === "route") return engine.route(game, { at: job.at, moves: job.moves });
    if (job.kind === "puzzle") return engine.judgePuzzle(game, job.puzzle);
    if (job.kind === "turn") {
      const bot = new engine.Bot({ level: job.level, seed: job.seed, millis });
      owned.push(bot);
      return bot.chooseTurn(game);
    }
    const review = new engine.Review(game);
    owned.push(review);
    return review.searchRound(job.round);
  } finally {
    for (const value of owned) value.free();
  }
}

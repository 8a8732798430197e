// Spreads the rounds of a review over several threads. The engine joins them in order, so their number changes nothing.

/** @import { ReviewReport } from "../../pkg/marabunta.js" */

/**
 * @param {import("./load.js").Engine} engine @param {string} record
 * @param {((round: number) => Promise<string[][]>)[]} threads Each searches one round at a time.
 * @param {(partial: ReviewReport) => void} onProgress Told the findings of the first rounds.
 * @returns {Promise<ReviewReport>}
 */
export async function reviewOn(engine, record, threads, onProgress = () => {}) {
  const game = engine.Game.load(record);
  const review = new engine.Review(game);
  game.free();
  const { rounds } = review;
  /** @type {string[][][]} */
  const searched = [];
  let [started, joined] = [0, 0];

  /** @param {(typeof threads)[number]} search */
  async function work(search) {
    while (started < rounds) {
      const round = started++;
      searched[round] = await search(round);
      while (searched[joined]) {
        const progress = review.addRound(searched[joined++]);
        if (progress < 1) onProgress(review.report());
      }
    }
  }
  await Promise.all(threads.map(work));
  // A game that was given up before its first roll has no round, but still has a forfeit to price.
  review.step();
  const report = review.report();
  review.free();
  return report;
}

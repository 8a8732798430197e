// What a run of the bot's games says about a board.

/** @import { Ending, Player } from "../../../pkg/marabunta.js" */
/** @typedef {{ rounds: number, reasons: Ending[], winner: Player | null }} Outcome Red played first. */

/** @type {Ending[]} */
export const ENDINGS = ["cupcakesGone", "leafFull", "regionFull", "roundLimit"];

/** Wilson's 95% interval, which stays honest for few games and lopsided shares. @param {number} share @param {number} games */
function interval(share, games) {
  const slack = 1.96 ** 2 / games;
  const half = Math.sqrt(slack * share * (1 - share) + slack ** 2 / 4);
  return [-half, half].map((side) => Math.min(1, Math.max(0, (share + slack / 2 + side) / (1 + slack))));
}

/** @param {Outcome[]} games At least one. */
export function tally(games) {
  const lengths = games.map(({ rounds }) => rounds).sort((a, b) => a - b);
  const quantile = (/** @type {number} */ part) => lengths[Math.round(part * (lengths.length - 1))];
  const shareOf = (/** @type {(game: Outcome) => boolean} */ holds) => games.filter(holds).length / games.length;
  const first = shareOf(({ winner }) => winner === "red") + shareOf(({ winner }) => winner === null) / 2;
  const [low, high] = interval(first, games.length);
  const span = Array.from({ length: quantile(1) - quantile(0) + 1 }, (_, index) => quantile(0) + index);
  return {
    rounds: { usual: quantile(0.5), from: quantile(0.1), to: quantile(0.9) },
    lengths: span.map((rounds) => ({ rounds, share: shareOf((game) => game.rounds === rounds) })),
    endings: ENDINGS.map((ending) => ({ ending, share: shareOf(({ reasons }) => reasons.includes(ending)) })),
    first: { share: first, low, high },
  };
}

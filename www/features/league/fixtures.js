// Ways to look through a league's view.

/** @import { LeagueTable, LeagueView } from "../../../pkg/marabunta.js" */
/** @typedef {LeagueTable & { at: { round: number, table: number } }} Fixture A table, with the numbers that an action needs. */
/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {string} seed It is the same in every file of one league.
 * @property {LeagueView["system"]} system
 * @property {boolean} finished
 * @property {number} open How many tables have no result.
 * @property {{ opponent: string, round: number, due: number | null } | null} next The next game of this device's player.
 */

/** @param {LeagueView} view @returns {Fixture[]} */
export const tablesOf = (view) =>
  view.rounds.flatMap(({ tables }, round) =>
    tables.map((table, place) => ({ ...table, at: { round: round + 1, table: place + 1 } })),
  );

/** @param {LeagueView} view @param {number | null} player */
export const gamesOf = (view, player) => tablesOf(view).filter(({ red, blue }) => red === player || blue === player);

/** @param {LeagueTable} table @param {number | null} player */
export const opponentOf = ({ red, blue }, player) => (red === player ? blue : red);

/** @param {LeagueTable} table */
export const isOpen = ({ result, dispute }) => !result && dispute.length === 0;

/** The open game that is due first. @param {LeagueView} view @param {number | null} player @returns {Fixture | undefined} */
export const nextGameOf = (view, player) =>
  gamesOf(view, player)
    .filter(isOpen)
    .sort((one, other) => (one.due ?? 0) - (other.due ?? 0))[0];

/** @param {LeagueTable} table @param {number} today */
export const isOverdue = (table, today) => isOpen(table) && table.due !== null && table.due < today;

/** @param {LeagueView} view @param {number | null} me @returns {Summary} */
export function summaryOf(view, me) {
  const { name, seed, system, finished, players } = view;
  const game = nextGameOf(view, me);
  const next = game ? { opponent: players[opponentOf(game, me) - 1].name, round: game.at.round, due: game.due } : null;
  return {
    name,
    seed,
    system,
    finished,
    open: tablesOf(view).filter(({ result }) => !result).length,
    next,
  };
}

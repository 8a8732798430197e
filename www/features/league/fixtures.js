// Ways to look through a league's view.

import { parsed } from "../../storage/store.js";

/** @import { LeagueTable, LeagueView } from "../../../pkg/marabunta.js" */
/** @typedef {LeagueTable & { at: { round: number, table: number } }} Fixture A table, with the numbers that an action needs. */
/** @typedef {Pick<import("./copy.js").LeagueCopy, "myId" | "games">} Device */
/**
 * An online game, as the league carries it from the player who started it to the other. Only members can read `play`.
 * @typedef {{ game: string, host: "red" | "blue", play: string, watch: string }} Invitation
 *
 * @typedef {object} Summary
 * @property {string} name
 * @property {string} seed It is the same in every file of one league.
 * @property {LeagueView["system"]} system
 * @property {boolean} finished
 * @property {number} open How many tables have no result.
 * @property {{ opponent: string, round: number, due: number | null, isInvited?: boolean } | null} next The next game of this device's player.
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

/** @param {LeagueTable} table @returns {Invitation | null} */
export const invitationOf = ({ start }) => parsed(start?.invitation || null);

/** Whether the opponent has started a game that this device has yet to join. @param {LeagueTable} table @param {Device} device */
export function isInvited(table, { myId, games }) {
  const invitation = invitationOf(table);
  return invitation !== null && table[invitation.host] !== myId && !Object.hasOwn(games, invitation.game);
}

/** The open game in which somebody waits, or else the one that is due first. @param {LeagueView} view @param {Device} device */
export function nextGameOf(view, device) {
  const open = gamesOf(view, device.myId).filter(isOpen);
  open.sort((one, other) => (one.due ?? 0) - (other.due ?? 0));
  return open.find((table) => isInvited(table, device)) ?? open.at(0);
}

/** @param {LeagueTable} table @param {number} today */
export const isOverdue = (table, today) => isOpen(table) && table.due !== null && table.due < today;

/** @param {LeagueView} view @param {Device} device @returns {Summary} */
export function summaryOf(view, device) {
  const { name, seed, system, finished, players } = view;
  const game = nextGameOf(view, device);
  const next = game && {
    opponent: players[opponentOf(game, device.myId) - 1].name,
    round: game.at.round,
    due: game.due,
    isInvited: isInvited(game, device),
  };
  const open = tablesOf(view).filter(({ result }) => !result).length;
  return { name, seed, system, finished, open, next: next ?? null };
}

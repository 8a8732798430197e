// Who holds the two seats. The host names the guest. After that, a seat passes to a new key when the other seat says so.

import { otherSeat } from "./offer.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Offer } from "./offer.js" */
/**
 * @typedef {{ key: string, tip: string, name: string }} Guest
 *
 * @typedef {object} Handover
 * @property {Player} seat
 * @property {string} key Its new holder's.
 * @property {number} at After how many moves.
 * @property {Record<Player, string>} tips Of both seats' fresh dice chains.
 * @property {number} spent What the seat's turns had taken, in milliseconds.
 *
 * @typedef {{ guest: Guest, handovers: Handover[] }} Roster
 */

export const MOST_HANDOVERS = 20;

/** The roster as it was after so many handovers. @param {Roster} roster @param {number} count @returns {Roster} */
export const earlierRoster = ({ guest, handovers }, count) => ({ guest, handovers: handovers.slice(0, count) });

/** Equal rosters have equal texts. @param {Roster} roster */
export const rosterText = ({ guest, handovers }) => JSON.stringify([guest, handovers]);

/** @param {Offer} offer @param {Roster} roster @param {Player} seat */
export function holder(offer, { guest, handovers }, seat) {
  return handovers.findLast((each) => each.seat === seat)?.key ?? (seat === offer.seat ? offer.key : guest.key);
}

/** Every key that has held a seat. @param {Offer} offer @param {Roster} roster */
export const allKeys = (offer, { guest, handovers }) => [offer.key, guest.key, ...handovers.map(({ key }) => key)];

/** The tip of the dice chain that a seat now uses. @param {Offer} offer @param {Roster} roster @param {Player} seat */
export function tipOf(offer, { guest, handovers }, seat) {
  return handovers.at(-1)?.tips[seat] ?? (seat === offer.seat ? offer.tip : guest.tip);
}

/** The seat that made the roster's last change. @param {Offer} offer @param {Roster} roster */
export function giver(offer, { handovers }) {
  const last = handovers.at(-1);
  return last ? otherSeat(last.seat) : offer.seat;
}

/** How many moves were made before the roster's last change. Its giver vouches for them. @param {Roster} roster */
export const startOf = ({ handovers }) => handovers.at(-1)?.at ?? 0;

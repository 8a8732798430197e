// The shapes of a game's messages. Whether what they say is allowed is for the referee.

import { isKey } from "../relays/cipher.js";
import { unreadable } from "../relays/envelope.js";
import { SEATS, isDate } from "./offer.js";
import { MOST_HANDOVERS } from "./roster.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Message } from "../relays/envelope.js" */
/** @import { Guest, Handover, Roster } from "./roster.js" */
/**
 * @typedef {{ start: string, date: string, key: string, tip: string, read: string }} Rematch
 * @typedef {"resign" | "timeout" | "claim"} End The signer gives up, runs out of time, or says that the other has.
 *
 * @typedef {object} Remarks What a seat may say besides the moves.
 * @property {End} [end]
 * @property {End} [accepts] The other seat's ending.
 * @property {number} [running] The milliseconds for which the next turn's clock has run. From its player, a receipt.
 * @property {boolean} [asks] Whether the other seat should say so if it has counted more.
 * @property {Rematch} [rematch]
 *
 * @typedef {object} Position
 * @property {Roster} roster
 * @property {string} log The whole game without an ending, as the engine writes it in a link.
 * @property {Partial<Record<Player, string>>} links
 * @property {number} spent The milliseconds that all of the signer's turns took.
 * @property {number} serial Counts the signer's messages.
 * @property {number} version
 *
 * @typedef {Position & Remarks} Said
 * @typedef {{ seat: Player, key: string, tip: string, handovers: number }} SeatRequest
 */

/** Stored games hold events of version 1, which lack only what a later version may leave out. */
export const VERSION = 2;

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value */
const isEnd = (value) => [undefined, "resign", "timeout", "claim"].includes(value);

/** @param {unknown} sound */
function need(sound) {
  if (!sound) throw unreadable();
}

/** @param {any} given @returns {Guest} */
export function readGuest(given) {
  const { key, tip, name } = given ?? {};
  need(isKey(key) && isKey(tip) && typeof name === "string");
  return { key, tip, name };
}

/** @param {any} given @returns {Handover} */
function readHandover(given) {
  const { seat, key, at, tips, spent } = given ?? {};
  need(SEATS.includes(seat) && [key, tips?.red, tips?.blue].every(isKey) && isCount(at) && isCount(spent));
  return { seat, key, at, tips: { red: tips.red, blue: tips.blue }, spent };
}

/** @param {any} given @returns {Rematch} */
function readRematch({ start, date, key, tip, read }) {
  need(typeof start === "string" && isDate(date) && [key, tip, read].every(isKey));
  return { start, date, key, tip, read };
}

/** @param {any} given @returns {SeatRequest} */
export function readRequest({ seat, key, tip, handovers }) {
  need(SEATS.includes(seat) && isKey(key) && isKey(tip) && isCount(handovers));
  return { seat, key, tip, handovers };
}

/** @param {Message} message @returns {Said} */
export function readSaid(message) {
  const { version, guest, handovers = [], log, links, spent, serial = 0, end, accepts, running, asks } = message;
  need(Array.isArray(handovers) && handovers.length <= MOST_HANDOVERS && typeof log === "string" && links);
  need([spent, serial, running ?? 0].every(isCount) && isEnd(end) && isEnd(accepts) && !(end && accepts));
  const roster = { guest: readGuest(guest), handovers: handovers.map(readHandover) };
  const rematch = message.rematch ? readRematch(message.rematch) : undefined;
  const remarks = { end, accepts, running: running ?? undefined, asks: asks === true, rematch };
  return { version, roster, log, links, spent, serial, ...remarks };
}

/** @param {Said} said */
export function writeSaid({ roster: { guest, handovers }, ...said }) {
  return { guest, ...(handovers.length > 0 && { handovers }), ...said };
}

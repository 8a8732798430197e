// A rematch is an invitation that travels in the old game's last event. The seats swap, so the other player starts.

import { SEATS, dateAt, otherSeat, readLog, writeStart } from "./offer.js";
import { commitment } from "./secrets.js";

/** @import { Room } from "./room.js" */
/** @import { World } from "./world.js" */

/** @param {Room} room */
function nextSetup({ referee, names: { red, blue } }) {
  return { ...referee.setup, names: { red: blue, blue: red } };
}

/**
 * The ticket to a rematch that a seat has offered. Its claim key is a secret of the two old seats, so a watcher cannot
 * take the place.
 * @param {World} world @param {Room} room @param {import("../../pkg/marabunta.js").Player} by @param {import("./referee.js").Rematch} rematch
 * @returns {import("./offer.js").Ticket}
 */
function ticketTo({ cipher }, room, by, { start, date, key, tip, read }) {
  const offer = { ...room.offer, start, date, seat: otherSeat(by), key, tip };
  const opponent = room.hosting ? room.ledger.guest?.key : room.offer.key;
  if (!room.seat || !room.own || !opponent) return { offer, read };
  return { offer, read, claim: cipher.hash(`rematch ${key} ${cipher.shared(room.own.signing, opponent)}`) };
}

/** A fresh offer from this device's seat, and the secret of its seat there. @param {World} world @param {Room} room @param {import("../../pkg/marabunta.js").Player} seat */
export function newRematch(world, room, seat) {
  const { cipher, engine } = world;
  const secret = cipher.random();
  const rematch = {
    start: writeStart(engine, nextSetup(room)),
    date: dateAt(world.now()),
    ...commitment(cipher, secret),
    read: cipher.random(),
  };
  return { rematch, secret, ticket: ticketTo(world, room, seat, rematch) };
}

/** The rematch on offer, if it is on the same terms. Of two that cross, red's stands. @param {World} world @param {Room} room */
export function offeredRematch(world, room, seats = SEATS) {
  const { engine } = world;
  /** @param {string} start */
  const sameTerms = (start) => {
    try {
      return (
        JSON.stringify(readLog(engine, start)) === JSON.stringify(readLog(engine, writeStart(engine, nextSetup(room))))
      );
    } catch {
      return false;
    }
  };
  for (const by of room.ledger.over ? seats : []) {
    const rematch = room.ledger.latest[by]?.rematch;
    if (rematch && sameTerms(rematch.start)) return { by, ticket: ticketTo(world, room, by, rematch) };
  }
  return null;
}

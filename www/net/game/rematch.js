// A rematch is an invitation that travels in the old game's last event. The seats swap, so the other player starts.

import { SEATS, dateAt, otherSeat, readLog, writeStart } from "./offer.js";
import { holder } from "./roster.js";
import { commitment } from "./secrets.js";

/** @import { OnlineGame } from "./online-game.js" */
/** @import { World } from "./world.js" */

/** @param {OnlineGame} game */
function nextSetup({ referee, names: { red, blue } }) {
  return { ...referee.setup, names: { red: blue, blue: red } };
}

/**
 * The ticket to a rematch that a seat has offered. Its claim key is a secret of the two old seats, so a watcher cannot
 * take the place.
 * @param {World} world @param {OnlineGame} game @param {import("../../../pkg/marabunta.js").Player} by @param {import("./messages.js").Rematch} rematch
 * @returns {import("./offer.js").Ticket}
 */
function ticketTo({ cipher }, game, by, { start, date, key, tip, read }) {
  const offer = { ...game.offer, start, date, seat: otherSeat(by), key, tip };
  const roster = game.ledger.standing?.roster;
  const opponent = game.seat && roster && holder(game.offer, roster, otherSeat(game.seat));
  if (!game.signer || !opponent) return { offer, read };
  return { offer, read, claim: cipher.hash(`rematch ${key} ${cipher.shared(game.signer.signingKey, opponent)}`) };
}

/** A fresh offer from this device's seat, and the secret of its seat there. @param {World} world @param {OnlineGame} game @param {import("../../../pkg/marabunta.js").Player} seat */
export function newRematch(world, game, seat) {
  const { cipher, engine } = world;
  const secret = cipher.random();
  const rematch = {
    start: writeStart(engine, nextSetup(game)),
    date: dateAt(world.now()),
    ...commitment(cipher, secret),
    read: cipher.random(),
  };
  return { rematch, secret, ticket: ticketTo(world, game, seat, rematch) };
}

/** The rematch on offer, if it is on the same terms. Of two that cross, red's stands. @param {World} world @param {OnlineGame} game */
export function offeredRematch(world, game, seats = SEATS) {
  const { engine } = world;
  /** @param {string} start */
  const sameTerms = (start) => {
    try {
      return (
        JSON.stringify(readLog(engine, start)) === JSON.stringify(readLog(engine, writeStart(engine, nextSetup(game))))
      );
    } catch {
      return false;
    }
  };
  for (const by of game.ledger.over ? seats : []) {
    const rematch = game.ledger.standing?.entries[by]?.rematch;
    if (rematch && sameTerms(rematch.start)) return { by, ticket: ticketTo(world, game, by, rematch) };
  }
  return null;
}

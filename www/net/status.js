// The one line that tells the truth about an online game, as data.

import { otherSeat } from "./offer.js";

/**
 * @typedef {"conflict" | "ahead" | "connecting" | "offline" | "refused" | "sending"
 *   | "inviting" | "claimed" | "unstarted" | "over" | "yourMove" | "sent" | "waiting"} State
 */

/** Whether a relay holds what this seat last signed, or the other seat has answered it. @param {import("./room.js").Room} room */
export function delivered({ ownEvent, seat, ledger, mail, taken }) {
  if (!ownEvent || mail.holds(ownEvent.id)) return true;
  // Losing the connection unsends nothing. Only a relay that answers can say that it has lost the event.
  if (taken && !mail.live) return true;
  const [own, other] = seat ? [ledger.latest[seat], ledger.latest[otherSeat(seat)]] : [];
  return Boolean(own && other && !own.end && !own.rematch && other.moves.length >= own.moves.length);
}

/** @param {import("./room.js").Room} room @returns {State} */
export function stateOf(room) {
  const { ledger, mail } = room;
  if (ledger.rival) return "conflict";
  const unsent = !delivered(room);
  if (ledger.over && !unsent) return "over";
  if (!mail.live) return mail.connecting ? "connecting" : "offline";
  if (unsent) return mail.refused ? "refused" : "sending";
  if (ledger.ahead) return "ahead";
  if (!ledger.guest) return room.hosting ? "inviting" : room.claiming ? "claimed" : "unstarted";
  if (room.myMove) return "yourMove";
  return room.seat && ledger.moves.length ? "sent" : "waiting";
}

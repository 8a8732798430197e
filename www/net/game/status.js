// How an online game stands for this device, as one word.

/**
 * @typedef {"request" | "over" | "unfinished" | "yourMove" | "sending" | "unsent" | "inviting" | "unreachable" | "joining"
 *   | "recovering" | "unstarted" | "handedOver" | "replaced" | "seatless" | "watching" | "claimable" | "overdue" | "unseen" | "sent" | "waiting"} State
 */

/** @param {import("./online-game.js").OnlineGame} game @returns {State} */
export function stateOf(game) {
  const { ledger, channel, seating, seat, ownEvent } = game;
  if (seating.request) return "request";
  if (game.isPutAway) return "unfinished";
  if (game.myMove) return "yourMove";
  const inviting = game.hosting && !ledger.guest;
  if (ownEvent && !game.delivered && channel.isStuck(ownEvent)) return inviting ? "unreachable" : "unsent";
  if (inviting) return "inviting";
  if (!game.delivered) return "sending";
  if (ledger.over) return "over";
  if (seating.pending) return seating.joining ? "joining" : "recovering";
  if (!ledger.guest) return "unstarted";
  if (!seat) return !seating.canRecover ? "watching" : seating.isReplaced ? "replaced" : "seatless";
  if (!ledger.toMove) return "handedOver";
  if (game.claimable) return "claimable";
  if (game.clock.left(ledger.toMove) <= 0 && game.clock.receipt) return "overdue";
  if (game.offer.clock && !game.clock.receipt) return "unseen";
  return ledger.moves.length ? "sent" : "waiting";
}

/** Whether the game waits for this device's player. @param {import("./online-game.js").OnlineGame} game */
export const waitsForMe = (game) => ["request", "yourMove"].includes(stateOf(game));

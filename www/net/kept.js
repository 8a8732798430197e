// An online game as a device stores it. It holds the seat's secret, so it is kept apart from the game's record.

import { isKey } from "./relays/cipher.js";
import { noOnline } from "./faults.js";

/** @import { Signed } from "./relays/cipher.js" */
/**
 * @typedef {object} Kept
 * @property {import("./offer.js").Ticket} ticket
 * @property {string | null} secret The seat's. A watcher has none.
 * @property {string} name What a guest is called.
 * @property {Signed[]} events
 * @property {Signed | null} [claim] A guest's, until it is answered.
 * @property {string} [taken] The id of this seat's last event, once a relay has confirmed it.
 * @property {{ moves: number, at: number } | null} [since]
 */

const FORMAT = 1;

/** @param {Kept} kept */
export const writeKept = (kept) => JSON.stringify({ format: FORMAT, ...kept });

/** @param {string} text @returns {Kept} */
export function readKept(text) {
  let kept;
  try {
    kept = JSON.parse(text);
  } catch {
    kept = null;
  }
  if (kept?.format > FORMAT) throw noOnline("newerFormat", "the game was stored by a newer release");
  const sound = kept?.ticket?.offer && isKey(kept.ticket.read) && Array.isArray(kept.events);
  if (!sound || !(kept.secret === null || isKey(kept.secret)))
    throw noOnline("seatDamaged", "the stored online game is damaged");
  return kept;
}

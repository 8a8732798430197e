// An online game as a device stores it. It holds the seat's secret, so it is kept apart from the game's record.

import { noOnline } from "../faults.js";
import { isKey } from "../relays/cipher.js";

/** @import { Signed } from "../relays/cipher.js" */
/**
 * @typedef {object} Stored
 * @property {import("./offer.js").Ticket} ticket
 * @property {string | null} secret The seat's. A watcher has none.
 * @property {string} name What a guest is called.
 * @property {Signed[]} events
 * @property {string} [standing] The ledger's id, so that every tab keeps the same version of a turn.
 * @property {Signed | null} [pending] What the device has signed to get a seat or a guest.
 * @property {boolean} [sent] Whether a relay has confirmed the seat's last word.
 * @property {import("./shared-clock.js").Count | null} [count]
 * @property {string[]} [declined]
 * @property {string | null} [putAway] The ledger's id when the game was put away as unfinished.
 * @property {string} [parent] The id of the game whose rematch this is.
 */

const FORMAT = 2;

/** @param {Stored} stored */
export const writeStored = (stored) => JSON.stringify({ format: FORMAT, ...stored });

/** Equal for two forms that differ only in the dates for which their events were signed. @param {Stored} stored */
export const gistOf = (stored) => JSON.stringify({ ...stored, events: stored.events.map(({ content }) => content) });

/** A clock that was running starts again with a receipt, since format 1 timed it by the date. @param {any} old @returns {Stored} */
function fromFormat1({ ticket, secret, name, events, claim = null, taken }) {
  const sent = [claim, ...events].some((event) => event && event.id === taken);
  return { ticket, secret, name, events, pending: claim, sent };
}

export const damaged = () => noOnline("seatDamaged", "the stored online game is damaged");

/** @param {string} text @returns {Stored} */
export function readStored(text) {
  let form;
  try {
    form = JSON.parse(text);
  } catch {
    throw damaged();
  }
  if (form?.format > FORMAT) throw noOnline("newerFormat", "the game was stored by a newer release");
  const sound =
    form?.ticket?.offer && isKey(form.ticket.read) && [form.events, form.declined ?? []].every(Array.isArray);
  if (!sound || !(form.secret === null || isKey(form.secret))) throw damaged();
  const { format, ...stored } = form;
  return format === 1 ? fromFormat1(stored) : stored;
}

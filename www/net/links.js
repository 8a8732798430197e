// The four online links: an invitation, a watcher's, a turn, and the private one that moves a seat.

import { base64, hex, utf8 } from "../../pkg/libraries.js";
import { KIND, isKey } from "./relays/cipher.js";
import { badLink } from "./faults.js";
import { altered, frame, unframe } from "./frame.js";
import { readingSecret } from "./secrets.js";

/** @import { Cipher, Signed } from "./relays/cipher.js" */
/** @import { Offer, Ticket } from "./offer.js" */

/**
 * @typedef {{ kind: "invitation", ticket: Ticket }
 *   | { kind: "turn", id: string, event: Signed }
 *   | { kind: "seat", ticket: Ticket, secret: string, name: string, events: Signed[] }} Link
 */

/** What stands between a page's address and a link's text. */
export const MARK = "#o=";

/** @param {unknown} value */
const json = (value) => utf8.decode(JSON.stringify(value));
/** @param {Uint8Array} part */
const unjson = (part) => JSON.parse(utf8.encode(part));

/** @param {Offer} offer */
const offerParts = ({ start, date, seat, clock, relays, key, tip }) => [
  hex.decode(key),
  hex.decode(tip),
  json([start, date, seat, clock && [clock.minutes, clock.increment], relays]),
];

/** @param {Signed} event */
const eventParts = ({ pubkey, sig, created_at, content }) => [
  hex.decode(pubkey),
  hex.decode(sig),
  json(created_at),
  base64.decode(content),
];

/** @param {Offer} offer @param {string} claim */
export const invitationLink = (offer, claim) => frame("i", [...offerParts(offer), hex.decode(claim)]);

/** @param {Ticket} ticket */
export const watchersLink = ({ offer, read }) => frame("w", [...offerParts(offer), hex.decode(read)]);

/** It holds no secret: only a device that has the game can read it. @param {string} id @param {Signed} event */
export const turnLink = (id, event) => frame("t", [hex.decode(id), ...eventParts(event)]);

/** @param {Ticket} ticket @param {string} secret @param {string} name @param {Signed[]} events */
export const seatLink = ({ offer, read, claim = "" }, secret, name, events) =>
  frame("s", [
    ...offerParts(offer),
    ...[read, claim, secret].map(hex.decode),
    json(name),
    ...events.flatMap(eventParts),
  ]);

/** Takes a link's parts in turn. @param {Cipher} cipher @param {Uint8Array[]} parts */
function reader(cipher, parts) {
  const next = () => /** @type {Uint8Array} */ (parts.shift());
  const key = () => {
    const text = hex.encode(next());
    if (!isKey(text)) throw altered();
    return text;
  };
  return {
    key,
    text: () => String(unjson(next())),
    /** @returns {Offer} */
    offer() {
      const host = { key: key(), tip: key() };
      const [start, date, seat, clock, relays] = unjson(next());
      return { start, date, seat, clock: clock && { minutes: clock[0], increment: clock[1] }, relays, ...host };
    },
    /** @returns {Signed} */
    event() {
      const [pubkey, sig] = [key(), hex.encode(next())];
      const event = { pubkey, created_at: unjson(next()), kind: KIND, tags: [], content: base64.encode(next()) };
      return { ...event, id: cipher.idOf(event), sig };
    },
  };
}

/** @param {Cipher} cipher @param {string} kind @param {Uint8Array[]} parts @returns {Link} */
function fromParts(cipher, kind, parts) {
  const take = reader(cipher, parts);
  if (kind === "t") return { kind: "turn", id: take.key(), event: take.event() };
  const [offer, first] = [take.offer(), take.key()];
  if (kind === "i") return { kind: "invitation", ticket: { offer, read: readingSecret(cipher, first), claim: first } };
  if (kind === "w") return { kind: "invitation", ticket: { offer, read: first } };
  if (kind !== "s") throw altered();
  const ticket = { offer, read: first, claim: take.key() };
  const [secret, name, events] = [take.key(), take.text(), /** @type {Signed[]} */ ([])];
  while (parts.length) events.push(take.event());
  return { kind: "seat", ticket, secret, name, events };
}

/** Reads a whole address, a message that ends with one, or a link's text alone. @param {Cipher} cipher @param {unknown} given */
export function readLink(cipher, given) {
  if (typeof given !== "string" && !(given instanceof URL)) throw badLink("wrongType", "a link must be text");
  const text = String(given).split(/#o=/i).at(-1) ?? "";
  if (text === String(given) && !/^\s*\d[a-z]\w/i.test(text))
    throw badLink("notOnlineLink", "this is not a link to an online game");
  const { kind, parts } = unframe(text);
  try {
    return fromParts(cipher, kind, parts);
  } catch {
    throw altered();
  }
}

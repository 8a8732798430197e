// The four online links: an invitation, a watcher's, a turn, and the private one that moves a seat.

import { base64, hex, utf8 } from "../../../pkg/libraries.js";
import { linkIn } from "../../play/links.js";
import { KIND, isKey } from "../relays/cipher.js";
import { badLink } from "../faults.js";
import { altered, frame, unframe } from "../frame.js";
import { readingSecret } from "./secrets.js";

/** @import { Cipher, Signed } from "../relays/cipher.js" */
/** @import { Offer, Ticket } from "./offer.js" */

/**
 * @typedef {{ kind: "invitation", ticket: Ticket }
 *   | { kind: "turn", id: string, events: Signed[] }
 *   | { kind: "seat", ticket: Ticket, secret: string, name: string, events: Signed[] }} Link
 */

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
const eventParts = ({ pubkey, sig, created_at, tags, content }) => [
  hex.decode(pubkey),
  hex.decode(sig),
  json(tags.length ? [created_at, tags] : created_at),
  base64.decode(content),
];

/** A rematch's reading secret does not come from its key, so it is added. @param {Cipher} cipher @param {Ticket} ticket */
export function invitationLink(cipher, { offer, claim = "", read }) {
  const secrets = readingSecret(cipher, claim) === read ? [claim] : [claim, read];
  return frame("i", [...offerParts(offer), ...secrets.map(hex.decode)]);
}

/** @param {Ticket} ticket */
export const watchersLink = ({ offer, read }) => frame("w", [...offerParts(offer), hex.decode(read)]);

/** It holds no secret: only a device that has the game can read it. @param {string} id @param {Signed[]} events */
export const turnLink = (id, events) => frame("t", [hex.decode(id), ...events.flatMap(eventParts)]);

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
    /** All the rest. */
    events() {
      /** @type {Signed[]} */
      const events = [];
      while (parts.length) {
        const [pubkey, sig] = [key(), hex.encode(next())];
        const [created_at, tags = []] = [unjson(next())].flat();
        const event = { pubkey, created_at, kind: KIND, tags, content: base64.encode(next()) };
        events.push({ ...event, id: cipher.idOf(event), sig });
      }
      return events;
    },
  };
}

/** @param {Cipher} cipher @param {string} kind @param {Uint8Array[]} parts @returns {Link} */
function fromParts(cipher, kind, parts) {
  const take = reader(cipher, parts);
  if (kind === "t") return { kind: "turn", id: take.key(), events: take.events() };
  const [offer, first] = [take.offer(), take.key()];
  if (kind === "i") {
    const read = parts.length ? take.key() : readingSecret(cipher, first);
    return { kind: "invitation", ticket: { offer, read, claim: first } };
  }
  if (kind === "w") return { kind: "invitation", ticket: { offer, read: first } };
  if (kind !== "s") throw altered();
  const ticket = { offer, read: first, claim: take.key() };
  return { kind: "seat", ticket, secret: take.key(), name: take.text(), events: take.events() };
}

/** Reads a whole address, a message that holds one, or a link's text alone. @param {Cipher} cipher @param {unknown} given */
export function readLink(cipher, given) {
  if (typeof given !== "string" && !(given instanceof URL)) throw badLink("wrongType", "a link must be text");
  const text = linkIn(String(given), "o") ?? /^\s*\d[a-z]\w.*/is.exec(String(given))?.[0];
  if (text === undefined) throw badLink("notOnlineLink", "this is not a link to an online game");
  const { kind, parts } = unframe(text);
  try {
    return fromParts(cipher, kind, parts);
  } catch {
    throw altered();
  }
}

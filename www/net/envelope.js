// Puts a message into a signed, encrypted event, and takes it out again.

import { KIND, isKey } from "./relays/cipher.js";
import { badEvent } from "./faults.js";

/** @import { Signed } from "./relays/cipher.js" */

const VERSION = 1;
/** The most characters in an event's content. Sixty rounds on the largest layouts take under half of it. */
export const LARGEST_CONTENT = 32_768;

export const unreadable = () => badEvent("eventUnreadable", "a message is not one of this game's");
export const newerEvent = () => badEvent("eventNewer", "a message comes from a newer release");

/** An event with only the fields that are signed. @param {any} given @returns {Signed} */
export function cleanEvent(given) {
  const { id, pubkey, created_at, kind, tags, content, sig } = given ?? {};
  const texts = isKey(id) && isKey(pubkey) && typeof content === "string" && typeof sig === "string";
  if (!texts || kind !== KIND || !Number.isSafeInteger(created_at) || tags?.length !== 0) throw unreadable();
  if (content.length > LARGEST_CONTENT) throw badEvent("eventTooLarge", "a message is larger than any game");
  return { id, pubkey, created_at, kind, tags: [], content, sig };
}

export class Envelope {
  #line;
  #key;

  /** @param {import("./world.js").Line} line @param {string} id The game's. @param {string} read Its reading secret. */
  constructor(line, id, read) {
    this.#line = line;
    // With the id in the key, no event opens in another game or under an altered offer.
    this.#key = line.cipher.hash(`cipher ${id} ${read}`);
  }

  /** @param {object} message @param {string} signingKey */
  seal(message, signingKey) {
    const { cipher, now } = this.#line;
    const content = cipher.encrypt(JSON.stringify({ version: VERSION, ...message }), this.#key);
    return cipher.sign(content, Math.floor(now() / 1000), signingKey);
  }

  /** The message, which is not to be trusted before `verify`. @param {Signed} event @returns {Record<string, any>} */
  open(event) {
    let message;
    try {
      message = JSON.parse(this.#line.cipher.decrypt(event.content, this.#key));
    } catch {
      throw unreadable();
    }
    if (message?.version > VERSION) throw newerEvent();
    if (message?.version !== VERSION) throw unreadable();
    return message;
  }

  /** @param {Signed} event */
  verify(event) {
    if (!this.#line.cipher.verify(event)) throw badEvent("eventForged", "a message has a false signature");
  }
}

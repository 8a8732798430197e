// Puts a message into a signed, encrypted event, and takes it out again.

import { badEvent } from "../faults.js";
import { KIND, isKey } from "./cipher.js";

/** @import { Signed } from "./cipher.js" */
/** @typedef {Record<string, any>} Message */

/** The most characters in an event's content, and the most bytes of JSON that encrypt to no more than that. */
const LARGEST_CONTENT = 60_000;
export const LARGEST_MESSAGE = 40_960;
const LONGEST_TAGS = 4000;
/** Events in quick succession are dated a second apart, but never further ahead than this. */
const MOST_SECONDS_AHEAD = 300;

export const unreadable = () => badEvent("eventUnreadable", "a message cannot be read");
export const newerEvent = () => badEvent("eventNewer", "a message comes from a newer release");
const tooLarge = () => badEvent("eventTooLarge", `a message is larger than ${LARGEST_MESSAGE} bytes`);

/** An event with only the fields that are signed. Its tags mean nothing to this release. @param {any} given @returns {Signed} */
export function cleanEvent(given) {
  const { id, pubkey, created_at, kind, tags, content, sig } = given ?? {};
  const texts = isKey(id) && isKey(pubkey) && typeof content === "string" && typeof sig === "string";
  if (!texts || kind !== KIND || !Number.isSafeInteger(created_at) || !Array.isArray(tags)) throw unreadable();
  if (content.length > LARGEST_CONTENT || JSON.stringify(tags).length > LONGEST_TAGS) throw tooLarge();
  return { id, pubkey, created_at, kind, tags, content, sig };
}

export class Envelope {
  #lastDate = 0;
  #line;
  #key;
  #version;

  /** @param {import("./line.js").Line} line @param {string} key Encrypts. @param {number} version Of the messages. */
  constructor(line, key, version) {
    this.#line = line;
    this.#key = key;
    this.#version = version;
  }

  /** @param {object} message @param {string} signingKey */
  seal(message, signingKey) {
    const { cipher } = this.#line;
    const text = JSON.stringify({ version: this.#version, ...message });
    if (new TextEncoder().encode(text).length > LARGEST_MESSAGE) throw tooLarge();
    const now = Math.floor(this.#line.now() / 1000);
    const follows = this.#lastDate >= now && this.#lastDate < now + MOST_SECONDS_AHEAD;
    this.#lastDate = follows ? this.#lastDate + 1 : now;
    return cipher.sign(cipher.encrypt(text, this.#key), this.#lastDate, signingKey);
  }

  /** @param {Signed} event */
  verify(event) {
    if (!this.#line.cipher.verify(event)) throw badEvent("eventForged", "a message has a false signature");
  }

  /** The message of an event that has been verified, now or before it was stored. @param {Signed} event @returns {Message} */
  open(event) {
    let message;
    try {
      message = JSON.parse(this.#line.cipher.decrypt(event.content, this.#key));
    } catch {
      throw unreadable();
    }
    if (!Number.isSafeInteger(message?.version) || message.version < 1) throw unreadable();
    if (message.version > this.#version) throw newerEvent();
    return message;
  }
}

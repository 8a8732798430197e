// Signed, encrypted messages between devices, through any number of relays. A channel knows nothing of what they
// mean, and stores nothing: its owner says whom to hear, and keeps the events that every relay should hold.

import { Envelope, cleanEvent } from "./envelope.js";
import { Mailbox } from "./mailbox.js";

/** @import { Fault } from "../faults.js" */
/** @import { Signed } from "./cipher.js" */
/** @import { Message } from "./envelope.js" */
/** @import { Trouble } from "./trouble.js" */
/**
 * @typedef {object} Author
 * @property {string} key The public key.
 * @property {"latest" | "all"} wanted Whether each of the author's events replaces the last, or all are fetched.
 * @property {string} [signingKey] If this device has it, so that an event can be signed again for another date.
 *
 * @typedef {object} Owner
 * @property {() => Author[]} authors Whom to hear, the most wanted first.
 * @property {() => Signed[]} events What every relay should hold. The owner stores an event before it lists it.
 * @property {(event: Signed, message: Message) => void} heard A message with a true signature, once however many
 *   relays give it. It may come in any order. To refuse it, throw a coded error.
 * @property {(fault: Fault) => void} [ignored] Something could not be read, or was refused.
 * @property {() => void} changed A relay has come or gone, or has taken or refused an event.
 */

export class Channel {
  /** Whether somebody is looking at it. It is then fetched first, and checked every half minute. */
  urgent = false;
  /** By public key. @type {Map<string, Author>} */
  authors = new Map();
  /** @type {Signed[]} */
  events = [];
  /** @type {Mailbox[] | null} */
  #boxes = null;
  /** The events that the owner has, or has had. @type {Set<string>} */
  #known = new Set();
  #pool;
  #owner;

  /**
   * @param {import("./pool.js").Pool} pool
   * @param {{ key: string, version: number }} form The key encrypts. A message of a later version is not read.
   * @param {Owner} owner
   */
  constructor(pool, { key, version }, owner) {
    this.#pool = pool;
    this.#owner = owner;
    this.envelope = new Envelope(pool.line, key, version);
  }

  /** Starts to use exactly these relays. Nothing is contacted before. @param {string[]} addresses */
  connect(addresses) {
    const before = this.#boxes ?? [];
    const boxes = [...new Set(addresses)].map((address) => {
      const connection = this.#pool.connection(address);
      return before.find((box) => box.connection === connection) ?? new Mailbox(this, connection);
    });
    this.#boxes = boxes;
    this.update();
    for (const box of before) if (!boxes.includes(box)) box.connection.remove(box);
    for (const box of boxes) if (!before.includes(box)) box.connection.add(box);
    this.changed();
  }

  close() {
    for (const box of this.#boxes ?? []) box.connection.remove(box);
    this.#boxes = null;
  }

  /** The owner's authors or events have changed. */
  update() {
    const before = this.authors;
    this.authors = new Map(this.#owner.authors().map((author) => [author.key, author]));
    this.events = this.#owner.events();
    for (const { pubkey, content } of this.events) this.#known.add(pubkey + content);
    const grown = [...this.authors.keys()].some((key) => !before.has(key));
    for (const box of this.#boxes ?? []) {
      if (grown) box.connection.subscriber.schedule();
      box.connection.publisher.flush([box]);
    }
  }

  /** Asks every relay again for all that is wanted. */
  refetch() {
    for (const box of this.#boxes ?? []) box.refetch();
  }

  /** Tries every relay again at once, because a person asks. */
  retry() {
    for (const { connection } of this.#boxes ?? []) connection.retry();
  }

  /** Whether a relay has given all that it has, and is listening. */
  get live() {
    return this.#boxes?.some((box) => box.live) ?? false;
  }

  /** Whether a relay has neither answered nor failed yet. */
  get connecting() {
    return this.#boxes?.some((box) => !box.live && !box.trouble) ?? true;
  }

  /** Whether one live relay has all of these. @param {...Signed} events */
  holds(...events) {
    return this.#boxes?.some((box) => events.every((event) => box.holds(event))) ?? false;
  }

  /** Whether every relay has refused the event, or cannot be reached. @param {Signed} event */
  isStuck(event) {
    return this.#boxes?.every((box) => box.trouble ?? box.refusalOf(event)) ?? false;
  }

  /** @returns {{ address: string, live: boolean, trouble: Trouble | null }[]} */
  get relays() {
    return (this.#boxes ?? []).map((box) => ({
      address: box.connection.address,
      live: box.live,
      trouble: box.trouble ?? this.events.map((event) => box.refusalOf(event)).find(Boolean) ?? null,
    }));
  }

  /** For a mailbox. */
  changed() {
    this.#owner.changed();
  }

  /** For a mailbox. Says whether the event is one of this channel's. @param {unknown} given */
  heard(given) {
    try {
      const event = cleanEvent(given);
      if (this.#known.has(event.pubkey + event.content)) return true;
      this.envelope.verify(event);
      this.#owner.heard(event, this.envelope.open(event));
      this.#known.add(event.pubkey + event.content);
      return true;
    } catch (error) {
      const fault = /** @type {Fault} */ (error);
      if (!fault.reason) throw error;
      this.#owner.ignored?.(fault);
      return false;
    }
  }
}

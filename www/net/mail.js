// One game at all of its relays.

import { Mailbox } from "./mailbox.js";

/** @import { Owner } from "./mailbox.js" */
/** @import { Relay, Trouble } from "./relay.js" */

export class Mail {
  /** @type {Mailbox[]} */
  #boxes = [];
  #opened = false;
  #authors = "";
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {import("./world.js").Line} line @param {Relay[]} relays */
  open(line, relays) {
    if (this.#opened) return;
    this.#opened = true;
    this.#authors = this.#owner.authors.join();
    this.#boxes = relays.map((relay) => new Mailbox(line, relay, this.#owner));
    for (const box of this.#boxes) box.relay.add(box);
    this.#owner.mailChanged();
  }

  close() {
    this.#opened = false;
    for (const box of this.#boxes.splice(0)) box.close();
  }

  /** Listens to whoever the game's authors now are, and sends our own event at once. @param {import("./relays/cipher.js").Signed | null} own */
  update(own) {
    const authors = this.#owner.authors.join();
    const fresh = authors !== this.#authors;
    this.#authors = authors;
    for (const box of this.#boxes) {
      if (own) box.send(own);
      if (fresh && box.relay.open) box.opened();
    }
  }

  /** Whether a relay has given all that it has, and is listening. */
  get live() {
    return this.#boxes.some((box) => box.live);
  }

  /** Whether a relay has neither answered nor failed yet. */
  get connecting() {
    return !this.#opened || this.#boxes.some((box) => !box.live && !box.trouble);
  }

  /** @param {string} id */
  holds(id) {
    return this.#boxes.some((box) => box.live && box.holds.has(id));
  }

  /** Whether every relay that answers has refused an event. */
  get refused() {
    return this.#boxes.every((box) => box.trouble ?? box.refusing);
  }

  /** @returns {{ address: string, live: boolean, trouble: Trouble | null }[]} */
  get relays() {
    return this.#boxes.map(({ relay, live, trouble, refusing }) => ({
      address: relay.address,
      live,
      trouble: trouble ?? refusing,
    }));
  }
}

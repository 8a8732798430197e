// Gives one relay the events that it lacks, a few at a time, and deals with its refusals.

import { Alarm } from "./line.js";
import { refusal } from "./trouble.js";

/** @import { Signed } from "./cipher.js" */
/** @import { Mailbox } from "./mailbox.js" */

const MOST_ON_THEIR_WAY = 8;
const RESEND_MS = { first: 2000, most: 60_000 };

export class Publisher {
  /** The events on their way, by id. @type {Map<string, { box: Mailbox, event: Signed }>} */
  #sending = new Map();
  /** The contents of the events that were refused, and wait to be tried again. @type {Set<string>} */
  #resting = new Set();
  /** Whether the relay has asked us to slow down. */
  #halted = false;
  #wait = RESEND_MS.first;
  #connection;
  #resend;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#resend = new Alarm(connection.line);
  }

  get waiting() {
    return this.#sending.size > 0;
  }

  dropped() {
    this.#sending.clear();
    this.#wakeUp();
  }

  forgive() {
    for (const box of this.#connection.boxes) box.forgive();
    this.#wakeUp();
    this.flush();
  }

  #wakeUp() {
    this.#resend.clear();
    this.#resting.clear();
    this.#halted = false;
  }

  /** @param {Iterable<Mailbox>} [boxes] */
  flush(boxes = this.#connection.boxes) {
    for (const box of [...boxes].sort((a, b) => Number(b.urgent) - Number(a.urgent))) {
      for (const stored of box.lacking) {
        if (this.#halted || this.#sending.size >= MOST_ON_THEIR_WAY) return;
        const sent = [...this.#sending.values()].some(({ event }) => event.content === stored.content);
        if (sent || this.#resting.has(stored.content)) continue;
        const event = box.dated(stored);
        this.#sending.set(event.id, { box, event });
        this.#connection.say("EVENT", event);
      }
    }
  }

  /** @param {string} id @param {boolean} taken @param {unknown} reason */
  answered(id, taken, reason) {
    const sent = this.#sending.get(id);
    if (!sent) return;
    this.#sending.delete(id);
    if (taken) {
      if (!this.#resting.size) this.#wait = RESEND_MS.first;
      // Another channel may have been about to send the same event.
      for (const box of [...this.#connection.boxes]) box.taken(sent.event, box === sent.box);
    } else {
      const trouble = refusal(reason);
      this.#rest(sent.event);
      this.#halted ||= trouble.cause === "rateLimited";
      sent.box.refused(sent.event, trouble);
    }
    this.flush();
  }

  /** @param {Signed} event */
  #rest({ content }) {
    this.#resting.add(content);
    if (this.#resend.isSet) return;
    this.#resend.set(this.#wait, () => {
      this.#wakeUp();
      this.flush();
    });
    this.#wait = Math.min(this.#wait * 2, RESEND_MS.most);
  }
}

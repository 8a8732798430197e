// The one socket to a relay (NIP-01), kept open while any channel uses it.

import { Alarm } from "./line.js";
import { Publisher } from "./publisher.js";
import { Subscriber } from "./subscriber.js";
import { refusal } from "./trouble.js";

/** @import { Mailbox } from "./mailbox.js" */
/** @import { Trouble } from "./trouble.js" */

/** How long a relay that owes an answer may send nothing at all. */
export const PATIENCE_MS = 8000;
/** What we have sent may still be on its way, at this many bytes in a millisecond. */
const SLOWEST_UPLOAD = 2;
const REDIAL_MS = { first: 500, most: 30_000 };
/** Anything longer is not even parsed. */
const LARGEST_FRAME = 1_000_000;

/** @param {unknown} data @returns {any[] | null} */
function listIn(data) {
  try {
    const message = typeof data === "string" && data.length <= LARGEST_FRAME ? JSON.parse(data) : null;
    return Array.isArray(message) ? message : null;
  } catch {
    return null;
  }
}

export class Connection {
  open = false;
  /** Why the last socket failed, until one works. @type {Trouble | null} */
  trouble = null;
  /** @type {Set<Mailbox>} */
  boxes = new Set();
  /** What the relay has said on this socket that answers nothing, but may explain a silence. @type {Trouble | null} */
  #aside = null;
  /** @type {import("./line.js").Socket | null} */
  #socket = null;
  #unansweredBytes = 0;
  #wait = REDIAL_MS.first;
  #redial;
  #silence;

  /** @param {import("./line.js").Line} line @param {string} address @param {number} ordinal Among the page's connections. */
  constructor(line, address, ordinal) {
    this.line = line;
    this.address = address;
    this.ordinal = ordinal;
    this.#redial = new Alarm(line);
    this.#silence = new Alarm(line);
    this.subscriber = new Subscriber(this);
    this.publisher = new Publisher(this);
  }

  /** @param {Mailbox} box */
  add(box) {
    this.boxes.add(box);
    if (this.#socket || this.#redial.isSet) this.subscriber.schedule();
    else this.reconnect();
  }

  /** @param {Mailbox} box */
  remove(box) {
    this.boxes.delete(box);
    if (this.boxes.size) return;
    this.#hangUp();
    this.trouble = null;
  }

  /** @param {...unknown} message */
  say(...message) {
    const text = JSON.stringify(message);
    this.#socket?.send(text);
    this.#unansweredBytes += text.length;
    if (!this.#silence.isSet) this.#awaitAnswers();
  }

  /** The relay has answered a subscription. */
  works() {
    this.trouble = this.#aside = null;
    this.#wait = REDIAL_MS.first;
  }

  /** Starts afresh at once: after sleep, a socket can look open and be dead. */
  reconnect() {
    this.#hangUp();
    if (!this.boxes.size) return;
    this.#silence.set(PATIENCE_MS, () => this.#fail({ cause: "silent" }));
    try {
      this.#socket = this.line.connect(this.address, {
        opened: () => this.#opened(),
        heard: (data) => this.#heard(data),
        closed: () => this.#fail(this.#aside ?? { cause: "unreachable" }),
      });
    } catch {
      return this.#fail({ cause: "blocked" });
    }
    this.tellBoxes();
  }

  /** Tries again at once whatever has failed, final refusals included, because a person asks. */
  retry() {
    this.subscriber.forgive();
    this.publisher.forgive();
    if (this.trouble) this.reconnect();
  }

  tellBoxes() {
    for (const box of [...this.boxes]) box.changed();
  }

  #hangUp() {
    this.#redial.clear();
    this.#silence.clear();
    this.#socket?.close();
    this.#socket = this.#aside = null;
    this.open = false;
    this.#unansweredBytes = 0;
    this.subscriber.dropped();
    this.publisher.dropped();
    for (const box of this.boxes) box.dropped();
  }

  #opened() {
    this.#silence.clear();
    this.open = true;
    this.subscriber.schedule();
  }

  /** @param {Trouble} trouble */
  #fail(trouble) {
    if (trouble.said) this.subscriber.askForLess();
    this.#hangUp();
    this.trouble = trouble;
    this.#redial.set(this.#wait, () => this.reconnect());
    this.#wait = Math.min(this.#wait * 2, REDIAL_MS.most);
    this.tellBoxes();
  }

  #awaitAnswers() {
    if (this.subscriber.waiting || this.publisher.waiting) {
      const patience = PATIENCE_MS + this.#unansweredBytes / SLOWEST_UPLOAD;
      this.#silence.set(patience, () => this.#fail(this.#aside ?? { cause: "silent" }));
    } else {
      this.#silence.clear();
      this.#unansweredBytes = 0;
    }
  }

  /** @param {unknown} data */
  #heard(data) {
    const [type, subject, value, reason] = listIn(data) ?? [];
    if (!type) this.#aside = { cause: "rubbish" };
    if (type === "NOTICE") this.#aside = refusal(subject);
    if (!["EVENT", "EOSE", "CLOSED", "OK"].includes(type)) return;
    if (type === "EVENT") for (const box of [...this.boxes]) box.heard(value);
    if (type === "EOSE") this.subscriber.answered(subject);
    if (type === "CLOSED") this.subscriber.turnedAway(subject, refusal(value));
    if (type === "OK") this.publisher.answered(subject, value === true || /^duplicate/.test(reason), reason);
    if (this.open) this.#awaitAnswers();
  }
}

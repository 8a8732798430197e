// One relay's socket (NIP-01), kept open while anything is subscribed, with the truth about it.

/**
 * @typedef {"unreachable" | "blocked" | "silent" | "rubbish" | "refused" | "rateLimited"} Cause
 * @typedef {{ cause: Cause, said?: string }} Trouble `said` is the relay's own text.
 *
 * @typedef {object} Client
 * @property {() => void} opened
 * @property {() => void} dropped
 * @property {(message: unknown[]) => void} heard
 */

/** How long a relay may take over any answer. */
export const PATIENCE_MS = 8000;
const RETRY_MS = { first: 500, most: 15_000 };
/** Anything longer is not even parsed. */
const LARGEST_MESSAGE = 1_000_000;

/** @param {unknown} said What a relay gives as its reason. @returns {Trouble} */
export function refusal(said) {
  const text = typeof said === "string" ? said.slice(0, 120) : "";
  return { cause: text.startsWith("rate-limited") ? "rateLimited" : "refused", said: text };
}

export class Relay {
  open = false;
  /** Why the last socket failed, until one works. @type {Trouble | null} */
  trouble = null;
  /** What the relay has said on this socket that answers nothing. @type {Trouble | null} */
  #aside = null;
  /** @type {Set<Client>} */
  #clients = new Set();
  /** @type {import("./world.js").Socket | null} */
  #socket = null;
  #cancel = () => {};
  #wait = RETRY_MS.first;
  #serial = 0;
  #line;

  /** @param {import("./world.js").Line} line @param {string} address */
  constructor(line, address) {
    this.#line = line;
    this.address = address;
  }

  /** @param {Client} client */
  add(client) {
    this.#clients.add(client);
    if (this.open) client.opened();
    else if (!this.#socket) this.reconnect();
  }

  /** @param {Client} client */
  remove(client) {
    this.#clients.delete(client);
    if (this.#clients.size) return;
    this.#hangUp();
    this.trouble = null;
  }

  freshId() {
    return `m${++this.#serial}`;
  }

  /** @param {...unknown} message */
  say(...message) {
    if (this.open) this.#socket?.send(JSON.stringify(message));
  }

  /** The relay has answered properly. */
  works() {
    this.trouble = this.#aside = null;
    this.#wait = RETRY_MS.first;
  }

  /** The relay has left something unanswered. */
  timedOut() {
    this.#fail(this.#aside ?? { cause: "silent" });
  }

  /** Starts afresh at once: after sleep, a socket can look open and be dead. */
  reconnect() {
    this.#hangUp();
    if (!this.#clients.size) return;
    this.#cancel = this.#line.later(PATIENCE_MS, () => this.timedOut());
    try {
      this.#socket = this.#line.connect(this.address, {
        opened: () => this.#opened(),
        heard: (data) => this.#heard(data),
        closed: () => this.#fail(this.#aside ?? { cause: "unreachable" }),
      });
    } catch {
      return this.#fail({ cause: "blocked" });
    }
    for (const client of [...this.#clients]) client.dropped();
  }

  #hangUp() {
    this.#cancel();
    this.#socket?.close();
    this.#socket = this.#aside = null;
    this.open = false;
  }

  #opened() {
    this.#cancel();
    this.open = true;
    for (const client of [...this.#clients]) client.opened();
  }

  /** @param {Trouble} trouble */
  #fail(trouble) {
    this.#hangUp();
    this.trouble = trouble;
    this.#cancel = this.#line.later(this.#wait, () => this.reconnect());
    this.#wait = Math.min(this.#wait * 2, RETRY_MS.most);
    for (const client of [...this.#clients]) client.dropped();
  }

  /** @param {unknown} data */
  #heard(data) {
    let message;
    try {
      message = typeof data === "string" && data.length <= LARGEST_MESSAGE ? JSON.parse(data) : null;
    } catch {
      message = null;
    }
    // Neither is a fault in itself, but either explains a silence.
    if (!Array.isArray(message)) this.#aside = { cause: "rubbish" };
    else if (message[0] === "NOTICE") this.#aside = refusal(message[1]);
    else for (const client of [...this.#clients]) client.heard(message);
  }
}

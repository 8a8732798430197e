// A page's connections: one to each relay, whatever number of channels use it.

import { Connection } from "./connection.js";
import { realLine } from "./line.js";

/** A page that was hidden for longer may have slept. */
const SLEEP_MS = 5000;

export class Pool {
  /** @type {Map<string, Connection>} */
  #connections = new Map();
  #watching = false;

  /** @param {import("./line.js").Line} line */
  constructor(line) {
    this.line = line;
  }

  /** It dials nothing until a channel uses it. @param {string} address */
  connection(address) {
    const connection = this.#connections.get(address) ?? new Connection(this.line, address, this.#connections.size);
    this.#connections.set(address, connection);
    return connection;
  }

  /** Replaces every socket. */
  wake() {
    for (const connection of this.#connections.values()) connection.reconnect();
  }

  /** Wakes whenever the page may have slept or changed its network. Calling it again does nothing. @param {Window} window */
  watch(window) {
    if (this.#watching) return;
    this.#watching = true;
    let hiddenAt = this.line.now();
    window.document.addEventListener("visibilitychange", () => {
      if (window.document.hidden) hiddenAt = this.line.now();
      else if (Math.abs(this.line.now() - hiddenAt) > SLEEP_MS) this.wake();
    });
    for (const name of ["online", "offline"]) window.addEventListener(name, () => this.wake());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.wake());
  }
}

/** Games and leagues share it, in every element of the page. */
export const pagePool = new Pool(realLine);

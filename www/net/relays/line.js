// All that a channel takes from outside, so that a test can stand in for any of it.

import { cipher } from "./cipher.js";

/**
 * @typedef {object} Socket
 * @property {(text: string) => void} send
 * @property {() => void} close
 *
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(data: unknown) => void} heard
 * @property {() => void} closed
 *
 * @typedef {object} Line
 * @property {import("./cipher.js").Cipher} cipher
 * @property {() => number} now Milliseconds since 1970, by a date that may be wrong, or jump.
 * @property {() => number} uptime Milliseconds by a clock that never jumps. It may stand still while the device sleeps.
 * @property {(ms: number, run: () => void) => () => void} later Gives a way to cancel.
 * @property {(address: string, listener: SocketListener) => Socket} connect Throws if the browser forbids it.
 */

/** @type {Line} */
export const realLine = {
  cipher,
  now: () => Date.now(),
  uptime: () => performance.now(),
  later(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  connect(address, { opened, heard, closed }) {
    const socket = new WebSocket(address);
    socket.onopen = opened;
    socket.onmessage = ({ data }) => heard(data);
    // A socket that a page's policy blocks reports an error and never closes.
    socket.onclose = socket.onerror = closed;
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.onerror = () => {};
        socket.close();
      },
    };
  },
};

/** A timer that is set for one thing at a time. */
export class Alarm {
  /** @type {(() => void) | null} */
  #cancel = null;
  #line;

  /** @param {Pick<Line, "later">} line */
  constructor(line) {
    this.#line = line;
  }

  get isSet() {
    return this.#cancel !== null;
  }

  /** @param {number} ms @param {() => void} run */
  set(ms, run) {
    this.clear();
    this.#cancel = this.#line.later(ms, () => {
      this.#cancel = null;
      run();
    });
  }

  clear() {
    this.#cancel?.();
    this.#cancel = null;
  }
}

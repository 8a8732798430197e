// All that online play takes from outside, so that a test can stand in for any of it.

import { cipher } from "./relays/cipher.js";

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
 * @typedef {object} Line What it takes to reach a relay.
 * @property {import("./relays/cipher.js").Cipher} cipher
 * @property {() => number} now Milliseconds since 1970, by a clock that may be wrong.
 * @property {(ms: number, run: () => void) => () => void} later Gives a way to cancel.
 * @property {(address: string, listener: SocketListener) => Socket} connect Throws if the browser forbids it.
 *
 * @typedef {object} Shelf Texts by a game's id.
 * @property {(id: string) => string | null} read
 * @property {(id: string, text: string) => void} write
 *
 * @typedef {Pick<typeof import("../../pkg/marabunta.js"), "Game" | "readLink" | "writeLink">} Engine
 * @typedef {Line & { engine: Engine, shelf: Shelf, page: URL }} World
 */

/** @type {Line} */
export const realLine = {
  cipher,
  now: () => Date.now(),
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

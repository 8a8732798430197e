// A Nostr relay on the port of an HTTP server: the library speaks the protocol, and this keeps the limits.
import { NostrRelay } from "@nostr-relay/core";
import { WebSocketServer } from "ws";
import { LIMITS } from "./limits.js";
import { Mailbox } from "./mailbox.js";
import { eventFault, filterFault } from "./messages.js";
import { isOwnPage } from "./own-pages.js";

/** @import { IncomingMessage, Server } from "node:http" */
/** @import { WebSocket } from "ws" */
/** @typedef {{ file?: string, limits?: Partial<typeof LIMITS>, admits?: (request: IncomingMessage) => boolean }} Options */

export const RELAY_PATH = "/relay";
const MINUTE = 60_000;

/** @param {string} text @returns {any[]} */
function listIn(text) {
  try {
    const message = JSON.parse(text);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}

export class Relay {
  #limits;
  #nostr;
  #sockets;
  #timer;
  /** What each address and each connection has sent in this minute. @type {Map<unknown, number>} */
  #sent = new Map();
  /** Those that have not answered the last ping. @type {WeakSet<WebSocket>} */
  #silent = new WeakSet();
  /** One message at a time: else an event could fall between a subscription's stored events and its live ones. */
  #queue = Promise.resolve();

  /** @param {Server} server @param {Options} [options] */
  constructor(server, { file, limits, admits = isOwnPage } = {}) {
    this.#limits = { ...LIMITS, ...limits };
    this.mailbox = new Mailbox(file, this.#limits);
    this.#nostr = new NostrRelay(this.mailbox, {
      // The first cache would hide a fresh event, and the second refuse a true one after a forgery with its id.
      filterResultCacheTtl: 0,
      eventHandlingResultCacheTtl: 0,
      maxSubscriptionsPerClient: this.#limits.subscriptions,
    });
    // An event a little too large is told so. A larger message closes the connection unread.
    this.#sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * this.#limits.eventBytes });
    this.#timer = setInterval(() => this.#nextMinute(), MINUTE).unref();
    server.on("upgrade", (request, stream, head) => {
      const address = request.socket.remoteAddress;
      const refusal =
        (request.url?.split("?")[0].replace(/\/$/, "") !== RELAY_PATH && "404 Not Found") ||
        (!admits(request) && "403 Forbidden") ||
        (this.#tooMany(address, this.#limits.messagesPerMinute) && "429 Too Many Requests") ||
        (this.#sockets.clients.size >= this.#limits.connections && "503 Service Unavailable");
      if (!refusal) return this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#serve(socket, address));
      stream.on("error", () => {}).end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    });
  }

  close() {
    clearInterval(this.#timer);
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #nextMinute() {
    this.#sent.clear();
    // A tablet that falls asleep never closes its connection.
    for (const socket of this.#sockets.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      else socket.ping();
      this.#silent.add(socket);
    }
  }

  /** Counts one more from a sender. @param {unknown} sender @param {number} limit */
  #tooMany(sender, limit) {
    const count = (this.#sent.get(sender) ?? 0) + 1;
    this.#sent.set(sender, count);
    return count > limit;
  }

  /** @param {WebSocket} socket @param {string | undefined} address */
  #serve(socket, address) {
    const { unreadBytes } = this.#limits;
    const client = {
      get readyState() {
        return socket.readyState;
      },
      /** @param {string} text */
      send: (text) => (socket.bufferedAmount > unreadBytes ? socket.terminate() : socket.send(text)),
    };
    /** @param {() => unknown} work */
    const inTurn = (work) => (this.#queue = this.#queue.then(work).then(() => {}, console.error));
    const subscriptions = new Set();
    // The library closes the connection itself after an error.
    socket.on("error", () => {});
    socket.on("pong", () => this.#silent.delete(socket));
    socket.on("close", () => inTurn(() => this.#nostr.handleDisconnect(client)));
    socket.on("message", (/** @type {Buffer} */ data) => {
      const message = listIn(String(data));
      const refusal = this.#refusal(message, data.length, { socket, address, subscriptions });
      const [verb, name] = message;
      if (verb === "REQ" && !refusal) subscriptions.add(name);
      // A refused request ends the subscription that it would have replaced.
      else if ((verb === "REQ" || verb === "CLOSE") && subscriptions.delete(name))
        inTurn(() => this.#nostr.handleMessage(client, ["CLOSE", name]));
      if (refusal) inTurn(() => client.send(JSON.stringify(refusal)));
      else if (verb !== "CLOSE") inTurn(() => this.#nostr.handleMessage(client, /** @type {any} */ (message)));
    });
  }

  /**
   * The answer to a message that is not taken.
   * @param {any[]} message @param {number} bytes
   * @param {{ socket: WebSocket, address: string | undefined, subscriptions: Set<string> }} from
   */
  #refusal([verb, subject, ...filters], bytes, { socket, address, subscriptions }) {
    const limits = this.#limits;
    const hasty = "rate-limited: too many messages in one minute";
    const flooding = this.#tooMany(address, limits.messagesPerMinute);
    if (verb === "EVENT" && typeof subject?.id === "string") {
      const fault =
        ((flooding || this.#tooMany(socket, limits.eventsPerMinute)) && hasty) ||
        (bytes > limits.eventBytes && `invalid: an event has at most ${limits.eventBytes} bytes`) ||
        eventFault(subject);
      return fault && ["OK", subject.id.slice(0, 64), false, fault];
    }
    if (!["REQ", "CLOSE"].includes(verb) || typeof subject !== "string" || subject.length > 64)
      return ["NOTICE", "invalid: send an EVENT, a REQ or a CLOSE"];
    if (verb === "CLOSE") return undefined;
    const full = !subscriptions.has(subject) && subscriptions.size >= limits.subscriptions;
    const fault =
      (flooding && hasty) ||
      (full && `blocked: a connection has at most ${limits.subscriptions} subscriptions`) ||
      filterFault(filters, limits);
    return fault && ["CLOSED", subject, fault];
  }
}

// One channel at one relay: which of its events the relay holds, lacks or refuses. An event is known by its encrypted
// content, which stays the same when it is signed again for another date.

/** @import { Signed } from "./cipher.js" */
/** @import { Trouble } from "./trouble.js" */
/**
 * @typedef {{ box: Mailbox, author: string, limit: number, until?: number, rank: number }} Query
 *
 * @typedef {object} Holding What the relay has of one author.
 * @property {boolean} fetched Whether it has said so on this socket.
 * @property {Set<string>} contents
 * @property {Set<string>} shown The contents that it has given or taken since it was last asked.
 * @property {number} newest The latest date among them.
 * @property {number} oldest
 * @property {number} [until] Where the next page of its events starts.
 */

/** How many events are asked for at once. A relay may give fewer, but is taken to have no more if it gives very few. */
const PAGE = { most: 500, least: 100 };

/** @returns {Holding} */
const noHolding = () => ({ fetched: false, contents: new Set(), shown: new Set(), newest: 0, oldest: Infinity });

export class Mailbox {
  /** Whether the relay has given all that it has, and is listening. */
  live = false;
  /** @type {Map<string, Holding>} */
  #holdings = new Map();
  /** By content. Final ones outlast a socket. @type {Map<string, Trouble>} */
  #refusals = new Map();
  #channel;

  /** @param {import("./channel.js").Channel} channel @param {import("./connection.js").Connection} connection */
  constructor(channel, connection) {
    this.#channel = channel;
    this.connection = connection;
  }

  get urgent() {
    return this.#channel.urgent;
  }

  get authors() {
    return [...this.#channel.authors.keys()];
  }

  /** Why it is not live. Null while the first try is under way. */
  get trouble() {
    return this.live ? null : (this.connection.subscriber.trouble ?? this.connection.trouble);
  }

  /** The events to send. None goes before the relay has been heard, since that may show it to be out of date. */
  get lacking() {
    if (!this.live) return [];
    return this.#channel.events.filter((event) => !this.holds(event) && !this.refusalOf(event)?.final);
  }

  /** @param {Signed} event */
  holds({ pubkey, content }) {
    return this.live && this.#holding(pubkey).contents.has(content);
  }

  /** @param {Signed} event */
  refusalOf({ content }) {
    return this.#refusals.get(content) ?? null;
  }

  /** @param {string} author */
  #holding(author) {
    const holding = this.#holdings.get(author) ?? noHolding();
    this.#holdings.set(author, holding);
    return holding;
  }

  changed() {
    if (this.connection.boxes.has(this)) this.#channel.changed();
  }

  dropped() {
    this.live = false;
    this.#holdings.clear();
  }

  refetch() {
    for (const holding of this.#holdings.values()) Object.assign(holding, { fetched: false, until: undefined });
    this.connection.subscriber.schedule();
  }

  forgive() {
    this.#refusals.clear();
  }

  /** What to ask the relay. @param {boolean} probing Whether to ask again for each author's latest. @returns {Query[]} */
  queries(probing) {
    return [...this.#channel.authors.values()].flatMap(({ key, wanted }, rank) => {
      const { fetched, until } = this.#holding(key);
      if (!fetched && wanted === "all") return { box: this, author: key, limit: PAGE.most, until, rank };
      return fetched && !probing ? [] : { box: this, author: key, limit: 1, rank };
    });
  }

  /** @param {Query} query */
  asked({ author }) {
    this.#holding(author).shown = new Set();
  }

  /** Says whether the relay has lost all that it had of the author. @param {Query} query */
  answered({ author, until, limit }) {
    const holding = this.#holding(author);
    const emptied = holding.contents.size > 0 && holding.shown.size === 0;
    const wanted = this.#channel.authors.get(author)?.wanted;
    if (emptied || wanted === "latest") holding.contents = new Set(holding.shown);
    // An answer about the latest event alone does not settle a question about all of them.
    if (limit > 1 || wanted !== "all") holding.fetched = holding.shown.size < PAGE.least || holding.oldest === until;
    if (limit > 1) holding.until = holding.oldest;
    this.live ||= this.queries(false).length === 0;
    return emptied ? "emptied" : "kept";
  }

  /** @param {any} event Whatever the relay has sent, for any channel. */
  heard(event) {
    if (this.#channel.authors.has(event?.pubkey) && this.#channel.heard(event)) this.taken(event, true);
  }

  /** @param {Signed} event @param {boolean} ours Whether it is known to belong to this channel. */
  taken({ pubkey, content, created_at }, ours) {
    if (!ours && !this.#channel.authors.has(pubkey)) return;
    const holding = this.#holding(pubkey);
    holding.shown.add(content);
    holding.newest = Math.max(holding.newest, created_at);
    holding.oldest = Math.min(holding.oldest, created_at);
    this.#refusals.delete(content);
    if (holding.contents.has(content)) return;
    holding.contents.add(content);
    if (this.live) this.changed();
  }

  /** @param {Signed} event @param {Trouble} trouble */
  refused({ pubkey, content }, trouble) {
    const canSign = Boolean(this.#channel.authors.get(pubkey)?.signingKey);
    this.#refusals.set(content, trouble.cause === "wrongDate" && !canSign ? { ...trouble, final: true } : trouble);
    this.changed();
  }

  /**
   * An event as this relay should get it. One of ours is signed afresh if it was refused for its date, or if it is
   * its author's latest and an earlier one with a later date would hide it.
   * @param {Signed} event
   */
  dated(event) {
    const { wanted, signingKey } = this.#channel.authors.get(event.pubkey) ?? {};
    const earliest = wanted === "latest" ? this.#holding(event.pubkey).newest + 1 : 0;
    if (!signingKey || (event.created_at >= earliest && this.refusalOf(event)?.cause !== "wrongDate")) return event;
    const { cipher, now } = this.connection.line;
    return cipher.sign(event.content, Math.max(earliest, Math.floor(now() / 1000)), signingKey);
  }
}

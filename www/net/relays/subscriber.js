// Asks one relay for the events of every channel at once. One subscription stays open, and listens to all authors.
// Stored events are fetched with a filter for each author, since only that can say "the latest of each".

import { KIND } from "./cipher.js";
import { Alarm } from "./line.js";

/** @import { Mailbox, Query } from "./mailbox.js" */
/** @import { Trouble } from "./trouble.js" */

/** Five at once and then one every twelve seconds is at most ten in any minute, which is what relays allow. */
const BURST = 5;
const SPACING_MS = 12_001;
/** How often a quiet relay is asked about a few channels, which finds a dead socket and a lost store. */
const PROBE_MS = 30_000;
/** Relays differ in how many filters a subscription may have, so a refusal is followed by the next of these. */
const FILTERS = [150, 20, 10];
const AUTHORS_IN_A_FILTER = 500;
/** A site has at most this many relays. */
const STARTS = 5;

export class Subscriber {
  /** Why the relay will not be asked. @type {Trouble | null} */
  trouble = null;
  /** @type {{ id: string, authors: Set<string> } | null} */
  #listening = null;
  /** The subscription whose stored events are on their way. @type {{ id: string, queries: Query[] } | null} */
  #request = null;
  /** The channels that the next probe asks about. @type {Mailbox[]} */
  #probed = [];
  #probes = 0;
  /** When the allowance of subscriptions will be whole again. It outlasts a socket. */
  #restedAt = -Infinity;
  #serial = 0;
  #refusals = 0;
  #connection;
  #next;
  #probe;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#next = new Alarm(connection.line);
    this.#probe = new Alarm(connection.line);
  }

  get waiting() {
    return this.#request !== null;
  }

  dropped() {
    this.#listening = this.#request = null;
    this.#next.clear();
    this.#probe.clear();
  }

  forgive() {
    this.trouble = null;
    this.schedule();
  }

  askForLess() {
    if (this.#request) this.#refusals = Math.min(this.#refusals + 1, FILTERS.length - 1);
  }

  /** Asks for what is wanted as soon as the allowance lets it. Channels that open together are asked for together. */
  schedule() {
    const { open, line } = this.#connection;
    if (!open || this.#request || this.#next.isSet || this.trouble?.final) return;
    const wait = this.#restedAt - (BURST - 1) * SPACING_MS - line.uptime();
    this.#next.set(Math.max(0, Math.ceil(wait)), () => this.#ask());
  }

  /** Has the next request ask about a channel again. @param {Mailbox} box */
  refresh(box) {
    if (!this.#probed.includes(box)) this.#probed.push(box);
    this.schedule();
  }

  /** Each relay starts at another channel, so that several on one slow line do not all send the same thing first. */
  #inOrder() {
    const boxes = [...this.#connection.boxes];
    const first = Math.floor((((this.#connection.ordinal * 2) % STARTS) / STARTS) * boxes.length);
    return [...boxes.slice(first), ...boxes.slice(0, first)].sort((a, b) => Number(b.urgent) - Number(a.urgent));
  }

  #ask() {
    const { line } = this.#connection;
    const boxes = this.#inOrder();
    const authors = [...new Set(boxes.flatMap((box) => box.authors))];
    const listens = authors.some((author) => !this.#listening?.authors.has(author));
    const filters = [];
    for (let at = 0; listens && at < authors.length; at += AUTHORS_IN_A_FILTER)
      filters.push({ kinds: [KIND], authors: authors.slice(at, at + AUTHORS_IN_A_FILTER), limit: 1 });
    // The order decides what comes first on a slow line: the urgent channels, and then each channel's first author.
    const queries = boxes
      .flatMap((box) => box.queries(this.#probed.includes(box)))
      .slice(0, FILTERS[this.#refusals] - filters.length)
      .sort((a, b) => Number(b.box.urgent) - Number(a.box.urgent) || a.rank - b.rank);
    this.#probed = [];
    if (!queries.length && !listens) return;
    // There is no `since`, because a device whose date is wrong dates a new event before an old one.
    filters.unshift(...queries.map(({ author, limit, until }) => ({ kinds: [KIND], authors: [author], limit, until })));
    const id = `m${++this.#serial}`;
    this.#request = { id, queries };
    this.#restedAt = Math.max(this.#restedAt, line.uptime()) + SPACING_MS;
    for (const query of queries) query.box.asked(query);
    this.#connection.say("REQ", id, ...filters);
    if (!listens) return;
    if (this.#listening) this.#connection.say("CLOSE", this.#listening.id);
    this.#listening = { id, authors: new Set(authors) };
  }

  /** The relay has given all that it had stored. @param {unknown} id */
  answered(id) {
    if (!this.#request || id !== this.#request.id) return;
    const { queries } = this.#request;
    const { boxes, publisher } = this.#connection;
    this.#request = this.trouble = null;
    this.#connection.works();
    if (id !== this.#listening?.id) this.#connection.say("CLOSE", id);
    const asked = new Set(queries.map(({ box }) => box));
    const emptied = queries.filter((query) => query.box.answered(query) === "emptied");
    // A relay that has lost one channel has probably lost them all.
    if (emptied.length) this.#probed = [...boxes].filter((box) => !asked.has(box));
    this.#probe.set(PROBE_MS, () => this.#startProbe());
    if (this.#probed.length || [...boxes].some((box) => box.queries(false).length)) this.schedule();
    for (const box of asked) box.changed();
    publisher.flush();
  }

  /** The urgent channels are asked about every time, and the others in turn. */
  #startProbe() {
    const boxes = [...this.#connection.boxes];
    const inTurn = boxes[this.#probes++ % boxes.length];
    for (const box of boxes) if (box.urgent || box === inTurn) this.refresh(box);
  }

  /** @param {unknown} id @param {Trouble} trouble */
  turnedAway(id, trouble) {
    if (id !== this.#request?.id && id !== this.#listening?.id) return;
    const tooMany = /filter/i.test(trouble.said ?? "") && this.#refusals < FILTERS.length - 1;
    if (!trouble.final || tooMany) this.askForLess();
    if (this.#listening && id !== this.#listening.id) this.#connection.say("CLOSE", this.#listening.id);
    if (this.#request && id !== this.#request.id) this.#connection.say("CLOSE", this.#request.id);
    this.dropped();
    for (const box of this.#connection.boxes) box.dropped();
    this.trouble = tooMany ? null : trouble;
    this.schedule();
    this.#connection.tellBoxes();
  }
}

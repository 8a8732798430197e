// The relay's events: in memory, and in a file with one to a line, so that games outlast a restart.
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { EventRepository, EventUtils } from "@nostr-relay/common";
import { eventFault } from "./messages.js";

/** @import { Event, Filter } from "@nostr-relay/common" */
/** @import { Limits } from "./limits.js" */

/** @param {Event} event */
const lineOf = ({ id, pubkey, created_at, kind, tags, content, sig }) =>
  `${JSON.stringify({ id, pubkey, created_at, kind, tags, content, sig })}\n`;

/** @param {string} line @returns {Event | null} */
function eventIn(line) {
  try {
    const event = JSON.parse(line);
    return eventFault(event) || !EventUtils.isIdValid(event) ? null : event;
  } catch {
    return null;
  }
}

export class Mailbox extends EventRepository {
  #file;
  #limits;
  /** By id, in the order of arrival. @type {Map<string, { event: Event, bytes: number }>} */
  #held = new Map();
  /** @type {Map<string, Set<string>>} */
  #idsByAuthor = new Map();
  #bytes = 0;
  /** What the file still holds of events that were dropped. */
  #droppedBytes = 0;
  /** Whether the file may end in the middle of a line, as it does after the disk has filled. */
  #unfinished = false;
  /** How many lines of the file could not be read, such as one that a power cut left unfinished. */
  damaged = 0;

  /** @param {string | undefined} file Without one, nothing outlasts the process. @param {Limits} limits */
  constructor(file, limits) {
    super();
    this.#file = file;
    this.#limits = limits;
    this.#readAndTidy();
  }

  /** Reads the file afresh before rewriting it, since a second server may have added to it. */
  #readAndTidy() {
    if (!this.#file || !existsSync(this.#file)) return;
    const text = readFileSync(this.#file, "utf8");
    const lines = text.split("\n").filter((line) => line.trim());
    const events = lines.flatMap((line) => eventIn(line.trim()) ?? []);
    for (const event of events) if (!this.#held.has(event.id)) this.#hold(event);
    this.damaged = lines.length - events.length;
    this.#unfinished = !text.endsWith("\n");
    if (this.damaged || this.#droppedBytes) this.#rewrite(this.#file);
    this.#droppedBytes = 0;
  }

  /** With no room for that, the file stays as it is, and is still good to add to. @param {string} file */
  #rewrite(file) {
    try {
      // Whatever this file is, it may be wanted as it was.
      if (this.damaged) writeFileSync(`${file}.damaged`, readFileSync(file));
      writeFileSync(`${file}.new`, [...this.#held.values()].map(({ event }) => lineOf(event)).join(""));
      renameSync(`${file}.new`, file);
      this.#unfinished = false;
    } catch (error) {
      rmSync(`${file}.new`, { force: true });
      console.error(`The relay cannot tidy ${file}: ${/** @type {Error} */ (error).message}`);
    }
  }

  /** @param {Event} event */
  #hold(event) {
    const bytes = Buffer.byteLength(lineOf(event));
    const own = (this.#idsByAuthor.get(event.pubkey) ?? new Set()).add(event.id);
    this.#idsByAuthor.set(event.pubkey, own);
    this.#held.set(event.id, { event, bytes });
    this.#bytes += bytes;
    if (own.size > this.#limits.eventsPerAuthor) this.#dropFirst(own);
    while (this.#bytes > this.#limits.storedBytes) this.#dropFirst(this.#held.keys());
  }

  /** @param {Iterable<string>} ids */
  #dropFirst([id]) {
    const { event, bytes } = /** @type {{ event: Event, bytes: number }} */ (this.#held.get(id));
    const own = this.#idsByAuthor.get(event.pubkey);
    if (own?.delete(id) && !own.size) this.#idsByAuthor.delete(event.pubkey);
    this.#held.delete(id);
    this.#bytes -= bytes;
    this.#droppedBytes += bytes;
  }

  /** Writes before it answers, so an event that was acknowledged is in the file. @param {Event} event */
  upsert(event) {
    if (this.#held.has(event.id)) return { isDuplicate: true };
    if (this.#file) {
      mkdirSync(dirname(this.#file), { recursive: true });
      const text = (this.#unfinished ? "\n" : "") + lineOf(event);
      this.#unfinished = true;
      appendFileSync(this.#file, text);
      this.#unfinished = false;
    }
    this.#hold(event);
    if (this.#file && this.#droppedBytes > this.#limits.storedBytes / 2) {
      this.#held.clear();
      this.#idsByAuthor.clear();
      this.#bytes = 0;
      this.#readAndTidy();
    }
    return { isDuplicate: false };
  }

  /** The newest first, and of those with one date the last to arrive. @param {Filter} filter */
  find(filter) {
    const ids = filter.ids ?? filter.authors?.flatMap((author) => [...(this.#idsByAuthor.get(author) ?? [])]);
    return [...new Set(ids)]
      .flatMap((id) => this.#held.get(id)?.event ?? [])
      .filter((event) => EventUtils.isMatchingFilter(event, filter))
      .reverse()
      .sort((a, b) => b.created_at - a.created_at)
      .slice(0, Math.min(filter.limit ?? Infinity, this.#limits.eventsPerFilter));
  }

  isSearchSupported() {
    return false;
  }

  async destroy() {}
}

// The one list of every game on the site. No write ever replaces moves that its writer has not seen.

import { Listeners } from "../play/listeners.js";
import { freshId } from "../play/meta.js";
import { goesOnFrom, holdsAllOf, isInFirstRound, metaIn, readEntry, sameMoves, withMeta } from "./entry.js";
import { SavedProgress } from "./progress.js";
import { resultOf } from "./result.js";
import { parsed } from "./store.js";

/** @import { Content, Entry } from "./entry.js" */
/** @import { GameResult } from "./result.js" */
/**
 * One tab's hold on a game: which it is, and the version that the tab last saw.
 * @typedef {import("../play/meta.js").Identity & { version: string | null }} Handle
 */
/**
 * `entry` is null if it is damaged or newer. One that is not `stored` lasts only until the page closes.
 * @typedef {{ id: string, key: string, text: string, entry: Entry | null, stored: boolean }} Listed
 */

const GAME = "game:";
/** An online game's secrets are under this and its id, so that no export of the list holds them. */
export const SEAT = "online:";

/** @param {string} id */
export const keyOf = (id) => GAME + id;

/** The handle for a record that does not come from the list, though its id may be there. @param {Partial<Handle>} [meta] @returns {Handle} */
export const freshHandle = ({ id = freshId(), parent } = {}) => ({ id, parent, version: null });

export class SavedGames {
  /** What could not be stored yet. @type {Map<Handle, Entry>} */
  #waiting = new Map();
  /** @type {Listeners<GameResult>} */
  #results = new Listeners();
  /** Called with a game's entry before it is deleted, by whoever keeps more about it. @type {Set<(entry: Entry) => void>} */
  onRemove = new Set();
  #store;
  #engine;
  #now;

  /** @param {import("./store.js").Store} store @param {import("../engine/load.js").Engine} engine @param {() => number} now */
  constructor(store, engine, now) {
    this.#store = store;
    this.#engine = engine;
    this.#now = now;
    /** What the results come to. It outlasts the games themselves. */
    this.progress = new SavedProgress(store, engine, now);
    this.onResult((result) => this.progress.noteResult(result));
  }

  /**
   * Hears of each game that is saved with an ending that it did not have, even if there is no room to store it.
   * @param {(result: GameResult) => void} listener @param {AbortSignal} [signal]
   */
  onResult(listener, signal) {
    this.#results.add(listener, signal);
  }

  /** How a listed game ended, or null if it has not. It throws if the record cannot be opened. @param {string} id */
  result(id) {
    const entry = this.find(keyOf(id))?.entry;
    return entry ? resultOf(this.#engine, id, entry) : null;
  }

  /** @param {string} key @returns {Listed | null} */
  find(key) {
    const id = key.slice(GAME.length);
    const waiting = [...this.#waiting].findLast(([handle]) => handle.id === id)?.[1];
    if (waiting) return { id, key, text: JSON.stringify(waiting), entry: waiting, stored: false };
    const text = this.#store.read(key);
    return text === null ? null : { id, key, text, entry: readEntry(text), stored: true };
  }

  /** Every game, the last played first. */
  list() {
    const keys = new Set([...this.#store.keys(GAME), ...[...this.#waiting.keys()].map(({ id }) => keyOf(id))]);
    const all = [...keys].flatMap((key) => this.find(key) ?? []);
    return all.sort((a, b) => (b.entry?.savedAt ?? 0) - (a.entry?.savedAt ?? 0));
  }

  /**
   * Gives a function that finds the listed game that a record is, or was at an earlier stage. Links and the files of
   * earlier releases have no id, so the setup and the moves decide.
   * @returns {(record: string) => Listed | undefined}
   */
  twinFinder() {
    const firstMove = (/** @type {string} */ record) => parsed(record)?.moves?.[0];
    const all = this.list().map((listed) => ({ listed, first: listed.entry && firstMove(listed.entry.record) }));
    return (record) => {
      const [{ id }, move] = [metaIn({ record }), firstMove(record)];
      const candidates = all.filter(({ listed, first }) => listed.id === id || first === move);
      return candidates.find(({ listed }) => listed.entry && goesOnFrom(listed.entry, { record }))?.listed;
    };
  }

  /** The handle with which to play on in a listed game. @param {Listed} listed @returns {Handle} */
  handle({ id, entry }) {
    const waiting = [...this.#waiting.keys()].findLast((handle) => handle.id === id);
    return waiting ?? { id, parent: entry ? metaIn(entry).parent : undefined, version: entry?.version ?? null };
  }

  /**
   * Stores a game, and tries again whatever could not be stored before.
   * @param {Handle} handle If other moves are stored under its id, they keep it, and this game becomes their branch.
   * @param {Content} content @param {number} [savedAt]
   */
  save(handle, content, savedAt = this.#now()) {
    const { id, version } = handle;
    /** @type {Entry} */
    const entry = { ...content, format: 2, savedAt, version: freshId(), parent: version };
    this.#settle(handle, entry);
    const before = this.find(keyOf(handle.id))?.entry;
    if (before?.fromStart || isInFirstRound(content)) entry.fromStart = true;
    // A game that was under way here is ours, wherever it was finished.
    if (before) entry.received = entry.shared ? undefined : before.received;
    const result = resultOf(this.#engine, handle.id, entry);
    entry.over = result ? true : undefined;
    this.#waiting.set(handle, entry);
    this.retry();
    if (result && !(before && sameMoves(before, entry) && before.received === entry.received))
      this.#results.tell(result);
    return { stored: !this.#waiting.has(handle), parted: version !== null && handle.id !== id };
  }

  /** Stores whatever is waiting for room, and says whether nothing is left. */
  retry() {
    for (const [handle, entry] of this.#waiting) {
      this.#settle(handle, entry);
      if (!this.#store.put(keyOf(handle.id), JSON.stringify(entry))) continue;
      handle.version = entry.version;
      this.#waiting.delete(handle);
    }
    return this.progress.retry() && this.#waiting.size === 0;
  }

  /** Finds the id under which an entry replaces no other moves, and writes that into its record. @param {Handle} handle @param {Entry} entry */
  #settle(handle, entry) {
    const other = [...this.#waiting].find(([each]) => each !== handle && each.id === handle.id)?.[1];
    const text = this.#store.read(keyOf(handle.id));
    const found = other ?? readEntry(text);
    const isSeen = found && found.version === handle.version;
    if ((other || text !== null) && !isSeen) {
      if (found && entry.shared) this.#setAside(handle.id, found, entry);
      else if (!found || found.shared || !goesOnFrom(entry, found))
        Object.assign(handle, { id: this.#spareId(handle.version), parent: handle.id });
    }
    const { id, parent } = handle;
    if (metaIn(entry).id !== id) entry.record = withMeta(this.#engine, entry.record, { id, parent });
  }

  /** An online game has a right to its id, so a copy that was played on here gives way. @param {string} parent @param {Entry} copy @param {Entry} shared */
  #setAside(parent, copy, shared) {
    const { version } = copy;
    if (!copy.shared && !holdsAllOf(shared, copy) && !this.find(keyOf(version)))
      this.#waiting.set({ id: version, parent, version }, copy);
  }

  /** A version that lost a race is kept under its own name, so both tabs pick the same place for it. @param {string | null} version */
  #spareId(version) {
    const found = version && this.find(keyOf(version));
    return version && (!found || found.entry?.version === version) ? version : freshId();
  }

  /**
   * What another tab's write means for a game that this one holds: `follow` it, do nothing (`same`), or that the two
   * have `parted`. Then the version that is no longer stored must be saved again.
   * @param {Handle} handle @param {Content} ours @param {Entry} theirs
   */
  compare(handle, ours, theirs) {
    const stored = readEntry(this.#store.read(keyOf(handle.id)));
    if (stored?.version === handle.version) {
      // Both wrote at the same instant, and ours came last.
      if (holdsAllOf(ours, theirs) || stored.parent === theirs.version) return "same";
      const { version } = theirs;
      if (!this.find(keyOf(version))) this.#waiting.set({ id: version, parent: handle.id, version }, theirs);
      this.retry();
      return "parted";
    }
    // A later write is on its way, or this one is old news.
    if (stored?.version !== theirs.version && theirs.parent !== handle.version) return "same";
    const wentOn = theirs.parent === handle.version && !this.#waiting.has(handle);
    if (!wentOn && !holdsAllOf(theirs, ours)) return "parted";
    this.#waiting.delete(handle);
    handle.version = theirs.version;
    return theirs.record === ours.record && theirs.mode.name === ours.mode.name ? "same" : "follow";
  }

  /** @param {string} key */
  remove(key) {
    const entry = this.find(key)?.entry;
    if (entry?.shared) this.#store.remove(SEAT + entry.mode.state?.id);
    if (entry) for (const forget of this.onRemove) forget(entry);
    for (const handle of this.#waiting.keys()) if (keyOf(handle.id) === key) this.#waiting.delete(handle);
    this.#store.remove(key);
    this.retry();
  }
}

// The one list of every game on the site. No write ever replaces moves that its writer has not seen.

import { holdsAllOf, readEntry, sameMoves } from "./entry.js";
import { freshId } from "./store.js";

/** @import { Content, Entry } from "./entry.js" */
/**
 * One tab's hold on a game: its id, the version that it last saw, and the format 1 key that it still lies under.
 * @typedef {{ id: string, version: string | null, oldKey?: string }} Handle
 */
/**
 * `entry` is null if it is damaged or newer. One that is not `stored` lasts only until the page closes.
 * @typedef {{ key: string, text: string, entry: Entry | null, stored: boolean }} Listed
 */

const GAME = "game:";
/** An online game's secrets are under this and its id, so that no export of the list holds them. */
export const SEAT = "online:";
/** Format 1 kept a game for each page, and a shelf beside it. Each stays where it is until it is saved again. */
const OLD = ["autosave:", "saved:"];

/** @param {string} id */
export const keyOf = (id) => GAME + id;
/** @returns {Handle} */
export const freshHandle = () => ({ id: freshId(), version: null });

export class SavedGames {
  /** What could not be stored yet. @type {Map<Handle, Entry>} */
  #waiting = new Map();
  /** Called with a game's entry before it is deleted, by whoever keeps more about it. @type {Set<(entry: Entry) => void>} */
  onRemove = new Set();
  #store;
  #now;

  /** @param {import("./store.js").Store} store @param {() => number} now */
  constructor(store, now) {
    this.#store = store;
    this.#now = now;
  }

  get allStored() {
    return this.#waiting.size === 0;
  }

  /** @param {string} key @returns {Listed | null} */
  find(key) {
    const waiting = [...this.#waiting].find(([handle]) => keyOf(handle.id) === key)?.[1];
    if (waiting) return { key, text: JSON.stringify(waiting), entry: waiting, stored: false };
    const text = this.#store.read(key);
    return text === null ? null : { key, text, entry: readEntry(text), stored: true };
  }

  /** Every game, the last played first. */
  list() {
    const handles = [...this.#waiting.keys()];
    const keys = new Set([GAME, ...OLD].flatMap((start) => this.#store.keys(start)));
    for (const { id, oldKey = "" } of handles) keys.add(keyOf(id)).delete(oldKey);
    const all = [...keys].flatMap((key) => this.find(key) ?? []);
    return all.sort((a, b) => (b.entry?.savedAt ?? 0) - (a.entry?.savedAt ?? 0));
  }

  /** The handle with which to play on in a listed game. @param {Listed} listed @returns {Handle} */
  handle({ key, entry }) {
    const waiting = [...this.#waiting.keys()].find(({ id, oldKey }) => keyOf(id) === key || oldKey === key);
    const version = entry?.version ?? null;
    if (key.startsWith(GAME)) return waiting ?? { id: key.slice(GAME.length), version };
    // Two tabs that open the same old game give it the same id, and so follow each other.
    return waiting ?? { id: version ?? freshId(), version, oldKey: key };
  }

  /**
   * Stores a game, and tries again whatever could not be stored before.
   * @param {Handle} handle Its id changes if another tab has played other moves, which then keep the old id.
   * @param {Content} content @param {number} [savedAt]
   */
  save(handle, content, savedAt = this.#now()) {
    const { id } = handle;
    this.#waiting.set(handle, { ...content, format: 2, savedAt, version: freshId(), parent: handle.version });
    this.retry();
    return { stored: !this.#waiting.has(handle), parted: handle.id !== id };
  }

  retry() {
    for (const [handle, entry] of this.#waiting) if (this.#commit(handle, entry)) this.#waiting.delete(handle);
  }

  /** @param {Handle} handle @param {Entry} entry */
  #commit(handle, entry) {
    const text = this.#store.read(keyOf(handle.id));
    const found = readEntry(text);
    const replaceable = found && (found.version === handle.version || entry.shared || holdsAllOf(entry, found));
    if (text !== null && !replaceable) handle.id = this.#spareId(handle.version);
    if (!this.#store.put(keyOf(handle.id), JSON.stringify(entry))) return false;
    if (handle.oldKey && readEntry(this.#store.read(handle.oldKey))?.version === handle.version)
      this.#store.remove(handle.oldKey);
    Object.assign(handle, { version: entry.version, oldKey: undefined });
    return true;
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
      if (!this.find(keyOf(version))) this.#waiting.set({ id: version, version }, theirs);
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

  /** Keeps a finished game beside the one that goes on from its undone end. @param {Handle} handle @param {Content} finished */
  keepEnding({ id }, finished) {
    this.save({ id: `${id}-${freshId()}`, version: null }, finished);
  }

  /** Drops such a copy once the game has ended the same way again. @param {Handle} handle @param {Content} finished */
  dropEnding({ id }, finished) {
    for (const key of this.#store.keys(keyOf(`${id}-`))) {
      const entry = this.find(key)?.entry;
      if (entry && sameMoves(entry, finished)) this.#store.remove(key);
    }
  }

  /** @param {string} key */
  remove(key) {
    const entry = this.find(key)?.entry;
    if (entry?.shared) this.#store.remove(SEAT + entry.mode.state?.id);
    if (entry) for (const forget of this.onRemove) forget(entry);
    for (const handle of this.#waiting.keys()) {
      if (keyOf(handle.id) !== key) continue;
      this.#waiting.delete(handle);
      if (handle.oldKey) this.#store.remove(handle.oldKey);
    }
    this.#store.remove(key);
    this.retry();
  }
}

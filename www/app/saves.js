// The autosave and the saved games. A game is never overwritten by another: it moves to the shelf.

import { Match } from "./match.js";
import { PREFIX, freshId } from "./store.js";

/**
 * An autosave, format 1. `source` is the link or `src` that the page had when it was written.
 * @typedef {{ format: 1, id: string, savedAt: number, source: string | null, guided: boolean, record: string }} Entry
 */
/** @typedef {{ key: string, text: string, entry: Entry | null }} Saved `entry` is null if it is damaged or newer. */

/** @param {string | null} text @returns {Entry | null} */
function readEntry(text) {
  try {
    const entry = JSON.parse(text ?? "");
    return entry.format === 1 && typeof entry.id === "string" && typeof entry.record === "string" ? entry : null;
  } catch {
    return null;
  }
}

export class Saves {
  #store;
  #engine;
  #slot;
  #shelf;
  /** Set when the slot's content could not be shelved, and so must stay where it is. */
  #slotTaken = false;

  /** @param {import("./store.js").Store} store @param {import("../engine/load.js").Engine} engine @param {string} key */
  constructor(store, engine, key) {
    this.#store = store;
    this.#engine = engine;
    this.key = key;
    this.#slot = `autosave:${key}`;
    this.#shelf = `saved:${encodeURIComponent(key)}:`;
  }

  /** On the shelf a text stays exactly as it was, and its key gives its id. @param {string} key */
  #read(key) {
    const text = this.#store.read(key);
    const entry = readEntry(text);
    return { text, entry: entry && key !== this.#slot ? { ...entry, id: key.slice(this.#shelf.length) } : entry };
  }

  /** The game in a stored entry, or null if it cannot be opened whole. @param {Entry | null} entry */
  open(entry) {
    try {
      return (
        entry && Object.assign(new Match(this.#engine.Game.load(entry.record), entry.id), { stored: entry.record })
      );
    } catch {
      return null;
    }
  }

  /**
   * The autosaved game. One that cannot be opened is put on the shelf, and given as `damaged`.
   * @returns {{ match?: Match, source?: string | null, damaged?: string }}
   */
  resume() {
    const { text, entry } = this.#read(this.#slot);
    if (text === null) return {};
    const match = this.open(entry);
    if (match) return { match: Object.assign(match, { guided: entry?.guided === true }), source: entry?.source };
    if (this.#shelve(text, freshId())) this.#store.remove(this.#slot);
    return { damaged: text };
  }

  /**
   * Makes a game the autosave. Says whether another tab had played other moves in it, which are kept as a saved game.
   * @param {Match} match @param {string | null} source
   */
  keep(match, source) {
    let diverged = false;
    for (const key of [this.#shelf + match.id, this.#slot]) {
      const { text, entry } = this.#read(key);
      const sameGame = entry?.id === match.id;
      if (text === null || (sameGame && entry.record === match.stored)) continue;
      diverged ||= sameGame;
      if (!entry?.record.includes('"moves":[]')) this.#shelve(text, sameGame || !entry ? freshId() : entry.id);
    }
    match.stored = match.game.save();
    const { id, guided, stored: record } = match;
    const text = JSON.stringify({ format: 1, id, savedAt: Date.now(), source, guided, record });
    if (this.#slotTaken) this.#store.hold(this.#slot, text);
    else if (this.#store.write(this.#slot, text)) this.#store.remove(this.#shelf + match.id);
    return diverged;
  }

  /** Lets a reload show the page's link or `src` again, in place of the autosave. */
  yieldToSource() {
    const { entry } = this.#read(this.#slot);
    if (entry?.source && !this.#slotTaken) this.#store.write(this.#slot, JSON.stringify({ ...entry, source: null }));
  }

  /** @param {string} text @param {string} id */
  #shelve(text, id) {
    const stored = this.#store.write(this.#shelf + id, text);
    this.#slotTaken ||= !stored;
    return stored;
  }

  /** This game as another tab has just saved it, if that is what the event is about. @param {StorageEvent} event @param {Match} match */
  followed(event, match) {
    const entry = event.key === PREFIX + this.#slot ? readEntry(event.newValue) : null;
    return entry?.id === match.id && entry.record !== match.stored ? this.open(entry) : null;
  }

  /** Every stored game, newest first. @returns {Saved[]} */
  list() {
    const saved = [this.#slot, ...this.#store.keys(this.#shelf)].flatMap((key) => {
      const { text, entry } = this.#read(key);
      return text === null ? [] : [{ key, text, entry }];
    });
    return saved.sort((a, b) => (b.entry?.savedAt ?? 0) - (a.entry?.savedAt ?? 0));
  }

  /** @param {Saved} saved */
  remove({ key }) {
    this.#store.remove(key);
  }
}

// localStorage that never throws, and never says that it has kept what it has not.

export const PREFIX = "marabunta:";
/** The language last chosen on this site. */
export const LANGUAGE_KEY = "lang";

export { freshId } from "../play/meta.js";

/** A short name for a text, which differs from that of a player's other texts. @param {string} text */
export const digest = (text) =>
  [...text].reduce((sum, letter) => (sum * 257 + letter.charCodeAt(0)) % (2 ** 44 - 17), 0).toString(36);

/** What JSON text holds, or null if there is none or it is damaged. @param {string | null} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export class Store {
  /** What `write` could not store lasts here, with the stored text that it stands `over`. @type {Map<string, { text: string, over: string | null }>} */
  #memory = new Map();
  /** By each key that `move` could not store, the old one. @type {Map<string, string>} */
  #movedFrom = new Map();
  #reach;

  /** @param {(() => Storage) | null} reach Gives the browser's storage, which may throw. Null stores nothing. */
  constructor(reach) {
    this.#reach = reach;
  }

  /** False if the site has turned storing off. */
  get lasting() {
    return this.#reach !== null;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return this.#reach ? use(this.#reach()) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  #stored(key) {
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** What another tab has stored is never hidden by a text that this one could not store before. @param {string} key */
  read(key) {
    const [stored, held] = [this.#stored(key), this.#memory.get(key)];
    return held?.over === stored ? held.text : stored;
  }

  /** The stored value, or null if there is none or it is damaged. @param {string} key */
  readJson(key) {
    return parsed(this.read(key));
  }

  /** Stores a text, or changes nothing. Says which. @param {string} key @param {string} text */
  put(key, text) {
    const stored = this.#attempt((storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;
    if (stored) this.#release(key);
    return stored;
  }

  /** Like `put`, but a text that is not stored can be read until the page closes. @param {string} key @param {string} text */
  write(key, text) {
    const stored = this.put(key, text);
    if (!stored) this.#memory.set(key, { text, over: this.#stored(key) });
    return stored;
  }

  /** Like `write`. The old key goes once the new one is stored or removed. @param {string} from @param {string} to @param {string} text */
  move(from, to, text) {
    this.#movedFrom.set(to, from);
    this.write(to, text);
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
    this.#release(key);
  }

  /** Drops what stood in for a key while it could not be stored. @param {string} key */
  #release(key) {
    const from = this.#movedFrom.get(key);
    this.#memory.delete(key);
    this.#movedFrom.delete(key);
    if (from) this.remove(from);
  }

  /** @param {string} start */
  keys(start) {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + start));
    const held = [...this.#memory.keys()].filter((key) => key.startsWith(start) && this.read(key) !== null);
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...held])];
  }
}

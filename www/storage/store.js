// localStorage that never throws, and never says that it has kept what it has not.

export const PREFIX = "marabunta:";
/** The language last chosen on this site. */
export const LANGUAGE_KEY = "lang";

/** A name for something stored. */
export const freshId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** What JSON text holds, or null if there is none or it is damaged. @param {string | null} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export class Store {
  /** What `write` could not store lasts here until the page closes. @type {Map<string, string>} */
  #memory = new Map();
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
  read(key) {
    return this.#memory.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** The stored value, or null if there is none or it is damaged. @param {string} key */
  readJson(key) {
    return parsed(this.read(key));
  }

  /** Stores a text, or changes nothing. Says which. @param {string} key @param {string} text */
  put(key, text) {
    const stored = this.#attempt((storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;
    if (stored) this.#memory.delete(key);
    return stored;
  }

  /** Like `put`, but a text that is not stored can be read until the page closes. @param {string} key @param {string} text */
  write(key, text) {
    const stored = this.put(key, text);
    if (!stored) this.#memory.set(key, text);
    return stored;
  }

  /** @param {string} key */
  remove(key) {
    this.#memory.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  keys(start) {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + start));
    const held = [...this.#memory.keys()].filter((key) => key.startsWith(start));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...held])];
  }
}

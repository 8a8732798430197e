// localStorage that never throws. What it cannot keep is held in memory until the page closes.

export const PREFIX = "marabunta:";
/** The language last chosen on this site. */
export const LANGUAGE_KEY = "lang";

/** A name for something stored. */
export const freshId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export class Store {
  /** @type {Map<string, string>} */
  #memory = new Map();
  #lasting;
  #onTrouble;

  /** @param {boolean} lasting False keeps everything in memory. @param {() => void} onTrouble Called when a write fails. */
  constructor(lasting, onTrouble) {
    this.#lasting = lasting;
    this.#onTrouble = onTrouble;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return this.#lasting ? use(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  read(key) {
    return this.#memory.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** The stored value, or null if there is none or it is damaged. @param {string} key @returns {any} */
  readJson(key) {
    try {
      return JSON.parse(this.read(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Says whether the text is safely stored. @param {string} key @param {string} text */
  write(key, text) {
    const stored = this.#attempt((storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;
    if (stored) this.#memory.delete(key);
    else this.hold(key, text);
    if (!stored && this.#lasting) this.#onTrouble();
    return stored || !this.#lasting;
  }

  /** Keeps a text in memory only, leaving what is stored under its key as it is. @param {string} key @param {string} text */
  hold(key, text) {
    this.#memory.set(key, text);
  }

  /** @param {string} key */
  remove(key) {
    this.#memory.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  keys(start) {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#memory.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }
}

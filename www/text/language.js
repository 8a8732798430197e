// The language that one element speaks, with every part of it that has been needed so far.

import { loadWords } from "./words.js";

export class Language {
  #parts = new Set(["table"]);
  /** The language last asked for, which `t` speaks once it has loaded. */
  #wanted;
  onChange = () => {};

  /** @param {import("./words.js").Words} t */
  constructor(t) {
    this.t = t;
    this.#wanted = t.lang;
  }

  /** Adds parts to `t`. @param {...string} parts */
  async need(...parts) {
    await loadWords(this.#wanted, ...parts);
    for (const part of parts) this.#parts.add(part);
    await this.#load();
  }

  /** @param {string} lang */
  async speak(lang) {
    await loadWords(lang, ...this.#parts);
    this.#wanted = lang;
    await this.#load();
    this.onChange();
  }

  async #load() {
    // The other method may finish first, and then has asked for more.
    for (let lang, size; lang !== this.#wanted || size !== this.#parts.size;) {
      [lang, size] = [this.#wanted, this.#parts.size];
      this.t = await loadWords(lang, ...this.#parts);
    }
  }
}

// The language that one element speaks.

import { loadWords } from "./words.js";

export class Language {
  /** The language last asked for, which `t` speaks once it has loaded. */
  #wanted = "";
  onChange = () => {};

  /** @param {import("./words.js").Words} t */
  constructor(t) {
    this.t = t;
    /** Words that can be kept, since they always speak as `t` does. @type {import("./words.js").Words} */
    this.following = new Proxy(t, {
      apply: (_, __, given) => Reflect.apply(this.t, null, given),
      get: (_, name) => Reflect.get(this.t, name),
    });
  }

  /** @param {string} lang */
  async speak(lang) {
    this.#wanted = lang;
    const t = await loadWords(lang);
    if (lang !== this.#wanted) return;
    this.t = t;
    this.onChange();
  }
}

// The maps and sheets that a player has saved. Every game on the site shares them.

import { freshId } from "./store.js";

/** @import { MapFile, SheetFile } from "../../pkg/marabunta.js" */
/** @typedef {{ map: MapFile, sheet: SheetFile }} Files */

export class SavedLayouts {
  /** Each text is checked by the engine once, however often it is listed. @type {Map<string, Files[keyof Files] | null>} */
  #checked = new Map();
  #store;
  #engine;

  /** @param {import("./store.js").Store} store @param {import("../engine/load.js").Engine} engine */
  constructor(store, engine) {
    this.#store = store;
    this.#engine = engine;
  }

  /** @param {keyof Files} kind @param {string} text */
  #check(kind, text) {
    try {
      return kind === "map" ? this.#engine.readMap(text) : this.#engine.readSheet(text);
    } catch {
      return null;
    }
  }

  /**
   * The saved layouts, by name. One that this release cannot read stays stored, but is not listed.
   * @template {keyof Files} Kind
   * @param {Kind} kind @returns {{ id: string, file: Files[Kind] }[]}
   */
  list(kind) {
    const start = `layout:${kind}:`;
    const saved = this.#store.keys(start).flatMap((key) => {
      const text = this.#store.read(key) ?? "";
      if (!this.#checked.has(kind + text)) this.#checked.set(kind + text, this.#check(kind, text));
      const file = /** @type {Files[Kind] | null} */ (this.#checked.get(kind + text));
      return file ? [{ id: key.slice(start.length), file }] : [];
    });
    return saved.sort((a, b) => a.file.name.localeCompare(b.file.name));
  }

  /**
   * Saves a valid layout, in the form of its file. One that is not `stored` is listed until the page closes.
   * @template {keyof Files} Kind
   * @param {Kind} kind @param {Files[Kind]} file @param {string} [id] Of the one that it replaces.
   */
  save(kind, file, id = freshId()) {
    return { id, stored: this.#store.write(`layout:${kind}:${id}`, JSON.stringify(file)) };
  }

  /** @param {keyof Files} kind @param {string} id */
  remove(kind, id) {
    this.#store.remove(`layout:${kind}:${id}`);
  }
}

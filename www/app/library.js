// The maps and sheets that a player has saved. Every game on the site shares them.

import { freshId } from "./store.js";

/** @import { MapFile, SheetFile } from "../../pkg/marabunta.js" */
/** @typedef {{ map: MapFile, sheet: SheetFile }} Files */

export class Library {
  #store;
  #engine;

  /** @param {import("./store.js").Store} store @param {import("../engine/load.js").Engine} engine */
  constructor(store, engine) {
    this.#store = store;
    this.#engine = engine;
  }

  /**
   * The saved layouts, by name. One that this release cannot read stays stored, but is not listed.
   * @template {keyof Files} Kind
   * @param {Kind} kind @returns {{ id: string, file: Files[Kind] }[]}
   */
  list(kind) {
    const start = `layout:${kind}:`;
    const read = kind === "map" ? this.#engine.readMap : this.#engine.readSheet;
    const saved = this.#store.keys(start).flatMap((key) => {
      try {
        return [{ id: key.slice(start.length), file: /** @type {Files[Kind]} */ (read(this.#store.read(key) ?? "")) }];
      } catch {
        return [];
      }
    });
    return saved.sort((a, b) => a.file.name.localeCompare(b.file.name));
  }

  /**
   * Saves a valid layout, in the form of its file, and gives its id.
   * @template {keyof Files} Kind
   * @param {Kind} kind @param {Files[Kind]} file @param {string} [id] Of the one that it replaces.
   */
  save(kind, file, id = freshId()) {
    this.#store.write(`layout:${kind}:${id}`, JSON.stringify(file));
    return id;
  }

  /** @param {keyof Files} kind @param {string} id */
  remove(kind, id) {
    this.#store.remove(`layout:${kind}:${id}`);
  }
}

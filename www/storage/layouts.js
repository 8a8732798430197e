// The maps and sheets that a player has saved. Every game on the site shares them.

import { freshId } from "./store.js";

/** @import { MapFile, SheetFile } from "../../pkg/marabunta.js" */
/** @typedef {{ map: MapFile, sheet: SheetFile }} Files */

/** A name without its number, and with room for one. @param {string} name */
const stemOf = (name) => [...name.replace(/ \d+$/, "")].slice(0, 90).join("");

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
   * @param {keyof Files} kind @param {{ name: string }} file @param {string} [id] Of the one that it replaces.
   */
  save(kind, file, id = freshId()) {
    return { id, stored: this.#store.write(`layout:${kind}:${id}`, JSON.stringify(file)) };
  }

  /**
   * Saves a layout that comes from a file, under a free name, unless an earlier import has done so.
   * @param {keyof Files} kind @param {{ name: string }} file
   */
  add(kind, file) {
    const name = this.freeName(kind, file.name);
    const text = JSON.stringify(file);
    const alike = this.list(kind).filter((other) => JSON.stringify({ ...other.file, name: file.name }) === text);
    const twin =
      alike.find((other) => other.file.name === file.name) ??
      alike.find((other) => name !== file.name && stemOf(other.file.name) === stemOf(name));
    const named = twin?.file ?? { ...file, name };
    return { ...this.save(kind, named, twin?.id), name: named.name, isNew: !twin };
  }

  /** Numbers a name that another saved layout has already. @param {keyof Files} kind @param {string} name @param {string} [ownId] */
  freeName(kind, name, ownId) {
    const taken = new Set(this.list(kind).flatMap(({ id, file }) => (id === ownId ? [] : [file.name])));
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${stemOf(name)} ${number}`;
    return free;
  }

  /** @param {keyof Files} kind @param {string} id */
  remove(kind, id) {
    this.#store.remove(`layout:${kind}:${id}`);
  }
}

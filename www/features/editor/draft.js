// The layout being edited, playable or not: its undo history, and its copy in storage.

import { freshId, parsed } from "../../storage/store.js";

/** @import { Store } from "../../storage/store.js" */
/**
 * @template File
 * @typedef {object} State
 * @property {File} file
 * @property {string | null} id Of the saved layout that Save replaces.
 * @property {boolean} edited Whether it holds work that is in no saved layout or file.
 * @property {import("./photo.js").Underlay} [underlay] The photo being traced, which is never stored.
 * @property {symbol} [opening] Shared by the steps made since one layout was opened.
 */

const FORMAT = 1;
const UNDO_STEPS = 200;

/** @template {{ name: string }} File */
export class Draft {
  /** @type {State<File>[]} */
  #past = [];
  /** @type {State<File>[]} */
  #future = [];
  /** Changes that share this make one step to undo. @type {unknown} */
  #gesture;
  /** What this page last saw in storage. @type {string | null} */
  #seen = null;
  #store;
  #key;
  #fits;
  /** @type {State<File>} */
  state;
  /** False while storage refuses the draft. */
  kept = true;
  onChange = () => {};

  /**
   * @param {Store} store @param {string} kind
   * @param {(file: unknown) => boolean} fits Whether the editor can show a stored file.
   * @param {File} first What is shown when nothing is stored.
   */
  constructor(store, kind, fits, first) {
    this.#store = store;
    this.#key = `draft:${kind}`;
    this.#fits = fits;
    const text = store.read(this.#key);
    const stored = this.#parse(text);
    this.state = stored ?? { file: first, id: null, edited: false };
    if (stored) this.#seen = text;
    /** Whether a stored draft was damaged, or from a newer release. */
    this.wasUnreadable = text !== null && !stored;
    if (this.wasUnreadable) this.#keep();
  }

  get file() {
    return this.state.file;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Partial<File>} parts @param {unknown} [gesture] */
  change(parts, gesture) {
    const file = { ...this.file, ...parts };
    if (JSON.stringify(file) !== JSON.stringify(this.file)) this.#step({ ...this.state, file, edited: true }, gesture);
  }

  /** Lays a photo under the draft, moves it or takes it away. @param {State<File>["underlay"]} underlay @param {unknown} [gesture] */
  trace(underlay, gesture) {
    if (underlay !== this.state.underlay) this.#step({ ...this.state, underlay }, gesture);
  }

  /** Starts on another layout. Unsaved work is set aside, not lost. @param {State<File>} state @param {unknown} [gesture] */
  open(state, gesture) {
    if (this.state.edited) this.#setAside(this.#text());
    this.#step({ ...state, opening: Symbol() }, gesture);
  }

  /** Notes that the draft is saved under this id. @param {string} id @param {boolean} stored False if only until the page closes. */
  savedAs(id, stored) {
    // Saving after an undo must make no twin: the steps since the layout was opened belong to it,
    // but for those that belong to the one that it was before it got a new name.
    for (const step of [...this.#past, ...this.#future]) {
      if (step.opening !== this.state.opening) continue;
      if (step.id === null || step.file.name === this.file.name) Object.assign(step, { id, edited: true });
    }
    Object.assign(this.state, { id, edited: !stored });
    this.#gesture = undefined;
    this.#keep();
  }

  undo() {
    return this.#travel(this.#past, this.#future);
  }

  redo() {
    return this.#travel(this.#future, this.#past);
  }

  /** Forgets a gesture that turned out to be a pinch. @param {unknown} gesture */
  abandon(gesture) {
    if (gesture === this.#gesture) this.#travel(this.#past, []);
  }

  /** The drafts set aside. One with no state cannot be read by this release. */
  aside() {
    return this.#store.keys(`${this.#key}:`).map((key) => {
      const text = this.#store.read(key) ?? "";
      const [state, remove] = [this.#parse(text), () => this.#store.remove(key)];
      const takeBack = () => {
        if (state) this.open(state);
        // With no room for it as the draft, this is still its one stored copy.
        if (this.kept) remove();
      };
      return { text, state, remove, takeBack };
    });
  }

  /** @param {State<File>} state @param {unknown} [gesture] */
  #step(state, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) this.#past = [...this.#past.slice(-UNDO_STEPS), this.state];
    [this.state, this.#future, this.#gesture] = [state, [], gesture];
    this.#keep();
  }

  /** @param {State<File>[]} from @param {State<File>[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return false;
    to.push(this.state);
    [this.state, this.#gesture] = [state, undefined];
    this.#keep();
    return true;
  }

  #text() {
    const { id, edited, file } = this.state;
    return JSON.stringify({ format: FORMAT, id, edited, file });
  }

  #keep() {
    // Another tab's work, and what this release cannot read, are never written over.
    const found = this.#store.read(this.#key);
    const foreign = found !== null && found !== this.#seen && this.#parse(found)?.edited !== false;
    const text = this.#text();
    this.kept = (!foreign || this.#setAside(found)) && this.#store.write(this.#key, text);
    this.#seen = text;
    this.onChange();
  }

  /** @param {string} text */
  #setAside(text) {
    const twin = this.#store.keys(`${this.#key}:`).find((key) => this.#store.read(key) === text);
    return this.#store.write(twin ?? `${this.#key}:${freshId()}`, text);
  }

  /** @param {string | null} text @returns {State<File> | null} */
  #parse(text) {
    const { format, id, edited, file } = parsed(text) ?? {};
    if (format !== FORMAT || !this.#fits(file)) return null;
    return { file, id: typeof id === "string" ? id : null, edited: edited !== false };
  }
}

// A draft with its kind: checking it with the engine, and moving it to and from the saved layouts.

import { Draft } from "./draft.js";

/** @import { MarabuntaError } from "../../../pkg/marabunta.js" */
/** @import { Desk } from "./editor.js" */

/** @template {{ name: string }} File */
export class Work {
  #layouts;
  #stockName;
  #found;
  #savedHere = false;

  /** @param {Desk} desk @param {import("./kinds.js").Kind<File>} kind */
  constructor(desk, kind) {
    this.#layouts = desk.storage.layouts;
    this.#stockName = desk.t(`editor.${kind.name}.stockName`);
    this.kind = kind;
    this.draft = new Draft(desk.storage.store, kind.name, kind.fits, this.#named(kind.starts.basic()));
    this.#found = this.draft.file;
  }

  /** Whether the player has changed, opened or saved a layout of this kind since entering the editor. */
  get touched() {
    return this.#savedHere || this.draft.file !== this.#found;
  }

  /** The clean file, or the engine's reason to refuse it. @returns {{ file: File, fault: null } | { file: null, fault: MarabuntaError }} */
  check() {
    const { file } = this.draft;
    try {
      // Read before it is trimmed, so that a fault's place is one on the grid.
      const read = this.kind.read(JSON.stringify({ ...file, name: file.name.trim() || this.#freeName() }));
      return { file: this.kind.trimmed(read), fault: null };
    } catch (error) {
      return { file: null, fault: /** @type {MarabuntaError} */ (error) };
    }
  }

  /** The built-in side that it is a mere copy of, if any. */
  get builtInSide() {
    const { starts, toDraft } = this.kind;
    const { file, id } = this.draft.state;
    return ["basic", "advanced"].find(
      (side) => !id && JSON.stringify({ ...toDraft(starts[side]()), name: file.name }) === JSON.stringify(file),
    );
  }

  /** Whether a saved layout holds exactly this draft. */
  get isSaved() {
    const { id, edited } = this.draft.state;
    return !edited && this.saved().some((layout) => layout.id === id);
  }

  /** @returns {{ id: string, file: any }[]} */
  saved() {
    return this.#layouts.list(this.kind.name);
  }

  /** Starts a new layout from a file. @param {File} file @param {string} [name] Else it gets a stock one. @param {unknown} [gesture] */
  start(file, name, gesture) {
    this.draft.open({ file: this.#named(file, name), id: null, edited: false }, gesture);
  }

  /** @param {string} id @param {File} file */
  edit(id, file) {
    this.draft.open({ file: this.kind.toDraft(file), id, edited: false });
  }

  /**
   * Saves the draft. Under a new name it becomes a new layout, and `original` names the one that it leaves as it was.
   * @param {File} file As `check` gave it.
   */
  save(file) {
    const { draft } = this;
    const before = this.saved().find(({ id }) => id === draft.state.id);
    const replaces = before?.file.name === file.name;
    const name = replaces ? file.name : this.#freeName(file.name);
    const { id, stored } = this.#layouts.save(this.kind.name, { ...file, name }, replaces ? before.id : undefined);
    draft.change(/** @type {Partial<File>} */ ({ name }));
    draft.savedAs(id, stored);
    this.#savedHere = true;
    return { id, stored, original: replaces ? undefined : before?.file.name };
  }

  /** Saves a file's layout, unless it is saved already, and opens it. Says whether it is stored. @param {File} file */
  import(file) {
    const { id, stored, name } = this.#layouts.add(this.kind.name, { ...file, name: file.name || this.#stockName });
    this.draft.open({ file: this.kind.toDraft({ ...file, name }), id, edited: !stored });
    return stored;
  }

  /** Says whether it is stored, and throws if the engine refuses the name. @param {string} id @param {File} file @param {string} wanted */
  rename(id, file, wanted) {
    const name = this.#freeName(wanted, id);
    const { stored } = this.#layouts.save(this.kind.name, this.kind.read(JSON.stringify({ ...file, name })), id);
    const { state } = this.draft;
    if (state.id === id) {
      this.draft.change(/** @type {Partial<File>} */ ({ name }));
      if (!state.edited) this.draft.savedAs(id, stored);
    }
    return stored;
  }

  /** @param {string} id */
  remove(id) {
    this.#layouts.remove(this.kind.name, id);
  }

  /** @param {File} file @param {string} [name] */
  #named(file, name) {
    return this.kind.toDraft({ ...file, name: this.#freeName(name) });
  }

  /** @param {string} [wanted] @param {string} [ownId] */
  #freeName(wanted, ownId) {
    return this.#layouts.freeName(this.kind.name, wanted || this.#stockName, ownId);
  }
}

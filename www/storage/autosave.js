// Keeps the game on one element's table stored, and remembers which game that is.

import { holdsAllOf, readEntry, sameMoves } from "./entry.js";
import { freshHandle, keyOf } from "./games.js";
import { PREFIX, parsed } from "./store.js";

/** @import { Sitting } from "../play/sitting.js" */
/** @import { Content } from "./entry.js" */
/** @import { Handle, Listed, SavedGames } from "./games.js" */
/**
 * @typedef {object} Reports
 * @property {(saved: boolean) => void} saved After every try: whether all is stored now.
 * @property {() => void} parted Another tab played other moves, and both versions are kept.
 * @property {(listed: Listed, handle: Handle) => void} follow Another tab went on in this game.
 */
/**
 * @typedef {object} Terms
 * @property {Handle} [handle] Of a game that is in the list already.
 * @property {boolean} [now] Store it at once, and not only when something is played in it.
 * @property {boolean} [isNew] It is dropped if another game takes its place before a move.
 * @property {string | null} [source] The link or `src` that it replaces on a reload.
 */

/**
 * The game on the table. It is `kept` once it belongs in the list, and `due` while it has a change that is not stored.
 * @typedef {{ sitting: Sitting, handle: Handle, terms: Terms, kept: boolean, due: boolean, received: boolean }} Held
 */

/** @param {Sitting} sitting @param {boolean} [isNew] @returns {Content} */
const contentOf = ({ match, mode, turn }, isNew) => ({
  record: match.game.save(),
  mode: { name: mode.name, state: mode.state },
  ...(match.view.phase === "split" && { split: [...turn.lower] }),
  ...(isNew && !match.view.moves && mode.saving !== "shared" && { blank: true }),
  ...(mode.saving === "shared" && { shared: true }),
});

export class Autosave {
  /** @type {Held | null} */
  #held = null;
  #store;
  #games;
  #place;
  #later;
  #reports;

  /**
   * @param {import("./store.js").Store} store @param {SavedGames} games @param {import("./place.js").Place} place
   * @param {(save: () => void) => void} later Runs it once the move has been painted. @param {Reports} reports
   */
  constructor(store, games, place, later, reports) {
    this.#store = store;
    this.#games = games;
    this.#place = place;
    this.#later = later;
    this.#reports = reports;
  }

  get #pageKey() {
    return `page:${this.#place.key}`;
  }

  /** How the game on the table is being kept, for another sitting of the same game. @returns {Terms} */
  get terms() {
    const held = this.#held;
    return held ? { ...held.terms, handle: held.handle, now: held.kept } : {};
  }

  /** The list's key of the game on the table. */
  get key() {
    return this.#held?.kept ? keyOf(this.#held.handle.id) : null;
  }

  /** The game that this element showed last. */
  last() {
    const page = this.#store.readJson(this.#pageKey);
    const listed = page && this.#games.find(keyOf(page.game));
    return listed ? { listed, source: /** @type {string | null} */ (page.source ?? null) } : null;
  }

  /** Lets a reload show the page's link or `src` again, in place of the last game. */
  yieldToSource() {
    const page = this.#store.readJson(this.#pageKey);
    if (page?.source) this.#store.put(this.#pageKey, JSON.stringify({ ...page, source: null }));
  }

  /** Stores a sitting's every change, until the signal aborts. @param {Sitting} sitting @param {Terms} terms @param {AbortSignal} signal */
  keep(sitting, terms, signal) {
    this.#held = null;
    if (sitting.mode.saving === "no") return;
    const { match, mode } = sitting;
    const handle = terms.handle ?? freshHandle(match.meta);
    const received = Boolean(match.view.result) && mode.saving !== "shared";
    /** @type {Held} */
    const held = { sitting, handle, terms, kept: Boolean(terms.now), due: false, received };
    this.#held = held;
    let finished = match.view.result && contentOf(sitting);
    sitting.subscribe((change) => {
      const { view } = match;
      if (change.kind === "cursor" || change.kind === "stalled") return;
      if (change.kind === "turn" && view.phase !== "split") return;
      if (finished && !finished.shared && !view.result) this.#branch(held, finished);
      match.identify(held.handle);
      finished = view.result && contentOf(sitting);
      const wasDue = held.due;
      held.kept = held.due = true;
      // A script may look at the storage, or leave the page, in its next line. And the result shows the new rating.
      if (change.kind === "moves" && (!change.by || view.result)) this.flush();
      else if (!wasDue) this.#later(() => held.due && this.flush());
    }, signal);
    signal.addEventListener("abort", () => {
      if (held.due) this.flush();
      this.#held = null;
    });
    // Opening a game that is stored as it stands must not change its date, nor look like a move to another tab.
    const stored = terms.handle && this.#games.find(keyOf(handle.id))?.entry?.mode;
    held.due = held.kept && JSON.stringify(stored) !== JSON.stringify({ name: mode.name, state: mode.state });
    this.flush();
  }

  /** Stores the game on the table, although nothing has been played in it. */
  keepNow() {
    if (!this.#held || this.#held.kept) return;
    this.#held.kept = this.#held.due = true;
    this.flush();
  }

  /** A game whose end is undone stays as it ended, and what is played from there is its branch. @param {Held} held @param {Content} finished */
  #branch(held, finished) {
    if (held.due) this.#games.save(held.handle, { ...finished, received: held.received });
    held.handle = freshHandle({ parent: held.handle.id });
    held.received = false;
  }

  /** A branch that ends just as its parent did is that game again. @param {Held} held @param {Content} content */
  #rejoin(held, content) {
    const { id, parent } = held.handle;
    const listed = parent && held.sitting.match.view.result ? this.#games.find(keyOf(parent)) : null;
    if (!listed?.entry || listed.entry.shared || !sameMoves(listed.entry, content) || held.received) return false;
    const stored = this.#games.find(keyOf(id))?.entry;
    if (stored && !holdsAllOf(content, stored)) return false;
    this.#games.remove(keyOf(id));
    held.handle = this.#games.handle(listed);
    return true;
  }

  /** Stores what is due, and points the page at its game. The page calls it when it is hidden. */
  flush() {
    const held = this.#held;
    if (!held?.kept) return;
    const { sitting, terms } = held;
    if (held.due) {
      held.due = false;
      const content = { ...contentOf(sitting, terms.isNew), ...(held.received && { received: true }) };
      if (!this.#rejoin(held, content) && this.#games.save(held.handle, content).parted) this.#reports.parted();
    }
    const allStored = this.#games.retry();
    sitting.match.identify(held.handle);
    this.#reports.saved(this.#point(held.handle, terms.source ?? null) && allStored);
  }

  /** @param {Handle} handle @param {string | null} source */
  #point({ id }, source) {
    // Pointing at a game that is not stored would hide the one that is.
    if (this.#store.read(keyOf(id)) === null) return false;
    const [before, text] = [this.#store.read(this.#pageKey), JSON.stringify({ format: 2, game: id, source })];
    if (before === text) return true;
    if (!this.#store.put(this.#pageKey, text)) return false;
    const left = keyOf(parsed(before)?.game);
    if (left !== keyOf(id) && this.#games.find(left)?.entry?.blank) this.#games.remove(left);
    return true;
  }

  /** Hears of another tab's write. @param {Pick<StorageEvent, "key" | "newValue">} event */
  otherTabWrote({ key, newValue }) {
    const held = this.#held;
    if (!held?.kept || key !== PREFIX + this.key || held.sitting.mode.saving === "shared") return;
    // A game that is on a table cannot be deleted, from this tab or from another.
    if (newValue === null) {
      held.due ||= held.sitting.match.view.moves > 0 && this.#store.read(keyOf(held.handle.id)) === null;
      return void (held.due && this.flush());
    }
    const entry = readEntry(newValue);
    if (!entry) return;
    const { id } = held.handle;
    if (held.due) this.flush();
    if (held.handle.id !== id) return;
    const verdict = this.#games.compare(held.handle, contentOf(held.sitting), entry);
    if (verdict === "follow")
      this.#reports.follow({ id, key: keyOf(id), text: newValue, entry, stored: true }, held.handle);
    if (verdict !== "parted") return;
    held.due = true;
    this.flush();
    if (held.handle.id === id) this.#reports.parted();
  }
}

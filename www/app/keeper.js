// An element's storage, and what the player is told about it.

import { storageKey } from "./attributes.js";
import { exportRecord } from "./files.js";
import { Library } from "./library.js";
import { Saves } from "./saves.js";
import { Store } from "./store.js";

export class Keeper {
  #app;
  #warned = false;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    const key = storageKey(app.element);
    this.#app = app;
    this.store = new Store(key !== null, () => this.#warn());
    this.saves = new Saves(this.store, app.engine, key ?? "");
    this.library = new Library(this.store, app.engine);
  }

  #warn() {
    const app = this.#app;
    const remedy = { label: "button.export", run: () => app.match && exportRecord(app.match.record) };
    if (!this.#warned) app.notices.show("storage", (t) => t("notice.storage"), remedy);
    this.#warned = true;
  }

  /** Makes a game the autosave. @param {import("./match.js").Match} match */
  keep(match) {
    if (this.saves.keep(match, this.#app.opener.seen)) this.#app.notices.show("tabs", (t) => t("notice.diverged"));
  }

  /** @param {StorageEvent} event */
  followOtherTab(event) {
    const app = this.#app;
    const match = app.match && !app.replay && this.saves.followed(event, app.match);
    if (!match) return;
    app.open(match, { playing: true, quietly: true });
    // The other tab's computer is the one that plays.
    app.computer.stop();
    app.say(app.t("note.otherTab"), "told");
  }
}

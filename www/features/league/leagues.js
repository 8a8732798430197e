// The leagues on this device: making, joining, importing and removing them, and handing them their games' results.

import { addressesFor, relaysFor } from "../../net/addresses.js";
import { cipher } from "../../net/relays/cipher.js";
import { pagePool } from "../../net/relays/pool.js";
import { Listeners } from "../../play/listeners.js";
import { PREFIX } from "../../storage/store.js";
import { explainFailure } from "../../text/failure.js";
import { freshAccess, idOf, readLink, writeLink } from "./access.js";
import { LeagueCopy } from "./copy.js";
import { LEAGUE, storedLeagues } from "./stored.js";

/** @import { Services } from "../feature.js" */
/** @import { Access } from "./access.js" */
/** @import { StoredLeague } from "./copy.js" */

export class Leagues {
  /** Told of each league that has changed. @type {Listeners<LeagueCopy>} */
  changes = new Listeners();
  /** @type {Map<string, LeagueCopy>} */
  #copies = new Map();
  /** Those whose relays are wanted while the element is in its page. @type {Set<LeagueCopy>} */
  #followed = new Set();
  /** The site's own relays, and the page that links lead to. @type {{ relays: string[], page: URL }} */
  site;
  #services;

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
    this.site = { relays: [], page: services.site.linkPage };
    // A game that was refused counts as soon as its pairing is back.
    this.changes.add((copy) => this.#report(copy));
    services.storage.games.onResult(({ id }) => {
      const stored = storedLeagues(services.storage.store).find(({ games }) => id in games);
      const copy = this.withGame(id) ?? (stored && this.open(stored.access));
      if (copy) this.#report(copy);
    });
  }

  /** Follows other tabs and the relays, until the element leaves its page. @param {AbortSignal} signal */
  run(signal) {
    /** @param {StorageEvent} event */
    const otherTabWrote = ({ key }) => this.#copies.get(key?.split(PREFIX + LEAGUE)[1] ?? "")?.refresh();
    addEventListener("storage", otherTabWrote, { signal });
    addEventListener("pagehide", () => this.#copies.forEach((copy) => copy.isStored || copy.save()), { signal });
    signal.addEventListener("abort", () => this.#followed.forEach((copy) => copy.close()));
    for (const copy of this.#followed) this.follow(copy);
  }

  /** Reads the site's list of relays. That contacts none of them, but the leagues that are followed then use them too. */
  async findSite() {
    this.site = await relaysFor(this.#services.site, new URL(location.href)).catch(() => this.site);
    if (this.#services.site.connection?.aborted === false) this.#followed.forEach((copy) => this.follow(copy));
  }

  /** A link's league, as far as this device has it. It contacts no relay and stores nothing. @param {Access} access */
  open(access) {
    const { engine, storage } = this.#services;
    const id = idOf(cipher, access);
    let copy = this.#copies.get(id);
    if (!copy) {
      const shelf = { read: () => storage.store.read(LEAGUE + id), write: this.#write };
      const made = new LeagueCopy({ engine, pool: pagePool, shelf, addresses: this.addresses }, access);
      made.addEventListener("change", () => this.changes.tell(made));
      this.#copies.set(id, made);
      copy = made;
    }
    copy.absorb({ access });
    return copy;
  }

  /** @param {string} id */
  find(id) {
    const stored = storedLeagues(this.#services.storage.store).find((league) => league.id === id);
    return stored && this.open(stored.access);
  }

  /** @param {string | undefined} id A game's. */
  withGame(id) {
    return [...this.#copies.values()].find(({ games }) => Object.hasOwn(games, id ?? ""));
  }

  /** Keeps a league in step with its relays, and gives it any game that ended while it was closed. @param {LeagueCopy} copy */
  follow(copy) {
    this.#followed.add(copy);
    // Room may have been made since.
    if (!copy.isStored) copy.save();
    this.#report(copy);
    if (!copy.isShared || !this.#services.site.allowsRelays) return;
    pagePool.watch(window);
    copy.connect();
  }

  /** A league of which this device is the organiser. A file of one that it organises already is merged. @param {string} file */
  organise(file) {
    const { engine, storage } = this.#services;
    const league = engine.League.load(file);
    const { seed } = league.view();
    league.free();
    const own = storedLeagues(storage.store).find(
      ({ access, summary }) => access.role === "organiser" && summary?.seed === seed,
    );
    const copy = this.open(own?.access ?? freshAccess(cipher));
    copy.absorb({ file });
    copy.save();
    // Safari otherwise clears a site's storage after a week without a visit.
    void navigator.storage?.persist?.();
    return copy;
  }

  /** A file's league, to be looked at and never stored. @param {string} file */
  lookAt(file) {
    const shelf = { read: () => null, write: () => true };
    const surroundings = { engine: this.#services.engine, pool: pagePool, shelf, addresses: () => [] };
    const copy = new LeagueCopy(surroundings, { ...freshAccess(cipher), role: "watcher" });
    copy.absorb({ file });
    return copy;
  }

  /** Adds the leagues of a file from Export all. @param {unknown} given */
  restore(given) {
    const list = Array.isArray(given) ? given : [null];
    const damaged = list.filter((/** @type {StoredLeague} */ stored) => {
      try {
        if (stored.format !== 1) return true;
        const access = readLink(cipher, writeLink(cipher, stored.access, stored.access.role));
        const copy = this.open(access);
        copy.absorb({ ...stored, access, me: copy.me ?? stored.me });
        copy.save();
        return false;
      } catch {
        return true;
      }
    });
    const { ui, go } = this.#services;
    const count = list.length - damaged.length;
    const remedy = { label: "league.paste.open", run: () => (ui.notices.hide("league"), go.leagues()) };
    if (count) ui.notices.show("league", (t) => t("league.restored", { count }), remedy);
    return { stored: [...this.#copies.values()].every(({ isStored }) => isStored), damaged: damaged.length };
  }

  /** @param {LeagueCopy} copy */
  remove(copy) {
    copy.close();
    this.#copies.delete(copy.id);
    this.#followed.delete(copy);
    this.#services.storage.store.remove(LEAGUE + copy.id);
  }

  /** @param {string[]} relays Those that a league's link names. */
  addresses = (relays) => addressesFor(relays, this.site.relays, new URL(location.href));

  /** @param {string} id @param {string} text */
  #write = (id, text) => {
    const { storage, ui } = this.#services;
    const isStored = storage.store.write(LEAGUE + id, text);
    if (isStored) ui.notices.hide(`league-${id}`);
    else if (this.#copies.get(id)?.isStored && storage.store.lasting)
      ui.notices.show(`league-${id}`, (t) => t("league.notStored"));
    return isStored;
  };

  /** @param {LeagueCopy} copy */
  #report(copy) {
    const { storage, ui } = this.#services;
    for (const [id, { reported }] of Object.entries(copy.games)) {
      try {
        const result = reported ? null : storage.games.result(id);
        if (result) copy.report(id, result.record);
        if (result && copy.games[id].reported) ui.notices.hide(`league-game-${id}`);
      } catch (error) {
        ui.notices.show(`league-game-${id}`, (t) => t("league.notCounted", { cause: explainFailure(t, error) }));
      }
    }
  }
}

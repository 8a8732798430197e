// Keeps an element's online games connected, whatever is on its table, and the list of games true.

import { relaysFor } from "../../net/addresses.js";
import { Lobby } from "../../net/game/lobby.js";
import { waitsForMe } from "../../net/game/status.js";
import { pagePool } from "../../net/relays/pool.js";
import { Listeners } from "../../play/listeners.js";
import { SEAT } from "../../storage/games.js";
import { PREFIX } from "../../storage/store.js";
import { list, summaryOf } from "./listing.js";
import { OnlineMode } from "./mode.js";
import { goesOn, storedGames } from "./summary.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */

const MOST_FOLLOWED = 200;
/** For so long, a finished game may still have a rematch to hear of. */
const AFTERMATH_MS = 7 * 24 * 3_600_000;
/** Stored games are opened for this long at a time, so that the page still answers. */
const SLICE_MS = 30;

export class Following {
  /** Each followed game, with what it last looked like. @type {Map<OnlineGame, string>} */
  #games = new Map();
  /** Told of a game that has changed in a way that a list would show. @type {Listeners<OnlineGame>} */
  changes = new Listeners();
  /** @type {ReturnType<typeof relaysFor> | null} */
  #site = null;
  /** @type {AbortSignal | null} */
  #connection = null;
  #services;

  /** @param {import("../feature.js").Services} services */
  constructor(services) {
    const { engine, site, storage } = services;
    const { store, games } = storage;
    this.#services = services;
    /** @type {import("../../net/game/world.js").Shelf} */
    const shelf = { read: (id) => store.read(SEAT + id), write: (id, text) => store.write(SEAT + id, text) };
    this.lobby = new Lobby({ engine, shelf, pool: pagePool, page: new URL(location.href) });
    this.lobby.siteRelays = site.allowsRelays ? [] : null;
    /** The page that links lead to. */
    this.page = site.linkPage;
    pagePool.watch(window);
    games.onRemove.add(({ mode }) => this.#forget(mode.state?.id));
    site.changes.add((name) => {
      if (name !== "relays") return;
      this.#site = null;
      this.#use(site.allowsRelays ? [] : null);
      if (this.#games.size) void this.learnSite();
    });
  }

  get onTable() {
    const mode = this.#services.stage.main?.mode;
    return mode instanceof OnlineMode ? mode.game : null;
  }

  /** The games that wait for this player. */
  get waiting() {
    return this.#services.site.connection?.aborted ? [] : [...this.#games.keys()].filter(waitsForMe);
  }

  /** The site's present relays. Asking contacts none of them, and it rejects if they cannot be had. */
  async siteRelays() {
    const { site } = this.#services;
    const asked = (this.#site ??= relaysFor(site, this.lobby.world.page));
    try {
      const { relays, page } = await asked;
      this.page = page;
      if (asked === this.#site && relays !== this.lobby.siteRelays) this.#use(relays);
      return relays;
    } catch (error) {
      if (asked === this.#site) this.#site = null;
      throw error;
    }
  }

  /** The same for a game that has relays of its own, and can do without the site's. */
  learnSite() {
    return this.siteRelays().catch(() => []);
  }

  /** @param {string[] | null} relays */
  #use(relays) {
    this.lobby.siteRelays = relays;
    if (!this.#services.site.connection?.aborted) for (const game of this.#games.keys()) this.lobby.follow(game);
  }

  /** Follows every stored game that may have news. */
  async followAll() {
    const { storage, time, site } = this.#services;
    const stored = storedGames(storage);
    const recent = stored.filter(({ summary, savedAt }) => summary?.over && time.now() - savedAt < AFTERMATH_MS);
    const going = stored.filter(({ summary }) => goesOn(summary));
    going.sort((a, b) => Number(a.summary?.news === "unfinished") - Number(b.summary?.news === "unfinished"));
    const learnt = this.learnSite();
    const games = [];
    let sliceStart = performance.now();
    for (const { id } of [...new Set([...going, ...recent])].slice(0, MOST_FOLLOWED)) {
      games.push(this.#find(id));
      if (performance.now() - sliceStart < SLICE_MS) continue;
      await new Promise((next) => setTimeout(next));
      sliceStart = performance.now();
    }
    // They connect together, so that a relay is asked about them all at once.
    for (const game of games) if (game && !site.connection?.aborted && this.#find(game.id)) this.follow(game);
    await learnt;
  }

  /** @param {string} id */
  #find(id) {
    try {
      return this.lobby.find(id);
    } catch {
      // A damaged game says so when it is opened.
      return null;
    }
  }

  /** @param {OnlineGame} game @param {object} [meta] More for its record. */
  follow(game, meta) {
    this.#listen();
    if (!this.#games.has(game)) {
      this.#games.set(game, "");
      game.subscribe(() => this.#changed(game));
    }
    if (meta && game !== this.onTable) list(this.#services, game, meta);
    this.lobby.follow(game);
  }

  /** A game has left the table, which may not have shown all that had arrived. @param {OnlineGame} game */
  leftTable(game) {
    if (!this.#games.has(game)) return;
    this.#games.set(game, "");
    this.#changed(game);
  }

  /** @param {OnlineGame} game */
  #changed(game) {
    const rematches = Object.values(game.ledger.standing?.entries ?? {}).map(({ rematch }) => rematch?.key);
    const look = JSON.stringify([game.ledger.id, summaryOf(game), rematches]);
    if (look === (this.#games.get(game) ?? look)) return;
    this.#games.set(game, look);
    if (game !== this.onTable) list(this.#services, game);
    this.changes.tell(game);
  }

  /** @param {string} id */
  #forget(id) {
    const game = [...this.#games.keys()].find((each) => each.id === id);
    this.lobby.leave(id);
    if (game && this.#games.delete(game)) this.changes.tell(game);
  }

  /** Hears of other tabs, and leaves the relays when the element leaves its page. */
  #listen() {
    const signal = this.#services.site.connection;
    if (!signal || signal === this.#connection) return;
    this.#connection = signal;
    /** @param {StorageEvent} event */
    const onStorage = ({ key, newValue }) => {
      const [, id] = key?.split(PREFIX + SEAT) ?? [];
      if (!id) return;
      if (newValue !== null) this.lobby.reread(id);
      else if (id !== this.onTable?.id) this.#forget(id);
    };
    addEventListener("storage", onStorage, { signal });
    signal.addEventListener("abort", () => {
      this.lobby.rest();
      for (const game of this.#games.keys()) this.changes.tell(game);
    });
  }
}

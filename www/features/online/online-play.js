// The ways into an online game: inviting, joining, a league's pairing, a rematch, and a game that is here already.

import { noOnline } from "../../net/faults.js";
import { checkKeys } from "../../net/game/offer.js";
import { keyOf } from "../../storage/games.js";
import { Alerts } from "./alerts.js";
import { Following } from "./following.js";
import { keyFor, list } from "./listing.js";
import { invitePanel, privateLinkPanel } from "./panels.js";
import { goesOn, listIdOf, storedGames } from "./summary.js";

/** @import { Link } from "../../net/game/links.js" */
/** @import { Wishes } from "../../net/game/offer.js" */
/** @import { OnlineGame } from "../../net/game/online-game.js" */

/** A seat and its entry in the list, late in a game, take less than this many characters. */
const ROOM_FOR_A_GAME = 12_000;

export class OnlinePlay {
  /** The game that is on its way to the table. @type {OnlineGame | null} */
  #coming = null;

  /** @param {import("../feature.js").Services} services */
  constructor(services) {
    this.services = services;
    this.following = new Following(services);
    this.lobby = this.following.lobby;
    this.alerts = new Alerts(this);
    this.following.changes.add((game) => this.#yieldRematch(game));
  }

  /** @param {string} text A link's. */
  address(text) {
    return `${this.following.page.href}#o=${text}`;
  }

  requireAllowed() {
    if (!this.services.site.allowsRelays) throw noOnline("onlineOff", "online play is turned off on this page");
  }

  /** Whether a seat that is taken now would outlast the page. */
  get canStore() {
    const { store } = this.services.storage;
    const fits = store.put("trial", " ".repeat(ROOM_FOR_A_GAME));
    store.remove("trial");
    return fits;
  }

  /** @param {Wishes} wishes @param {object} [meta] */
  async #open(wishes, meta) {
    const game = this.lobby.invite(wishes, await this.following.siteRelays());
    await this.show(game, meta);
    const { play, watch } = this.lobby.links(game);
    return { game, play: this.address(play ?? ""), watch: this.address(watch) };
  }

  /** The element's `invite`. @param {Wishes} wishes */
  async invite(wishes) {
    const { game, ...links } = await this.#open(wishes);
    if (this.following.onTable === game && !game.ledger.guest) invitePanel(this, game);
    return links;
  }

  /** The element's `join`. @param {unknown} text @param {{ name?: string }} options */
  async join(text, options) {
    this.requireAllowed();
    checkKeys(options, "the options", ["name"]);
    const game = await this.enter(this.lobby.read(text), options.name);
    const answered = new AbortController();
    const { seating } = game;
    if (seating.joining)
      await new Promise((done) => game.subscribe(() => seating.joining || done(null), answered.signal));
    answered.abort();
    return game.seat;
  }

  /** Opens a game whose invitation somebody else delivers. @param {Wishes & { meta?: object }} terms */
  async pair({ meta, ...wishes }) {
    const { game, ...links } = await this.#open(wishes, meta);
    return { id: listIdOf(game.id), ...links };
  }

  /** @param {string} link @param {{ name?: string, meta?: object }} options */
  async joinPaired(link, { name, meta }) {
    this.requireAllowed();
    const game = await this.enter(this.lobby.read(link), name, meta);
    return { id: listIdOf(game.id) };
  }

  /** Says whether the game is on this device. @param {string} id In the list. */
  async open(id) {
    const state = this.services.storage.games.find(keyOf(id))?.entry?.mode.state;
    const game = state?.id ? this.lobby.find(state.id) : null;
    if (game) await this.show(game);
    return game !== null;
  }

  /** Drops an invitation that nobody has taken up. @param {string} id In the list. */
  discard(id) {
    const { games } = this.services.storage;
    if (games.find(keyOf(id))?.entry?.mode.state?.waiting) games.remove(keyOf(id));
  }

  /** Does what a link asks, and puts its game on the table. @param {Link} link @param {string} [name] @param {object} [meta] */
  async enter(link, name, meta) {
    const { lobby } = this;
    const { game, news } =
      link.kind === "turn"
        ? lobby.takeTurn(link)
        : { game: link.kind === "seat" ? lobby.takeSeat(link) : lobby.join(link.ticket, name), news: true };
    await this.show(game, meta);
    if (!news) this.services.ui.notices.show("online", (t) => t("online.knownTurn"));
    if (!game.lasting && lobby.links(game).seat) privateLinkPanel(this, game);
    return game;
  }

  /** @param {OnlineGame} game @param {object} [meta] */
  async show(game, meta) {
    const { open, stage, storage, ui } = this.services;
    ui.notices.hide("online-news");
    this.following.follow(game, meta);
    // Without this, a browser that is short of room may clear the seat. A page on plain http cannot ask.
    if (game.signer) void navigator.storage?.persist().catch(() => {});
    if (stage.main && this.following.onTable === game) {
      stage.uncover(stage.main);
      return ui.panels.close();
    }
    const listed = storage.games.find(keyFor(game));
    this.#coming = game;
    if (listed) await open.saved(listed);
    if (this.#coming === game) this.#coming = null;
  }

  /** @param {OnlineGame} game */
  rematch(game) {
    return this.services.ui.notices.attempt(() => this.show(this.lobby.rematch(game)));
  }

  /** If both players offered a rematch at once, this one takes up the other's. @param {OnlineGame} game */
  async #yieldRematch(game) {
    const beaten = this.lobby.beatenRematch(game);
    if (!beaten) return;
    const next = this.lobby.rematch(game);
    if ((this.#coming ?? this.following.onTable) === beaten) await this.show(next);
    else this.following.follow(next);
    this.services.storage.games.remove(keyFor(beaten));
  }

  /** Takes in the seats of a backup. @param {unknown} seats */
  restore(seats) {
    if (!Array.isArray(seats)) throw noOnline("seatDamaged", "the seats in the file are damaged");
    const tally = { stored: true, damaged: 0 };
    for (const seat of seats) {
      try {
        const game = this.lobby.restore(JSON.stringify(seat));
        if (game !== this.following.onTable) list(this.services, game);
        tally.stored &&= game.lasting;
      } catch {
        tally.damaged++;
      }
    }
    if (storedGames(this.services.storage).some(({ summary }) => goesOn(summary))) void this.following.followAll();
    return tally;
  }
}

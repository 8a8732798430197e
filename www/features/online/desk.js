// All of an element's online games at once: opening them, keeping them connected, and keeping My games up to date.

import { isLoopback, siteRelays, sortRelays } from "../../net/addresses.js";
import { noOnline } from "../../net/faults.js";
import { checkKeys } from "../../net/offer.js";
import { PREFIX } from "../../storage/store.js";
import { SEAT } from "../../storage/games.js";
import { Alerts } from "./alerts.js";
import { deviceOf } from "./device.js";
import { invitePanel } from "./game-panel.js";
import { keyFor, listRoom, recentRooms } from "./listing.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Link } from "../../net/links.js" */
/** @import { Room } from "../../net/room.js" */

/** A page that was hidden for longer may have slept. */
const SLEEP_MS = 5000;

export class Desk {
  /** @type {Set<Room>} */
  followed = new Set();
  /** By a rematch, the game whose last event offers it. @type {WeakMap<Room, Room>} */
  offeredIn = new WeakMap();
  /** The game that is on its way to the table. @type {Room | null} */
  #coming = null;
  /** @type {AbortSignal | null} */
  #connection = null;

  /** @param {import("../feature.js").Services} services */
  constructor(services) {
    this.services = services;
    this.device = deviceOf(services);
    this.device.allowed = () => services.site.allowsRelays;
    this.alerts = new Alerts(this);
    /** The page that links lead to. */
    this.page = services.site.linkPage;
    services.site.changes.add((name) => name === "relays" && this.#redial());
    services.storage.games.onRemove.add(({ mode }) => this.#forget(mode.state?.id));
  }

  /** The room of the game on the table. @returns {Room | undefined} */
  get onTable() {
    return Reflect.get(this.services.stage.main?.mode ?? {}, "room");
  }

  /** @param {string} text A link's. */
  address(text) {
    return `${this.page.href}#o=${text}`;
  }

  requireOffered() {
    if (!this.services.site.allowsRelays) throw noOnline("onlineOff", "online play is turned off on this page");
  }

  /** The relays for a new game. Asking contacts none of them. */
  async relays() {
    this.requireOffered();
    const { page } = this.device.world;
    const given = this.services.site.attribute("relays");
    if (!given) return this.#siteRelays();
    const { relays, fault } = sortRelays(given, page);
    if (!relays.length && fault) throw fault;
    return relays;
  }

  async #siteRelays() {
    const site = await siteRelays(this.device.world.page);
    if (site.page && isLoopback(this.services.site.linkPage))
      this.page = new URL(this.services.site.linkPage.pathname, site.page);
    return site.relays;
  }

  /** At scripts/play, finds the address at which other devices reach this page. @param {Room} room */
  async findPage({ offer }) {
    const unknown = isLoopback(this.page) && offer.relays.some((relay) => relay.startsWith("/"));
    if (unknown) await this.#siteRelays().catch(() => {});
  }

  /** The element's `invite`. @param {import("../../net/offer.js").Wishes} wishes */
  async invite(wishes) {
    const room = this.device.invite(wishes, await this.relays());
    await this.show(room);
    if (this.onTable === room && !room.ledger.guest) await invitePanel(this, room);
    const { play, watch } = this.device.links(room);
    return { play: this.address(play ?? ""), watch: this.address(watch) };
  }

  /** The element's `join`. @param {unknown} text @param {{ name?: string }} options @returns {Promise<Player | null>} */
  async join(text, options) {
    this.requireOffered();
    checkKeys(options, "the options", ["name"]);
    const room = await this.enter(this.device.read(text), options.name);
    const answered = new AbortController();
    if (room.claiming) await new Promise((done) => room.subscribe(() => room.claiming || done(null), answered.signal));
    answered.abort();
    return room.seat;
  }

  /** Does what a link asks, and puts its game on the table. @param {Link} link @param {string} [name] */
  async enter(link, name) {
    const { device } = this;
    const taken = link.kind === "turn" ? device.takeTurn(link) : null;
    const room =
      link.kind === "invitation" ? device.join(link.ticket, name) : link.kind === "seat" ? device.takeSeat(link) : null;
    const entered = /** @type {Room} */ (room ?? taken?.room);
    await this.show(entered);
    if (taken && !taken.news) this.services.ui.notices.show("online", (t) => t("online.knownTurn"));
    return entered;
  }

  /** @param {Room} room */
  async show(room) {
    const {
      open,
      storage: { games },
      ui: { panels },
    } = this.services;
    this.#follow(room);
    if (this.onTable === room) return panels.close();
    const listed = games.find(keyFor(room));
    this.#coming = room;
    if (listed) await open.saved(listed);
    if (this.#coming === room) this.#coming = null;
  }

  /** @param {Room} room */
  async rematch(room) {
    const next = this.device.rematch(room);
    this.offeredIn.set(next, room);
    await this.show(next);
  }

  /** The game on the table has started, or the element is back in its page. @param {Room} room */
  resume(room) {
    this.#follow(room);
    this.followAll();
  }

  followAll() {
    for (const room of recentRooms(this.services, this.device)) this.#follow(room);
  }

  /** Online play has been turned off, or on again. */
  #redial() {
    this.device.rest();
    if (!this.services.site.connection?.aborted) for (const room of [...this.followed]) this.#follow(room);
  }

  /** @param {Room} room */
  #follow(room) {
    this.#listen();
    if (!this.followed.has(room)) room.subscribe(() => this.changed(room));
    this.followed.add(room);
    this.device.follow(room);
    this.changed(room);
  }

  /** @param {Room} room */
  changed(room) {
    if (!this.followed.has(room)) return;
    const {
      storage: { games },
      ui: { panels },
    } = this.services;
    const listed = this.onTable !== room && listRoom(this.services, room);
    if (listed && panels.shown === "saved") panels.refresh();
    this.alerts.update(room);
    const beaten = this.device.beatenRematch(room);
    if (!beaten) return;
    // Both players offered a rematch at once, so this one takes up the other's.
    const shown = (this.#coming ?? this.onTable) === beaten;
    const next = this.device.rematch(room);
    void (shown ? this.show(next) : Promise.resolve(this.#follow(next))).then(() => games.remove(keyFor(beaten)));
  }

  /** @param {string} id */
  #forget(id) {
    for (const room of this.followed) if (room.id === id) this.followed.delete(room);
    this.device.leave(id);
    this.alerts.retitle();
  }

  /** Hears of sleep, of the network and of other tabs, while the element is in its page. */
  #listen() {
    const signal = this.services.site.connection;
    if (!signal || signal === this.#connection) return;
    this.#connection = signal;
    const { device } = this;
    let hiddenAt = Date.now();
    const onVisibility = () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > SLEEP_MS) device.wake();
    };
    /** @param {StorageEvent} event */
    const onStorage = ({ key, newValue }) => {
      const [, id] = key?.split(PREFIX + SEAT) ?? [];
      if (id && newValue === null && id !== this.onTable?.id) this.#forget(id);
      else if (id && newValue) device.reread();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("storage", onStorage, { signal });
    for (const name of ["online", "offline"]) addEventListener(name, () => device.wake(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && device.wake(), { signal });
    signal.addEventListener("abort", () => (device.rest(), this.alerts.retitle()));
  }
}

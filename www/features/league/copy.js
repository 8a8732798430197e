// One device's copy of a league: stored after every change, and kept in step with the others once it is shared.
// The engine decides who may do what and how changes merge. This only carries its parcels.

import { Channel } from "../../net/relays/channel.js";
import { Alarm } from "../../net/relays/line.js";
import { parsed } from "../../storage/store.js";
import { idOf, reaches, secretOf, signingKey, writeLink } from "./access.js";
import { summaryOf, tablesOf } from "./fixtures.js";

/** @import { League, LeagueAction, LeagueRole, LeagueView } from "../../../pkg/marabunta.js" */
/** @import { Signed } from "../../net/relays/cipher.js" */
/** @import { Access } from "./access.js" */
/**
 * @typedef {object} Expected A game whose result the league waits for.
 * @property {string} table Its table's key.
 * @property {boolean} [hosted] This device invited the other player to it.
 * @property {boolean} [reported] It has been counted, or given up.
 * @property {boolean} [refused] The league has refused it once, and the player has been told.
 *
 * @typedef {object} StoredLeague
 * @property {1} format
 * @property {Access} access
 * @property {string | null} file The league, until it is shared. From then on the events hold all of it.
 * @property {string | null} me The key of the player whose device this is.
 * @property {Record<string, Expected>} games The league's games on this device, by id.
 * @property {Signed[]} events Everything that was sent or heard, for any relay that lacks it.
 * @property {import("./fixtures.js").Summary | null} summary For the title screen, which must not wait for the league.
 *
 * @typedef {object} Surroundings
 * @property {{ League: typeof League }} engine
 * @property {import("../../net/relays/pool.js").Pool} pool
 * @property {{ read(id: string): string | null, write(id: string, text: string): boolean }} shelf
 * @property {(relays: string[]) => string[]} addresses Where to reach a league whose link names these relays.
 */

/** A relay gives a league as hundreds of events, and they are stored and drawn together. A larger league waits longer. */
const GATHER_MS = 60;
/** A relay may fail to pass an event on, so a league that is being looked at is fetched whole this often. */
const REFETCH_MS = 600_000;

/** It sends a `change` event whenever there is something new to draw. */
export class LeagueCopy extends EventTarget {
  /** @type {League | null} */
  league = null;
  /** @type {LeagueView | null} */
  view = null;
  /** @type {string | null} */
  me = null;
  /** @type {StoredLeague["games"]} */
  games = {};
  /** Whether the last save reached the browser's storage. */
  isStored = true;
  /** Why the last event was passed over, if one was. @type {import("../../net/faults.js").Fault | null} */
  ignored = null;
  /** By signer and content. @type {Map<string, Signed>} */
  #events = new Map();
  /** The receipts of the changes in those events. @type {Set<string>} */
  #sent = new Set();
  /** Members' events that came before any of an organiser's, which alone can say what the league is. @type {[Signed, string][]} */
  #early = [];
  /** The stored text as this copy last saw it. @type {string | null} */
  #stored = null;
  #surroundings;
  #cipher;
  #device;
  #gathering;
  #refetching;

  /** @param {Surroundings} surroundings @param {Access} access */
  constructor(surroundings, access) {
    super();
    const { pool } = surroundings;
    this.#surroundings = surroundings;
    this.#cipher = pool.line.cipher;
    this.#device = this.#cipher.random().slice(0, 8);
    this.#gathering = new Alarm(pool.line);
    this.#refetching = new Alarm(pool.line);
    this.access = access;
    this.id = idOf(this.#cipher, access);
    this.channel = new Channel(
      pool,
      { key: this.#cipher.hash(`cipher ${secretOf(this.#cipher, access, "watcher")}`), version: 1 },
      {
        authors: () => [this.#author("organiser", access.organiser), this.#author("member", access.members)],
        events: () => [...this.#events.values()],
        heard: (event, { parcel }) => this.#heard(event, parcel),
        ignored: (fault) => void (this.ignored = fault),
        changed: () => this.#announce(),
      },
    );
    this.refresh();
  }

  get role() {
    return this.access.role;
  }

  get isShared() {
    return this.access.relays.length > 0;
  }

  /** The id of this device's player. */
  get myId() {
    return (this.view?.keys.indexOf(this.me ?? "") ?? -1) + 1 || null;
  }

  /** Whether a relay has every change that this copy has. */
  get isSent() {
    return [...this.#events.values()].every((event) => this.channel.holds(event));
  }

  get addresses() {
    return this.#surroundings.addresses(this.access.relays);
  }

  /** @param {LeagueAction} action */
  apply(action) {
    this.refresh();
    this.league?.apply(action);
    this.save();
  }

  /** A table as it stands now, wherever a change has moved it. @param {string} key */
  table(key) {
    return this.view ? tablesOf(this.view).find((table) => table.key === key) : undefined;
  }

  /** The numbers that an action needs. If the pairing is gone, the engine refuses them. @param {string} key */
  placeOf(key) {
    this.refresh();
    return this.table(key)?.at ?? { round: 1, table: 0 };
  }

  /** Says whose device this is. @param {number | null} player */
  choose(player) {
    this.refresh();
    this.me = (player && this.view?.keys[player - 1]) || null;
    this.save();
  }

  /** Notes that a game on this device is a table's. @param {string} game @param {Expected} expected */
  expect(game, expected) {
    this.games[game] = expected;
    this.save();
  }

  /**
   * Gives a finished game as its table's result, once. A game that is refused can be given again, since its pairing
   * may come back. Only the first refusal is thrown.
   * @param {string} game @param {string} record
   */
  report(game, record) {
    const place = this.placeOf(this.games[game].table);
    const expected = this.games[game];
    if (!this.league || expected.reported) return;
    try {
      this.league.apply({ kind: "result", ...place, record });
    } catch (error) {
      // Both players' devices report an online game, and the second finds it counted.
      if (/** @type {{ reason?: string }} */ (error).reason !== "alreadyCounted") {
        if (expected.refused) return;
        this.expect(game, { ...expected, refused: true });
        throw error;
      }
    }
    this.expect(game, { ...expected, reported: true });
  }

  /** Takes in a further link, a file, or a stored copy from a backup or another tab. @param {Partial<StoredLeague>} other */
  absorb({ access = this.access, file, me, games = {}, events = [] }) {
    if (file && this.league) this.league.merge(file, "organiser");
    else if (file) this.league = this.#surroundings.engine.League.load(file);
    const relays = [...new Set([...this.access.relays, ...access.relays])];
    this.access = { ...(reaches(this.role, access.role) ? this.access : access), relays };
    this.me = me ?? this.me;
    for (const [id, game] of Object.entries(games)) if (!this.games[id]?.reported) this.games[id] = game;
    for (const event of events.filter(({ pubkey, content }) => !this.#events.has(pubkey + content))) {
      const { parcel } = this.channel.envelope.open(event);
      this.league ??= this.#surroundings.engine.League.load(parcel);
      this.#take(event, parcel);
    }
    this.#look();
  }

  /** Takes in what another tab has stored. */
  refresh() {
    const text = this.#surroundings.shelf.read(this.id);
    if (text === null || text === this.#stored) return;
    const stored = parsed(text) ?? {};
    // Saving would write over what a later release has stored.
    if (stored.format > 1) throw Object.assign(new Error("a later release stored this"), { reason: "newerFormat" });
    this.absorb(stored);
    this.#stored = text;
    this.#announce();
  }

  /** Stores the league, and then sends whatever has not been sent. */
  save() {
    this.#gathering.clear();
    this.refresh();
    this.#look();
    for (const parcel of (this.isShared && this.league?.parcels(this.#sent)) || []) {
      this.#take(this.channel.envelope.seal({ parcel }, signingKey(this.#cipher, this.access, this.role)), parcel);
    }
    const { shelf } = this.#surroundings;
    this.isStored = shelf.write(this.id, JSON.stringify(this.toStored()));
    this.#stored = shelf.read(this.id);
    this.channel.update();
    this.#announce();
  }

  /** @returns {StoredLeague} */
  toStored() {
    const { access, me, games, view } = this;
    const file = (!this.isShared && this.league?.save()) || null;
    const summary = view && summaryOf(view, this);
    return { format: 1, access, file, me, games, events: [...this.#events.values()], summary };
  }

  /** The league as a file for anyone to read, and so without the links to its online games. */
  toFile() {
    const file = JSON.parse(this.league?.save() ?? "");
    const log = file.log.filter((/** @type {any} */ { change }) => change.kind !== "start");
    return JSON.stringify({ ...file, log });
  }

  /** Starts to use these relays, beside any that it has. @param {string[]} relays */
  share(relays) {
    this.absorb({ access: { ...this.access, relays } });
    this.save();
    this.connect();
  }

  /** Contacts the league's relays, if it is shared. */
  connect() {
    this.channel.connect(this.addresses);
    this.#refetching.set(REFETCH_MS, () => {
      if (this.channel.urgent) this.channel.close();
      this.connect();
    });
  }

  close() {
    this.#refetching.clear();
    if (this.#gathering.isSet) this.#gathered();
    this.channel.close();
  }

  /** The text that follows `#l=`. @param {LeagueRole} role */
  link(role) {
    return writeLink(this.#cipher, this.access, role);
  }

  /** Hides a text from watchers. @param {string} text */
  sealForMembers(text) {
    return this.#cipher.encrypt(text, this.#membersKey());
  }

  /** @param {string} sealed */
  openForMembers(sealed) {
    return this.#cipher.decrypt(sealed, this.#membersKey());
  }

  #membersKey() {
    return this.#cipher.hash(`cipher ${secretOf(this.#cipher, this.access, "member")}`);
  }

  /** @param {LeagueRole} role @param {string} key @returns {import("../../net/relays/channel.js").Author} */
  #author(role, key) {
    const mine = reaches(this.role, role) ? signingKey(this.#cipher, this.access, role) : undefined;
    return { key, wanted: "all", signingKey: mine };
  }

  /** @param {Signed} event @param {string} parcel */
  #heard(event, parcel) {
    if (event.pubkey === this.access.organiser) this.league ??= this.#surroundings.engine.League.load(parcel);
    if (this.league) this.#take(event, parcel);
    else this.#early.push([event, parcel]);
    if (!this.#gathering.isSet) this.#gathering.set(GATHER_MS + this.#events.size, () => this.#gathered());
  }

  #gathered() {
    for (const [event, parcel] of this.league ? this.#early.splice(0) : []) {
      try {
        this.#take(event, parcel);
      } catch (fault) {
        this.ignored = /** @type {import("../../net/faults.js").Fault} */ (fault);
      }
    }
    this.save();
  }

  /** @param {Signed} event @param {string} parcel */
  #take(event, parcel) {
    const signers = { [this.access.members]: "member", [this.access.organiser]: "organiser" };
    const from = /** @type {LeagueRole} */ (signers[event.pubkey] ?? "watcher");
    for (const receipt of this.league?.merge(parcel, from) ?? []) this.#sent.add(receipt);
    this.#events.set(event.pubkey + event.content, event);
  }

  #look() {
    this.league?.actAs(this.role, this.#device, this.me);
    this.view = this.league?.view() ?? null;
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}

// One online game on this device: what it knows, what it signs, and when it stores and sends that.

import { Envelope, cleanEvent } from "./envelope.js";
import { illegalMove } from "./faults.js";
import { readKept, writeKept } from "./kept.js";
import { Ledger } from "./ledger.js";
import { Mail } from "./mail.js";
import { offerText, otherSeat } from "./offer.js";
import { Pen } from "./pen.js";
import { Referee } from "./referee.js";
import { GRACE_MS, Timing } from "./timing.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Signed } from "./relays/cipher.js" */
/** @import { End, Guest, Rematch } from "./referee.js" */

/** @param {import("./relays/cipher.js").Cipher} cipher @param {import("./offer.js").Offer} offer */
export const gameId = (cipher, offer) => cipher.hash(offerText(offer));

export class Room {
  /** The last thing from a relay that was refused, until the game moves on. @type {import("./faults.js").Fault | null} */
  complaint = null;
  /** @type {Pen | null} */
  own = null;
  /** @type {Signed | null} */
  #claim = null;
  /** Who may claim the free seat. Only the host asks. */
  #claimant = "";
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** The id of the last event of ours that a relay confirmed. */
  #taken = "";
  #stored = "";
  #closed = false;
  #cancelAlarm = () => {};
  #world;
  #envelope;

  /** @param {import("./world.js").World} world @param {import("./offer.js").Ticket} ticket */
  constructor(world, ticket) {
    this.#world = world;
    this.ticket = ticket;
    this.offer = ticket.offer;
    this.id = gameId(world.cipher, this.offer);
    this.#envelope = new Envelope(world, this.id, ticket.read);
    this.referee = new Referee(world, this.id, this.offer, () => this.own?.chain ?? []);
    this.ledger = new Ledger(this.offer, this.#envelope, this.referee);
    this.timing = new Timing(world.now, this.offer.clock, this.ledger);
    this.mail = new Mail(this);
  }

  get hosting() {
    return this.own?.key === this.offer.key;
  }

  /** Null for a watcher, and for a guest whom the host has not answered. @returns {Player | null} */
  get seat() {
    const { guest } = this.ledger;
    if (this.hosting) return this.offer.seat;
    return guest && guest.key === this.own?.key && guest.tip === this.own?.chain[0] ? otherSeat(this.offer.seat) : null;
  }

  get claiming() {
    return Boolean(this.#claim) && !this.ledger.guest;
  }

  get myMove() {
    return this.seat !== null && this.ledger.toMove === this.seat;
  }

  get names() {
    const name = this.ledger.guest?.name ?? (this.claiming ? this.own?.name : "");
    return { ...this.referee.setup.names, ...(name && { [otherSeat(this.offer.seat)]: name }) };
  }

  /** The game so far, with any ending. */
  get moves() {
    const { moves, ending } = this.ledger;
    return ending ? [...moves, ending.move] : moves;
  }

  /** The last thing that this device's seat has signed. */
  get ownEvent() {
    return this.claiming ? this.#claim : ((this.seat && this.ledger.latest[this.seat]?.event) ?? null);
  }

  /** Whether a relay has ever confirmed that, even if none can be reached now. */
  get taken() {
    return this.#taken === this.ownEvent?.id;
  }

  get events() {
    return this.#claim && this.claiming ? [this.#claim] : this.ledger.events;
  }

  get authors() {
    const other = this.ledger.guest?.key ?? (this.#claim?.pubkey || this.#claimant);
    return other ? [this.offer.key, other] : [this.offer.key];
  }

  /** Whether the other player has been silent for so long that the game may be claimed. */
  get claimable() {
    const { running } = this.timing;
    return Boolean(this.seat && running && running !== this.seat && this.mail.live && this.#overdue(running));
  }

  /** @param {() => void} listener Called after any change. @param {AbortSignal} [signal] */
  subscribe(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Takes in what was stored, or came in a seat's link. @param {import("./kept.js").Kept} kept */
  adopt({ ticket, secret, name, events, claim, since, taken }) {
    const { cipher } = this.#world;
    if (secret && secret !== this.own?.secret) {
      this.own = new Pen(cipher, this.#envelope, this.referee, secret, name);
      this.ticket = ticket;
      this.#claim = null;
      this.#claimant = this.hosting && ticket.claim ? cipher.publicKey(ticket.claim) : "";
    }
    for (const event of events) this.ledger.receive(event);
    this.#claim ??= claim ?? null;
    if (taken && taken === this.ownEvent?.id) this.#taken = taken;
    if (since && since.moves >= (this.timing.since?.moves ?? 0)) this.timing.since = since;
  }

  /** Takes in what another tab has stored. */
  reread() {
    const text = this.#world.shelf.read(this.id);
    if (!text || text === this.#stored) return;
    const kept = readKept(text);
    this.adopt(this.seat ? { ...kept, secret: null } : kept);
    this.#stored = text;
  }

  /** A guest's claim is signed here, so that it is stored with the seat that it asks for. */
  #store() {
    const { ticket, own, ledger } = this;
    if (own && ticket.claim && !this.hosting && !ledger.guest)
      this.#claim ??= own.claim(otherSeat(this.offer.seat), ticket.claim);
    const [secret, name, claim] = [own?.secret ?? null, own?.name ?? "", this.claiming ? this.#claim : null];
    const taken = this.taken ? this.#taken : undefined;
    const text = writeKept({ ticket, secret, name, events: ledger.events, claim, since: this.timing.since, taken });
    if (text !== this.#stored) this.#world.shelf.write(this.id, (this.#stored = text));
  }

  /** Stores the game, and only then sends anything. */
  commit() {
    if (this.#closed) return;
    this.reread();
    this.#store();
    this.mail.update(this.ownEvent);
    this.mailChanged();
  }

  /** Takes an event from a relay or a link, and says whether it was news. A refusal changes nothing. @param {unknown} given */
  receive(given) {
    const event = cleanEvent(given);
    const isClaim = event.pubkey === (this.#claimant || this.#claim?.pubkey);
    if (!(isClaim ? this.#answer(event) : this.ledger.receive(event))) return false;
    this.complaint = null;
    this.commit();
    return true;
  }

  /** The host gives the free seat to the first claim. @param {Signed} claim */
  #answer(claim) {
    if (!this.hosting || this.ledger.guest) return false;
    this.#envelope.verify(claim);
    const guest = this.referee.readClaim(this.#envelope.open(claim));
    this.reread();
    if (!this.ledger.guest) this.#sign([], { guest });
    return true;
  }

  /** @param {unknown} event From a relay. */
  heard(event) {
    try {
      this.receive(event);
    } catch (error) {
      const fault = /** @type {import("./faults.js").Fault} */ (error);
      if (!fault.reason) throw error;
      this.complaint = fault;
      this.mailChanged();
    }
  }

  /** @returns {void} */
  mailChanged() {
    const { ownEvent, timing } = this;
    if (ownEvent && !this.taken && this.mail.holds(ownEvent.id)) {
      this.#taken = ownEvent.id;
      return this.commit();
    }
    // The other's clock cannot have started before a relay took our turn.
    if (!this.myMove && (!ownEvent || this.mail.holds(ownEvent.id)) && timing.start()) return this.commit();
    this.#cancelAlarm();
    const { running } = timing;
    if (running && this.seat && !this.#closed) {
      const wait = timing.left(running) + (this.myMove ? 0 : GRACE_MS);
      if (wait > 0) this.#cancelAlarm = this.#world.later(Math.min(wait, 2 ** 30), () => this.commit());
      // Another device of this seat may have moved in time, so the relays are heard first.
      else if (this.myMove && !this.mail.connecting) return this.#finish("timeout");
    }
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {Player} seat */
  #overdue(seat) {
    return this.timing.left(seat) <= (seat === this.seat ? 0 : -GRACE_MS);
  }

  /** The player can see the turn that is theirs to answer, so their clock starts. */
  shown() {
    if (this.myMove && this.timing.start()) this.commit();
  }

  /** The roll that this device's seat is to split. */
  roll() {
    const { guest, moves } = this.ledger;
    if (!guest || !this.myMove) throw this.refusal();
    return this.referee.dice(guest).roll(this.referee.course(moves).rolls.length + 1, moves);
  }

  /** Signs and sends a whole turn, which is then final. @param {number} at The moves before it. @param {string[]} turn */
  send(at, turn) {
    this.reread();
    const fresh = this.myMove && at === this.ledger.moves.length;
    if (fresh && this.seat && !this.#overdue(this.seat)) {
      this.#sign([...this.ledger.moves, ...turn]);
      return this.commit();
    }
    if (fresh) this.#finish("timeout");
    else this.commit();
    throw this.refusal();
  }

  /** @param {End} how */
  end(how) {
    this.reread();
    if (how === "claim" ? this.claimable : this.seat && this.ledger.toMove) return this.#finish(how);
    this.commit();
    throw this.refusal();
  }

  /** @param {End} end */
  #finish(end) {
    this.#sign(this.ledger.moves, { end });
    this.commit();
  }

  /** Adds an offer of another game to what this seat has last said. @param {Rematch} rematch */
  propose(rematch) {
    const last = this.seat && this.ledger.latest[this.seat];
    this.#sign(last?.moves ?? [], { end: last?.end, rematch });
    this.commit();
  }

  /** Why this device may not move now. */
  refusal() {
    if (this.ledger.over) return illegalMove("gameOver", "the game is over");
    if (!this.seat) return illegalMove("noSeat", "this device has no seat in the game");
    if (!this.ledger.guest) return illegalMove("noGuest", "nobody has joined the game yet");
    return illegalMove("notYourTurn", "that is not this device's to play now");
  }

  /** @param {string[]} moves @param {{ guest?: Guest, end?: End, rematch?: Rematch }} [more] */
  #sign(moves, { guest = this.ledger.guest ?? undefined, end, rematch } = {}) {
    const { seat, own } = this;
    if (!seat || !own || !guest) throw this.refusal();
    this.ledger.keep(own.sign(seat, { guest, moves, spent: this.timing.spent(seat), end, rematch }));
  }

  close() {
    this.#closed = true;
    this.#cancelAlarm();
    this.mail.close();
  }
}

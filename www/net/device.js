// All of one device's online games: opening them, joining them, and the sockets that they share.

import { socketAddress } from "./addresses.js";
import { badLink, illegalMove, noOnline } from "./faults.js";
import { readKept } from "./kept.js";
import { invitationLink, readLink, seatLink, turnLink, watchersLink } from "./links.js";
import { checkOffer, readWishes } from "./offer.js";
import { Relay } from "./relay.js";
import { newRematch, offeredRematch } from "./rematch.js";
import { Room, gameId } from "./room.js";
import { commitment, readingSecret } from "./secrets.js";

/** @import { Link } from "./links.js" */
/** @import { Ticket } from "./offer.js" */

export class Device {
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /** @type {Map<string, Relay>} */
  #relays = new Map();

  /** Whether the page lets any relay be contacted. */
  allowed = () => true;

  /** @param {import("./world.js").World} world */
  constructor(world) {
    this.world = world;
  }

  /** A game that is on this device, or null. It contacts nothing. @param {string} id */
  find(id) {
    const open = this.#rooms.get(id);
    const text = open ? null : this.world.shelf.read(id);
    if (!text) return open ?? null;
    const room = new Room(this.world, readKept(text).ticket);
    room.reread();
    this.#rooms.set(id, room);
    return room;
  }

  /** @param {Ticket} ticket */
  findFor({ offer }) {
    return this.find(gameId(this.world.cipher, offer));
  }

  /** The addresses of an offer's relays that this page may use. @param {{ relays: string[] }} offer */
  addresses({ relays }) {
    if (!this.allowed()) return [];
    return [...new Set(relays.flatMap((relay) => socketAddress(relay, this.world.page) ?? []))];
  }

  /** Connects a game to its relays. @param {Room} room */
  follow(room) {
    const relays = this.addresses(room.offer).map((address) => {
      const relay = this.#relays.get(address) ?? new Relay(this.world, address);
      this.#relays.set(address, relay);
      return relay;
    });
    room.commit();
    room.mail.open(this.world, relays);
    return room;
  }

  /** @param {Ticket} ticket @param {string | null} secret @param {string} [name] @param {import("./relays/cipher.js").Signed[]} [events] */
  #enter(ticket, secret, name = "", events = []) {
    const room = this.findFor(ticket) ?? new Room(this.world, ticket);
    room.reread();
    room.adopt({ ticket, secret, name, events });
    this.#rooms.set(room.id, room);
    return this.follow(room);
  }

  /** Opens a game. @param {import("./offer.js").Wishes} wishes @param {string[]} relays */
  invite(wishes, relays) {
    const { cipher } = this.world;
    const [secret, claim] = [cipher.random(), cipher.random()];
    const offer = { ...readWishes(this.world, wishes), relays, ...commitment(cipher, secret) };
    return this.#enter({ offer, read: readingSecret(cipher, claim), claim }, secret);
  }

  /** Reads a link, and contacts nothing. @param {unknown} text */
  read(text) {
    const link = readLink(this.world.cipher, text);
    if (link.kind !== "turn") checkOffer(this.world.engine, link.ticket.offer);
    return link;
  }

  /** Claims the free seat, or watches if the ticket allows no more. @param {Ticket} ticket */
  join(ticket, name = "") {
    const known = this.findFor(ticket);
    known?.reread();
    if (known && (known.own || known.ledger.guest || !ticket.claim)) return this.follow(known);
    (known ?? new Room(this.world, ticket)).referee.checkName(name);
    return this.#enter(ticket, ticket.claim ? this.world.cipher.random() : null, name);
  }

  /** @param {Extract<Link, { kind: "turn" }>} link */
  takeTurn({ id, event }) {
    const room = this.find(id);
    if (!room) throw badLink("gameNotHere", "the turn belongs to a game that is not on this device");
    const news = room.receive(event);
    return { room: this.follow(room), news };
  }

  /** @param {Extract<Link, { kind: "seat" }>} link */
  takeSeat({ ticket, secret, name, events }) {
    const known = this.findFor(ticket);
    if (known?.seat && known.own?.secret !== secret)
      throw badLink("otherSeatHere", "this device holds the game's other seat");
    return this.#enter(ticket, secret, name, events);
  }

  /** Whether this device has a game's invitation to give. A rematch has none. @param {Room} room */
  invites({ hosting, ticket: { claim, read } }) {
    return Boolean(hosting && claim && readingSecret(this.world.cipher, claim) === read);
  }

  /** The texts of a game's links. Those that this device cannot make are null. @param {Room} room */
  links(room) {
    const { ticket, offer, id, own, ownEvent, ledger, mail, seat, claiming } = room;
    // With every event at a relay, a seat's link is short enough for a QR code.
    const events = ledger.events.every((event) => mail.holds(event.id)) ? [] : ledger.events;
    return {
      play: this.invites(room) && ticket.claim ? invitationLink(offer, ticket.claim) : null,
      watch: watchersLink(ticket),
      turn: ownEvent && turnLink(id, ownEvent),
      seat: own && (seat || claiming) ? seatLink(ticket, own.secret, own.name, events) : null,
    };
  }

  /** The rematch on offer, and its game if that is on this device. @param {Room} room */
  offered(room) {
    const offered = offeredRematch(this.world, room);
    return offered && { ...offered, room: this.findFor(offered.ticket) };
  }

  /** This device's own rematch, if the other player's has crossed it and is still to be taken up. @param {Room} room */
  beatenRematch(room) {
    const own = room.seat && offeredRematch(this.world, room, [room.seat]);
    const beaten = own && !this.offered(room)?.room ? this.findFor(own.ticket) : null;
    return beaten?.ledger.guest ? null : beaten;
  }

  /** Takes up the rematch on offer, or else offers one. @param {Room} room */
  rematch(room) {
    room.reread();
    const offered = this.offered(room);
    if (offered?.room) return this.follow(offered.room);
    // Our own offer's seat is on the device that made it.
    if (offered?.by === room.seat) throw noOnline("rematchElsewhere", "the rematch was offered from another device");
    if (offered) return this.join(offered.ticket);
    if (!room.seat || !room.ledger.over) throw illegalMove("notYourTurn", "a player offers a rematch after the game");
    const { rematch, secret, ticket } = newRematch(this.world, room, room.seat);
    const next = this.#enter(ticket, secret);
    room.propose(rematch);
    return next;
  }

  /** Takes in what other tabs have stored. */
  reread() {
    for (const room of this.#rooms.values()) room.commit();
  }

  /** After sleep, or a change of network. */
  wake() {
    for (const relay of this.#relays.values()) relay.reconnect();
    this.reread();
  }

  /** Dials a relay that has failed now, without waiting for its next try. @param {string} address */
  retry(address) {
    const relay = this.#relays.get(address);
    if (relay?.trouble) relay.reconnect();
  }

  /** Closes every socket. A game that is followed again connects again. */
  rest() {
    for (const room of this.#rooms.values()) room.mail.close();
  }

  /** Stops following a game. What is stored stays. @param {string} id */
  leave(id) {
    this.#rooms.get(id)?.close();
    this.#rooms.delete(id);
  }

  close() {
    for (const id of [...this.#rooms.keys()]) this.leave(id);
  }
}

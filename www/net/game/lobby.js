// All of one device's online games: opening them, joining them, and finding them again.

import { addressesFor } from "../addresses.js";
import { badLink, illegalMove, noOnline } from "../faults.js";
import { invitationLink, readLink, seatLink, turnLink, watchersLink } from "./links.js";
import { checkOffer, readWishes } from "./offer.js";
import { OnlineGame, gameId } from "./online-game.js";
import { newRematch, offeredRematch } from "./rematch.js";
import { commitment, readingSecret } from "./secrets.js";
import { damaged, readStored } from "./stored.js";

/** @import { Link } from "./links.js" */
/** @import { Ticket } from "./offer.js" */
/** @import { Stored } from "./stored.js" */

export class Lobby {
  /** The site's present relays, which every game uses beside its own. Null forbids all relays. @type {string[] | null} */
  siteRelays = [];
  /** @type {Map<string, OnlineGame>} */
  #games = new Map();

  /** @param {import("./world.js").Surroundings} surroundings */
  constructor(surroundings) {
    /** @type {import("./world.js").World} */
    this.world = { ...surroundings.pool.line, ...surroundings };
  }

  /** A game that is on this device, or null. It contacts nothing. @param {string} id */
  find(id) {
    const open = this.#games.get(id);
    const text = open ? null : this.world.shelf.read(id);
    if (!text) return open ?? null;
    const { ticket } = readStored(text);
    try {
      const game = new OnlineGame(this.world, ticket);
      game.reread();
      this.#games.set(id, game);
      return game;
    } catch {
      throw damaged();
    }
  }

  /** @param {Ticket} ticket */
  findFor({ offer }) {
    return this.find(gameId(this.world.cipher, offer));
  }

  /** The addresses of the relays that a game uses on this page. @param {{ relays: string[] }} offer */
  addresses({ relays }) {
    return this.siteRelays ? addressesFor(relays, this.siteRelays, this.world.page) : [];
  }

  /** Connects a game to its relays. @param {OnlineGame} game */
  follow(game) {
    game.commit();
    game.channel.connect(this.addresses(game.offer));
    return game;
  }

  /** Stores a game. Its events come from outside, so they are checked. @param {Stored} stored */
  #enter({ events, ...rest }) {
    const game = this.findFor(rest.ticket) ?? new OnlineGame(this.world, rest.ticket);
    game.reread();
    game.adopt({ ...rest, events: [] });
    this.#games.set(game.id, game);
    game.receive(events);
    return game;
  }

  /** Opens a game. @param {import("./offer.js").Wishes} wishes @param {string[]} relays */
  invite(wishes, relays) {
    const { cipher } = this.world;
    const [secret, claim] = [cipher.random(), cipher.random()];
    const offer = { ...readWishes(this.world, wishes), relays, ...commitment(cipher, secret) };
    const ticket = { offer, read: readingSecret(cipher, claim), claim };
    return this.follow(this.#enter({ ticket, secret, name: "", events: [] }));
  }

  /** Reads a link, and contacts nothing. @param {unknown} text */
  read(text) {
    const link = readLink(this.world.cipher, text);
    if (link.kind !== "turn") checkOffer(this.world.engine, link.ticket.offer);
    return link;
  }

  /** Asks for the free seat, or watches if there is none or the ticket allows no more. @param {Ticket} ticket */
  join(ticket, name = "") {
    const known = this.findFor(ticket);
    known?.reread();
    const asks = ticket.claim && !known?.signer && !known?.ledger.guest;
    if (asks) (known ?? new OnlineGame(this.world, ticket)).referee.checkName(name);
    return this.follow(this.#enter({ ticket, secret: asks ? this.world.cipher.random() : null, name, events: [] }));
  }

  /** @param {Extract<Link, { kind: "turn" }>} link */
  takeTurn({ id, events }) {
    const game = this.find(id);
    if (!game) throw badLink("gameNotHere", "the turn belongs to a game that is not on this device");
    const news = game.receive(events);
    return { game: this.follow(game), news };
  }

  /** @param {Extract<Link, { kind: "seat" }>} link */
  takeSeat({ ticket, secret, name, events }) {
    const known = this.findFor(ticket);
    if (known?.seat && known.signer?.secret !== secret)
      throw badLink("otherSeatHere", "this device holds a seat in the game already");
    return this.follow(this.#enter({ ticket, secret, name, events }));
  }

  /** Brings a game back from a backup, without setting back one that is here. It contacts nothing. @param {string} text As it was stored. */
  restore(text) {
    const stored = readStored(text);
    const { ticket, secret, name, events } = stored;
    checkOffer(this.world.engine, ticket.offer);
    return this.#enter(this.findFor(ticket)?.signer ? { ticket, secret, name, events } : stored);
  }

  /** The texts of a game's links. Those that this device cannot make are null. @param {OnlineGame} game */
  links(game) {
    const { ticket, signer, ledger, channel, seat, seating } = game;
    // With every event at a relay, a seat's link is short enough for a QR code.
    const events = ledger.events.every((event) => channel.holds(event)) ? [] : ledger.events;
    // A rematch is offered in the last event of the game before it.
    const bearer = !ledger.guest && game.hosting ? game.parent && this.find(game.parent) : game;
    return {
      play: ticket.claim ? invitationLink(this.world.cipher, ticket) : null,
      watch: watchersLink(ticket),
      turn: bearer && bearer.ownEvent ? turnLink(bearer.id, bearer.events) : null,
      seat: signer && (seat || seating.joining) ? seatLink(ticket, signer.secret, signer.name, events) : null,
    };
  }

  /** The rematch on offer, and its game if that is on this device. @param {OnlineGame} game */
  offered(game) {
    const offered = offeredRematch(this.world, game);
    return offered && { ...offered, game: this.findFor(offered.ticket) };
  }

  /** This device's own rematch, if the other player's has crossed it and is still to be taken up. @param {OnlineGame} game */
  beatenRematch(game) {
    const own = game.seat && offeredRematch(this.world, game, [game.seat]);
    const beaten = own && !this.offered(game)?.game ? this.findFor(own.ticket) : null;
    return beaten?.ledger.guest ? null : beaten;
  }

  /** Takes up the rematch on offer, or else offers one. @param {OnlineGame} game */
  rematch(game) {
    game.reread();
    const offered = this.offered(game);
    if (offered?.game) return this.follow(offered.game);
    // Our own offer's seat is on the device that made it.
    if (offered?.by === game.seat) throw noOnline("rematchElsewhere", "the rematch was offered from another device");
    if (offered) return this.join(offered.ticket);
    if (!game.seat || !game.ledger.over) throw illegalMove("notYourTurn", "a player offers a rematch after the game");
    const { rematch, secret, ticket } = newRematch(this.world, game, game.seat);
    const next = this.follow(this.#enter({ ticket, secret, name: "", events: [], parent: game.id }));
    game.propose(rematch);
    return next;
  }

  /** Takes in what another tab has stored. @param {string} id */
  reread(id) {
    this.#games.get(id)?.commit();
  }

  /** Leaves every relay. A game that is followed again connects again. */
  rest() {
    for (const game of this.#games.values()) game.disconnect();
  }

  /** Stops following a game. What is stored stays. @param {string} id */
  leave(id) {
    this.#games.get(id)?.close();
    this.#games.delete(id);
  }

  close() {
    for (const id of [...this.#games.keys()]) this.leave(id);
  }
}

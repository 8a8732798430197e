// Getting a seat: a guest asks for the free one, and a player who has lost theirs asks the opponent to give it back.
// Both are signed with the invitation's key, so a watcher's link can do neither.

import { illegalMove } from "../faults.js";
import { readRequest } from "./messages.js";
import { otherSeat } from "./offer.js";
import { MOST_HANDOVERS, allKeys } from "./roster.js";
import { Signer } from "./signer.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Signed } from "../relays/cipher.js" */
/** @import { SeatRequest } from "./messages.js" */

export class Seating {
  /** The keys whose requests this player has turned down. @type {string[]} */
  declined = [];
  /** What this device has signed while it waits. A host's says nothing, and shows whether a relay takes the game. @type {{ event: Signed, request?: SeatRequest } | null} */
  #own = null;
  /** @type {SeatRequest[]} */
  #requests = [];
  /** Those who ask this host for the free seat. @type {{ roster: import("./roster.js").Roster, date: number }[]} */
  #comers = [];
  #invitationKey = "";
  #game;
  #cipher;

  /** @param {import("../relays/cipher.js").Cipher} cipher @param {import("./online-game.js").OnlineGame} game */
  constructor(cipher, game) {
    this.#cipher = cipher;
    this.#game = game;
  }

  /** The public key of the invitation, or an empty text. */
  get invitationKey() {
    const { claim } = this.#game.ticket;
    this.#invitationKey ||= claim ? this.#cipher.publicKey(claim) : "";
    return this.#invitationKey;
  }

  /** What this device is waiting to have answered. */
  get pending() {
    const { ledger, signer } = this.#game;
    const request = this.#own?.request;
    if (!request) return ledger.guest ? null : (this.#own?.event ?? null);
    const { seated = true, roster } = ledger.standing ?? {};
    const given = !seated && roster?.handovers.at(-1)?.key === signer?.key;
    const open = !ledger.over && (roster?.handovers.length ?? 0) <= request.handovers;
    return given || open ? (this.#own?.event ?? null) : null;
  }

  /** Whether this device has asked for the free seat. */
  get joining() {
    return Boolean(this.pending) && !this.#game.hosting && !this.#own?.request;
  }

  /** This device's request to have a seat back. */
  get recovering() {
    return (this.pending && this.#own?.request) ?? null;
  }

  /** Whether this device may ask to have a seat back. */
  get canRecover() {
    const { seat, ticket, ledger } = this.#game;
    const handovers = ledger.standing?.roster.handovers.length ?? Infinity;
    return Boolean(!seat && ticket.claim && !ledger.over && handovers < MOST_HANDOVERS);
  }

  /** Whether this device held a seat that has since been given to another. */
  get isReplaced() {
    const { seat, offer, signer, ledger } = this.#game;
    return Boolean(!seat && signer && ledger.standing && allKeys(offer, ledger.standing.roster).includes(signer.key));
  }

  /** The request for the other seat that this player has to answer. */
  get request() {
    const { seat, offer, ledger } = this.#game;
    const roster = ledger.standing?.roster;
    if (!seat || !roster || ledger.over || !(ledger.standing?.seated || this.#game.ownEntry)) return null;
    const settled = [...allKeys(offer, roster), ...this.declined];
    const open = this.#requests.filter(
      ({ handovers, key }) => handovers === roster.handovers.length && !settled.includes(key),
    );
    return open.findLast((request) => request.seat !== seat) ?? null;
  }

  /** @param {Signed | null} event As it was stored. */
  restore(event) {
    const message = event && this.#game.channel.envelope.open(event);
    this.#own = event && { event, request: message?.request && readRequest(message.request) };
  }

  /** Signs what a host or a guest says before the game starts, if that is still to do. */
  introduce() {
    const { signer, ledger, hosting, ticket, offer, referee, channel } = this.#game;
    if (this.#own || ledger.guest || !signer || !ticket.claim) return;
    const chain = signer.chain();
    const guest = { key: signer.key, tip: chain[0], name: signer.name };
    const event = hosting
      ? channel.envelope.seal({ open: true }, signer.signingKey)
      : channel.envelope.seal({ guest, link: chain[referee.course([]).depths[otherSeat(offer.seat)]] }, ticket.claim);
    this.#own = { event };
  }

  /** @param {Signed} event Signed with the invitation's key. @param {import("../relays/envelope.js").Message} message */
  heard({ created_at: date }, message) {
    const { hosting, ledger, referee } = this.#game;
    if (message.request) this.#requests.push(readRequest(message.request));
    else if (hosting && !ledger.guest) this.#comers.push({ roster: referee.readJoining(message), date });
  }

  /** The host gives the free seat to whoever asked first. */
  admit() {
    const [first] = this.#comers.splice(0).sort((a, b) => a.date - b.date);
    if (first && !this.#game.ledger.guest) this.#game.sign([], {}, first.roster);
  }

  /** Says "this is my seat", with a new key and a new dice chain. @param {Player} seat */
  recover(seat) {
    const game = this.#game;
    game.reread();
    const handovers = game.ledger.standing?.roster.handovers.length ?? 0;
    if (!this.canRecover || !game.ticket.claim) throw illegalMove("noSeat", "this device cannot ask for a seat");
    game.signer = new Signer(this.#cipher, this.#cipher.random(), "");
    const request = { seat, key: game.signer.key, tip: game.signer.chain()[0], handovers };
    this.#own = { event: game.channel.envelope.seal({ request }, game.ticket.claim), request };
    game.commit();
  }

  /** Gives the other seat to whoever asks for it. A roll that is due is then drawn afresh. @param {SeatRequest} request */
  confirm({ seat, key, tip }) {
    const game = this.#game;
    game.reread();
    const { signer, ledger, clock } = game;
    if (!signer || !ledger.standing || this.request?.key !== key) return game.commit();
    const handover = { seat, key, at: ledger.moves.length, tips: { red: tip, blue: tip }, spent: clock.spent(seat) };
    handover.tips[otherSeat(seat)] = signer.chain(handover)[0];
    const { guest, handovers } = ledger.standing.roster;
    game.sign(ledger.moves, {}, { guest, handovers: [...handovers, handover] });
    game.commit();
  }

  /** @param {SeatRequest} request */
  decline({ key }) {
    this.#game.reread();
    this.declined = [...this.declined, key].slice(-MOST_HANDOVERS);
    this.#game.commit();
  }

  /** Takes the seat that this device has been given. It does so once, since a second handover could pick its dice. */
  accept() {
    const game = this.#game;
    if (!game.seat || game.ownEntry || !this.recovering) return;
    game.sign(game.ledger.moves);
    this.#own = null;
  }
}

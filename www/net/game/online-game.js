// One online game on this device: what it knows, what it signs, and when it stores and sends that.

import { illegalMove } from "../faults.js";
import { Channel } from "../relays/channel.js";
import { cleanEvent } from "../relays/envelope.js";
import { Alarm } from "../relays/line.js";
import { ClockDuties, SAME_TIME_MS } from "./clock-duties.js";
import { Ledger } from "./ledger.js";
import { VERSION, writeSaid } from "./messages.js";
import { SEATS, offerText, otherSeat } from "./offer.js";
import { Referee } from "./referee.js";
import { holder } from "./roster.js";
import { Seating } from "./seating.js";
import { SharedClock } from "./shared-clock.js";
import { Signer } from "./signer.js";
import { inCommon } from "./standing.js";
import { gistOf, readStored, writeStored } from "./stored.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Signed } from "../relays/cipher.js" */
/** @import { Message } from "../relays/envelope.js" */
/** @import { Remarks } from "./messages.js" */
/** @import { Stored } from "./stored.js" */

/** How often the relays are searched for an event that another goes on from. */
const SEARCH_MS = 60_000;
/** A relay may take this long to confirm a turn, and cost its player nothing. */
const FREE_WAIT_MS = 1000;

/** @param {import("../relays/cipher.js").Cipher} cipher @param {import("./offer.js").Offer} offer */
export const gameId = (cipher, offer) => cipher.hash(offerText(offer));

export class OnlineGame {
  /** @type {Signer | null} */
  signer = null;
  /** The last thing from a relay that was refused, until the game moves on. @type {import("../faults.js").Fault | null} */
  complaint = null;
  /** Whether this device's turn has given way to another that its seat played elsewhere, until it plays again. */
  overruled = false;
  /** Whether the game as it stands will outlast the page. */
  lasting = true;
  /** The id of the game whose rematch this is. @type {string | undefined} */
  parent;
  /** @type {string | null} */
  #putAway = null;
  /** The contents of this seat's events that have gone out. @type {Set<string>} */
  #sent = new Set();
  /** What was last read or written, as its text and as its gist. */
  #stored = { text: "", gist: "" };
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #closed = false;
  #world;
  #duties;
  #search;

  /** @param {import("./world.js").World} world @param {import("./offer.js").Ticket} ticket */
  constructor(world, ticket) {
    const { cipher } = world;
    this.#world = world;
    this.ticket = ticket;
    this.offer = ticket.offer;
    this.id = gameId(cipher, this.offer);
    this.referee = new Referee(world, this.id, this.offer);
    /** @type {Ledger} */
    this.ledger = new Ledger(cipher, this.offer, this.referee, ({ event }) => {
      if (event.pubkey !== this.signer?.key) return null;
      return this.#sent.has(event.content) ? "sent" : "unsent";
    });
    this.clock = new SharedClock(world.uptime, this.offer.clock, this.ledger);
    /** @type {Seating} */
    this.seating = new Seating(cipher, this);
    this.#duties = new ClockDuties(world, this);
    this.#search = new Alarm(world);
    // With the id in the key, no event opens in another game or under an altered offer.
    const form = { key: cipher.hash(`cipher ${this.id} ${ticket.read}`), version: VERSION };
    /** @type {Channel} */
    this.channel = new Channel(world.pool, form, {
      authors: () => this.#authors(),
      events: () => this.events,
      heard: (event, message) => {
        if (event.pubkey === this.signer?.key) this.#sent.add(event.content);
        this.#hear(event, message);
      },
      ignored: (fault) => this.#complain(fault),
      changed: () => this.commit(),
    });
  }

  get hosting() {
    return this.signer?.key === this.offer.key;
  }

  /** Null for a watcher, and for a device that has not been given its seat. @returns {Player | null} */
  get seat() {
    const roster = this.ledger.standing?.roster;
    if (!roster) return this.hosting ? this.offer.seat : null;
    return SEATS.find((seat) => holder(this.offer, roster, seat) === this.signer?.key) ?? null;
  }

  /** @returns {boolean} */
  get myMove() {
    return this.seat !== null && this.ledger.toMove === this.seat;
  }

  get names() {
    const name = this.ledger.guest?.name ?? (this.seating.joining ? this.signer?.name : "");
    return { ...this.referee.setup.names, ...(name && { [otherSeat(this.offer.seat)]: name }) };
  }

  /** The game so far, with any ending. */
  get moves() {
    const { moves, ending } = this.ledger;
    return ending ? [...moves, ending.move] : moves;
  }

  /** @returns {import("./referee.js").Entry | null} */
  get ownEntry() {
    return (this.seat && this.ledger.standing?.entries[this.seat]) ?? null;
  }

  /** The last thing that this device has to say. @returns {Signed | null} */
  get ownEvent() {
    return this.seating.pending ?? this.ownEntry?.event ?? null;
  }

  /** Whether a relay has ever confirmed that, or the other seat has answered it. Losing a relay unsends nothing. */
  get delivered() {
    const { ownEvent, ownEntry, ledger, seat } = this;
    if (!ownEvent || this.#sent.has(ownEvent.content)) return true;
    if (!ownEntry || ownEntry.rematch) return false;
    return ledger.standing?.speaker !== seat || Boolean(ledger.standing?.answered);
  }

  /** What every relay should hold. @returns {Signed[]} */
  get events() {
    const { pending } = this.seating;
    return pending ? [...this.ledger.events, pending] : this.ledger.events;
  }

  /** @returns {boolean} */
  get claimable() {
    return this.#duties.claimable;
  }

  /** Whether the game is put away as unfinished. It comes back when anything happens in it. @returns {boolean} */
  get isPutAway() {
    return this.#putAway === this.ledger.id && !this.seating.request;
  }

  /** @param {boolean} away */
  putAway(away) {
    this.reread();
    this.#putAway = away && !this.ledger.over ? this.ledger.id : null;
    this.commit();
  }

  /** @param {() => void} listener Called after any change. @param {AbortSignal} [signal] */
  subscribe(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** The other player comes first, since their news is what a list of games waits for. @returns {import("../relays/channel.js").Author[]} */
  #authors() {
    const { signer, seating, ledger, ticket } = this;
    const wanted = ledger.incomplete ? "all" : "latest";
    const keys = ledger.keys.sort((a, b) => Number(a === signer?.key) - Number(b === signer?.key));
    /** @type {import("../relays/channel.js").Author[]} */
    const authors = keys.map((key) => ({
      key,
      wanted,
      signingKey: key === signer?.key ? signer.signingKey : undefined,
    }));
    if (!seating.invitationKey || ledger.over) return authors;
    // Everyone who asks for the free seat signs with this key, and a later one must not hide the first.
    return [
      ...authors,
      { key: seating.invitationKey, wanted: ledger.guest ? "latest" : "all", signingKey: ticket.claim },
    ];
  }

  /** Takes in what this device has stored, or has checked. A seat that it holds is never given up. @param {Stored} stored */
  adopt({ ticket, secret, name, events, standing, pending, sent, count, declined, putAway, parent }) {
    const { ledger, seating } = this;
    if (ticket.claim) this.ticket = ticket;
    const fresh = events.filter((event) => !ledger.has(event));
    const entries = fresh.map((event) => this.referee.judge(event, this.channel.envelope.open(event)));
    // The events come first, since they may show that the seat which was held here has passed to another key.
    this.#following(() => ledger.add(entries, standing), count);
    if (secret && secret !== this.signer?.secret && !this.seat) {
      this.signer = new Signer(this.#world.cipher, secret, name);
      seating.restore(null);
    }
    if (secret === this.signer?.secret && pending !== undefined) seating.restore(pending);
    const own = pending ?? events.findLast(({ pubkey }) => pubkey === this.signer?.key);
    if (own && sent) this.#sent.add(own.content);
    if (count !== undefined) this.#duties.checkpoint = count;
    if (putAway !== undefined) this.#putAway = putAway;
    seating.declined = declined ?? seating.declined;
    this.parent ??= parent;
  }

  /** Takes in what another tab has stored. */
  reread() {
    const text = this.#world.shelf.read(this.id);
    if (!text || text === this.#stored.text) return;
    const stored = readStored(text);
    this.adopt(stored);
    this.#stored = { text, gist: gistOf(stored) };
  }

  #store() {
    const { ticket, signer, ledger, seating, ownEvent, parent } = this;
    /** @type {Stored} */
    const stored = {
      ticket,
      secret: signer?.secret ?? null,
      name: signer?.name ?? "",
      events: ledger.events,
      standing: ledger.id,
      pending: seating.pending,
      sent: this.#sent.has(ownEvent?.content ?? ""),
      count: this.#duties.checkpoint,
      declined: seating.declined,
      putAway: this.#putAway,
      parent,
    };
    const gist = gistOf(stored);
    if (gist === this.#stored.gist && this.lasting) return;
    this.#stored = { text: writeStored(stored), gist };
    this.lasting = this.#world.shelf.write(this.id, this.#stored.text);
  }

  /** Signs whatever is due without a tap, stores the game, and only then sends anything. @returns {void} */
  commit() {
    if (this.#closed) return;
    this.reread();
    this.seating.introduce();
    // Only a relay's whole answer shows who asked first, or that another device of the host has seated somebody.
    if (this.channel.live) this.seating.admit();
    this.seating.accept();
    this.#noteDelivery();
    const { ledger, channel, seat } = this;
    const remarks = this.#duties.due();
    if (remarks) this.sign(ledger.moves, remarks);
    // Nobody answers a game's last turn, so it is signed for, and no second version of it can stand.
    const unanswered = ledger.over && seat && ledger.standing?.speaker !== seat && !ledger.standing?.answered;
    if (unanswered && !this.ownEntry?.end && channel.live && !channel.connecting)
      this.sign(ledger.moves, this.#closing());
    this.#store();
    channel.update();
    if (!ledger.incomplete) this.#search.clear();
    else if (!this.#search.isSet) this.#searchRelays();
    for (const listener of [...this.#listeners]) listener();
  }

  #searchRelays() {
    this.channel.refetch();
    this.#search.set(SEARCH_MS, () => this.#searchRelays());
  }

  #noteDelivery() {
    const { ledger, channel, signer } = this;
    // A version that came in a link or a file is not heard again, so only this shows that it has gone out.
    for (const event of ledger.versions) {
      if (event.pubkey !== signer?.key || this.#sent.has(event.content) || !channel.holds(event)) continue;
      this.#sent.add(event.content);
      this.#following(() => ledger.add([]));
    }
    const { ownEvent, seat } = this;
    if (!ownEvent || !this.channel.holds(ownEvent)) return void (this.delivered && this.clock.confirm());
    this.#sent.add(ownEvent.content);
    const waited = this.clock.confirm();
    if (seat && waited > FREE_WAIT_MS) this.sign(this.ledger.moves, { spent: this.clock.spent(seat) + waited });
  }

  /** Takes in events from a link or a file, and says whether any was news. @param {unknown[]} given */
  receive(given) {
    const news = () => JSON.stringify([this.ledger.id, this.ledger.events, this.seating.request]);
    const before = news();
    for (const event of given.map(cleanEvent)) {
      this.channel.envelope.verify(event);
      this.#hear(event, this.channel.envelope.open(event));
    }
    this.seating.admit();
    this.commit();
    return news() !== before;
  }

  /** A refusal changes nothing. @param {Signed} event @param {Message} message */
  #hear(event, message) {
    if (message.open) return;
    this.reread();
    if (event.pubkey === this.seating.invitationKey) this.seating.heard(event, message);
    else this.#following(() => this.ledger.receive(event, message));
    this.complaint = null;
    this.commit();
  }

  /** Changes the ledger, and keeps up with it. @param {() => void} change @param {Stored["count"]} [count] */
  #following(change, count) {
    const { ledger, clock, seat } = this;
    const { moves = [], movers = [] } = ledger.standing ?? {};
    change();
    const parting = inCommon(moves, ledger.moves);
    if (parting < moves.length && movers[parting] === seat && !ledger.ending) this.overruled = true;
    const { elapsed } = clock;
    clock.follow(count);
    if (clock.elapsed > elapsed + SAME_TIME_MS) this.#duties.jumped();
  }

  /** @param {import("../faults.js").Fault} fault */
  #complain(fault) {
    this.complaint = fault;
    this.commit();
  }

  /** The player can see the turn that is theirs to answer. The receipt for it starts their clock. */
  shown() {
    if (!this.offer.clock || !this.myMove || this.clock.receipt) return;
    this.reread();
    if (this.myMove && !this.clock.receipt) this.sign(this.ledger.moves, { running: 0 });
    this.commit();
  }

  /** The roll that this device's seat is to split. */
  roll() {
    const { ledger, seat, signer } = this;
    if (!ledger.standing || !seat || !signer || !this.myMove) throw this.refusal();
    const { roster, moves } = ledger.standing;
    const [dice, round] = [this.referee.dice(roster), this.referee.course(moves).rolls.length + 1];
    dice.learn(seat, round, signer.chain(roster.handovers.at(-1))[round]);
    return dice.roll(round, moves);
  }

  /** Signs and sends a whole turn, which is then final. @param {number} at The moves before it. @param {string[]} turn */
  send(at, turn) {
    const before = this.ledger.id;
    this.reread();
    const { seat, clock, ledger } = this;
    const isFresh = seat && this.myMove && ledger.id === before && at === ledger.moves.length;
    if (!isFresh || (turn[0]?.startsWith("roll") && turn[0] !== this.roll())) {
      this.commit();
      throw this.refusal();
    }
    this.sign([...ledger.moves, ...turn], { spent: clock.spentSoFar(seat) });
    this.overruled = false;
    if (this.channel.relays.length) clock.awaitRelay(seat);
    this.commit();
  }

  /** @param {import("./messages.js").End} end */
  end(end) {
    this.reread();
    const { seat, clock, ledger } = this;
    const allowed = seat && (end === "claim" ? this.claimable : ledger.guest && !ledger.over);
    if (allowed) this.sign(ledger.moves, { end, spent: clock.spentSoFar(seat) });
    this.commit();
    if (!allowed) throw this.refusal();
  }

  /** Adds an offer of another game to what this seat says of the finished one. @param {import("./messages.js").Rematch} rematch */
  propose(rematch) {
    this.sign(this.ledger.moves, { ...this.#closing(), rematch });
    this.commit();
  }

  /** What this seat says of how the game ended. @returns {Remarks} */
  #closing() {
    const { ending } = this.ledger;
    const { rematch } = this.ownEntry ?? {};
    return ending?.by === this.seat ? { end: ending.how, rematch } : { accepts: ending?.how, rematch };
  }

  /** Why this device may not move now. */
  refusal() {
    if (this.ledger.over) return illegalMove("gameOver", "the game is over");
    if (!this.seat) return illegalMove("noSeat", "this device has no seat in the game");
    if (!this.ledger.guest) return illegalMove("noGuest", "nobody has joined the game yet");
    return illegalMove("notYourTurn", "that is not this device's to play now");
  }

  /**
   * Signs a game for this device's seat, with the links that are due in it. Nothing leaves before `commit`.
   * @param {string[]} moves @param {Remarks & { spent?: number }} [remarks] @param {import("./roster.js").Roster} [roster]
   */
  sign(moves, remarks = {}, roster = this.ledger.standing?.roster) {
    const { seat, signer, referee, ledger, ownEntry, delivered } = this;
    if (!seat || !signer || !roster) throw this.refusal();
    const [course, dice] = [referee.course(moves), referee.dice(roster)];
    dice.learn(seat, course.depths[seat], signer.chain(roster.handovers.at(-1))[course.depths[seat]]);
    const links = Object.fromEntries(SEATS.map((each) => [each, dice.link(each, course.depths[each])]));
    const [spent, serial] = [this.clock.spent(seat), (ownEntry?.serial ?? 0) + 1];
    const said = { version: VERSION, roster, log: course.log, links, spent, serial, ...remarks };
    const event = this.channel.envelope.seal(writeSaid(said), signer.signingKey);
    const before = ledger.id;
    this.#following(() => ledger.add([{ ...said, ...course, event, seat }]));
    // A remark on a turn that has gone out does not make it unsent.
    if (delivered && ownEntry && ledger.id === before && said.rematch === ownEntry.rematch)
      this.#sent.add(event.content);
  }

  /** Leaves the relays, until `channel.connect`. */
  disconnect() {
    this.#duties.stop();
    this.#search.clear();
    this.channel.close();
  }

  close() {
    this.#closed = true;
    this.disconnect();
  }
}

// The signed log of a game: each seat's latest event, and the game that the two of them prove. What it holds depends
// only on which events have come, never on their order or their dates.

import { cleanEvent } from "./envelope.js";
import { badEvent } from "./faults.js";
import { SEATS, otherSeat } from "./offer.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Signed } from "./relays/cipher.js" */
/** @import { Course, End, Said } from "./referee.js" */
/** @typedef {Said & { event: Signed, seat: Player }} Heard */
/** @typedef {Heard & Course} Entry */

/** @param {unknown[]} a @param {unknown[]} b How many items two lists start with in common. */
export function inCommon(a, b) {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/** All that a seat is bound to by an event. @param {Heard} heard */
const pledges = ({ guest, moves, end }) => [guest.key + guest.tip + guest.name, ...moves, ...(end ? [end] : [])];

/** How one event of a seat stands to another. @param {Heard} heard @param {Heard} held */
function compare(heard, held) {
  const [a, b] = [pledges(heard), pledges(held)];
  if (inCommon(a, b) < Math.min(a.length, b.length)) return "conflicting";
  const lead = a.length - b.length || Number(Boolean(heard.rematch)) - Number(Boolean(held.rematch));
  // Two tabs may sign the same turn. Either will do, so long as every device picks the same.
  return (lead || (heard.event.id < held.event.id ? 1 : -1)) > 0 ? "later" : "earlier";
}

export class Ledger {
  /** @type {Partial<Record<Player, Entry>>} */
  latest = {};
  /** An event that conflicts with its own signer's latest, and so stops the game. @type {Entry | null} */
  rival = null;
  /** The moves that their own seats have signed, without an ending. @type {string[]} */
  moves = [];
  /** Who made each of them, and then who is to move. @type {(Player | null)[]} */
  movers = [];
  /** @type {{ by: Player, how: End, loser: Player, move: string } | null} */
  ending = null;
  /** The seat whose event goes on from a turn that is not here. @type {Player | null} */
  ahead = null;
  #offer;
  #envelope;
  #referee;

  /** @param {import("./offer.js").Offer} offer @param {import("./envelope.js").Envelope} envelope @param {import("./referee.js").Referee} referee */
  constructor(offer, envelope, referee) {
    this.#offer = offer;
    this.#envelope = envelope;
    this.#referee = referee;
  }

  /** Whom the host has given the other seat. */
  get guest() {
    return this.latest[this.#offer.seat]?.guest ?? null;
  }

  /** Null before both seats are taken, once the game is over, and while its log is in doubt. */
  get toMove() {
    return this.ending || this.rival || this.ahead ? null : (this.movers[this.moves.length] ?? null);
  }

  get over() {
    return Boolean(this.ending) || this.movers[this.moves.length] === null;
  }

  /** The host's first, since it names the guest. */
  get events() {
    const { seat } = this.#offer;
    return [this.latest[seat], this.latest[otherSeat(seat)], this.rival].flatMap((entry) => entry?.event ?? []);
  }

  /** @param {string} key */
  seatOf(key) {
    const { seat } = this.#offer;
    return key === this.#offer.key ? seat : key === this.guest?.key ? otherSeat(seat) : null;
  }

  /** Takes an event in, and says whether it was news. A refusal changes nothing. @param {unknown} given */
  receive(given) {
    const event = cleanEvent(given);
    if (this.rival || this.events.some(({ id }) => id === event.id)) return false;
    const seat = this.seatOf(event.pubkey);
    if (!seat) throw badEvent("eventStranger", "a message is signed by neither player");
    /** @type {Heard} */
    let heard;
    try {
      heard = { ...this.#referee.read(this.#envelope.open(event)), event, seat };
    } catch (error) {
      // Nobody is blamed for what they did not sign.
      this.#envelope.verify(event);
      throw error;
    }
    const held = this.latest[seat];
    const standing = held ? compare(heard, held) : "later";
    // A relay gives a game's every event, and checking a signature is slow.
    if (standing === "earlier") return false;
    this.#envelope.verify(event);
    if (seat !== this.#offer.seat && JSON.stringify(heard.guest) !== JSON.stringify(this.guest))
      throw badEvent("eventStranger", "a message names another guest");
    const entry = { ...heard, ...this.#referee.judge(seat, heard) };
    if (standing === "conflicting") this.rival = entry;
    else this.keep(entry);
    return true;
  }

  /** Takes in an event that has been judged. @param {Entry} entry */
  keep(entry) {
    this.latest[entry.seat] = entry;
    const entries = SEATS.flatMap((seat) => this.latest[seat] ?? []);
    const shared = entries.length < 2 ? 0 : inCommon(entries[0].moves, entries[1].moves);
    // Beyond what both have signed, only the seat that is to move can speak, and only for its own turn.
    const leader = entries.find(({ seat, movers, moves }) => movers[shared] === seat && moves.length > shared);
    let length = shared;
    while (leader && length < leader.moves.length && leader.movers[length] === leader.seat) length++;
    const { moves, movers } = leader ?? entry;
    const proven = entries.filter((each) => inCommon(each.moves, moves.slice(0, length)) === each.moves.length);
    // An ending beats a turn that crosses it. Of two endings the earlier stands, and an admission beats a claim.
    const rank = (/** @type {Entry} */ each) => each.moves.length * 2 + Number(each.end === "claim");
    const [ended] = proven.filter(({ end }) => end).sort((a, b) => rank(a) - rank(b));
    if (ended) length = ended.moves.length;
    this.moves = moves.slice(0, length);
    this.movers = movers.slice(0, length + 1);
    this.ending = ended?.end ? endingOf(ended.seat, ended.end) : null;
    this.ahead = ended ? null : (entries.find((each) => !proven.includes(each))?.seat ?? null);
  }
}

/** @param {Player} by @param {End} how */
function endingOf(by, how) {
  const loser = how === "claim" ? otherSeat(by) : by;
  return { by, how, loser, move: `${how === "resign" ? "resign" : "timeout"} ${loser}` };
}

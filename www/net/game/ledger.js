// The signed log of a game. It may hold several versions of a turn, as from a seat that is open on two devices, and
// says which game stands: the one that has got furthest. The order of arrival counts only until a turn is answered.

import { SEATS, otherSeat } from "./offer.js";
import { stranger } from "./referee.js";
import { allKeys, earlierRoster, giver, holder, rosterText } from "./roster.js";
import { heightOf, inCommon, standingOf, startsWith } from "./standing.js";

/** @import { Entry } from "./referee.js" */
/** @import { Standing } from "./standing.js" */
/** @typedef {(number | string | boolean)[]} Rank */

/** Compares two lists by their first difference. @param {Rank} a @param {Rank} b */
function outranks(a, b) {
  const at = inCommon(a, b);
  return a[at] > b[at];
}

/** Whether an entry says all that another does, and is the later. @param {Entry} entry @param {Entry} other */
function replaces(entry, other) {
  const sameSeat = entry.event.pubkey === other.event.pubkey && rosterText(entry.roster) === rosterText(other.roster);
  if (!sameSeat || !startsWith(entry.moves, other.moves)) return false;
  const [word, otherWord] = [entry, other].map(({ moves, end, accepts }) => `${moves.length} ${end} ${accepts}`);
  if (word !== otherWord) return !other.end && !other.accepts;
  /** @param {Entry} each */
  const rank = ({ rematch, running, serial, event }) => [
    Boolean(rematch),
    running !== undefined,
    serial,
    event.content,
  ];
  return outranks(rank(entry), rank(other));
}

/** @param {Standing} standing */
const isOver = ({ ending, movers }) => Boolean(ending) || movers.at(-1) === null;
/** Whether both seats have signed its end. Nothing reopens it then. @param {Standing} standing */
const isClosed = (standing) => isOver(standing) && standing.answered;

export class Ledger {
  /** Null until the host has named a guest. @type {Standing | null} */
  standing = null;
  /** Names the game that stands, and changes with it. */
  id = "";
  /** @type {Entry[]} */
  #entries = [];
  #cipher;
  #offer;
  #referee;
  #own;

  /**
   * @param {import("../relays/cipher.js").Cipher} cipher @param {import("./offer.js").Offer} offer
   * @param {import("./referee.js").Referee} referee
   * @param {(entry: Entry) => "sent" | "unsent" | null} own Null unless the entry is by this device's seat.
   */
  constructor(cipher, offer, referee, own) {
    this.#cipher = cipher;
    this.#offer = offer;
    this.#referee = referee;
    this.#own = own;
  }

  get guest() {
    return this.standing?.roster.guest ?? null;
  }

  get moves() {
    return this.standing?.moves ?? [];
  }

  get ending() {
    return this.standing?.ending ?? null;
  }

  get over() {
    return this.standing !== null && isOver(this.standing);
  }

  /** Null unless both seats are held and the game goes on. */
  get toMove() {
    return this.standing?.seated && !this.ending ? (this.standing.movers.at(-1) ?? null) : null;
  }

  /** Whether an event goes on from another that is not here. */
  get incomplete() {
    if (this.standing && isClosed(this.standing)) return false;
    const { roster, height = -1, ending } = this.standing ?? {};
    return this.#entries.some((entry) => {
      const ender = entry.accepts ? otherSeat(entry.seat) : entry.end && entry.seat;
      const lead = entry.roster.handovers.length - (roster?.handovers.length ?? 0);
      return lead ? lead > 0 : !ending && heightOf(entry.movers, ender) > height;
    });
  }

  /** Every key that may have something to say. */
  get keys() {
    return [...new Set([this.#offer.key, ...this.#entries.flatMap(({ roster }) => allKeys(this.#offer, roster))])];
  }

  /** The events that prove the game, in an order in which each names the signer of the next. */
  get events() {
    if (!this.standing) return [];
    const { roster, entries } = this.standing;
    const latest = SEATS.flatMap((seat) => entries[seat] ?? []);
    const vouchers = this.#vouchers(roster, latest).flatMap((entry) => entry ?? []);
    return [...new Set([...vouchers, ...latest])].map(({ event }) => event);
  }

  /** Takes in a verified event. A refusal changes nothing. @param {import("../relays/cipher.js").Signed} event @param {import("../relays/envelope.js").Message} message */
  receive(event, message) {
    if (!this.keys.includes(event.pubkey)) throw stranger();
    const entry = this.#referee.judge(event, message);
    const sameDice = this.standing && rosterText(this.standing.roster) === rosterText(entry.roster);
    this.#referee.checkRolls(entry, sameDice ? inCommon(entry.moves, this.moves) : 0);
    this.add([entry]);
  }

  /** Every event that is kept, whether its version stands or not. */
  get versions() {
    return this.#entries.map(({ event }) => event);
  }

  /** @param {import("../relays/cipher.js").Signed} event */
  has({ pubkey, content }) {
    return this.versions.some((event) => event.pubkey === pubkey && event.content === content);
  }

  /** Takes in entries that have been judged. @param {Entry[]} entries @param {string} [kept] The id of the version to keep. */
  add(entries, kept = this.id) {
    const all = [...this.#entries, ...entries.filter(({ event }) => !this.has(event))];
    this.#entries = all.filter((entry) => !all.some((other) => replaces(other, entry)));
    const ranked = this.#candidates().map((standing) => {
      const id = this.#cipher.hash(`${rosterText(standing.roster)} ${standing.moves} ${standing.ending?.how}`);
      return { standing, id, rank: this.#rank(standing, id, kept) };
    });
    const best = ranked.find(({ rank }) => !ranked.some((other) => outranks(other.rank, rank)));
    this.standing = best?.standing ?? null;
    this.id = best?.id ?? "";
  }

  /** For each change of a roster, an entry in which the seat that made it says so. @param {import("./roster.js").Roster} roster @param {Entry[]} preferred */
  #vouchers(roster, preferred = []) {
    return Array.from({ length: roster.handovers.length + 1 }, (_, count) => {
      const then = earlierRoster(roster, count);
      const key = holder(this.#offer, then, giver(this.#offer, then));
      const vouches = (/** @type {Entry} */ entry) =>
        entry.event.pubkey === key && rosterText(earlierRoster(entry.roster, count)) === rosterText(then);
      /** @param {Entry} entry */
      const rank = (entry) => [preferred.includes(entry), entry.roster.handovers.length, entry.event.content];
      return this.#entries
        .filter(vouches)
        .sort((a, b) => (outranks(rank(a), rank(b)) ? -1 : 1))
        .at(0);
    });
  }

  #candidates() {
    return this.#entries.flatMap((given) => {
      const { roster, seat } = given;
      if (seat !== giver(this.#offer, roster) || !this.#vouchers(roster).every(Boolean)) return [];
      const others = this.#entries.filter(
        (each) => each.seat !== seat && rosterText(each.roster) === rosterText(roster),
      );
      return (others.length ? others : [undefined]).flatMap((taken) => standingOf(this.#offer, given, taken) ?? []);
    });
  }

  /** @param {Standing} standing @param {string} id @param {string} kept @returns {Rank} */
  #rank(standing, id, kept) {
    const { roster, seated, height, answered, entries, speaker } = standing;
    const closed = isClosed(standing);
    // A loser who hands the winner's seat to a friend must not undo the result, nor sign another with them.
    const handovers = roster.handovers.length * (closed ? -1 : 1);
    const [own, answers] = [entries[speaker], entries[otherSeat(speaker)]].map((entry) => entry && this.#own(entry));
    // Until it is answered, a seat's devices prefer a version that has gone out, and all others the first that came.
    // An end may never be answered, if the other seat is lost, so there only that seat keeps the first.
    const keeps = id === kept && (Boolean(answers) || !isOver(standing));
    const preferred = !answered && (own ? own === "sent" : keeps);
    const contents = SEATS.map((seat) => entries[seat]?.event.content ?? "");
    return [closed, handovers, seated, height, answered, preferred, id, ...contents];
  }
}

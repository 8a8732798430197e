// The game that one event of each seat proves, and how far it has got.

import { SEATS, otherSeat } from "./offer.js";
import { giver, startOf } from "./roster.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { End } from "./messages.js" */
/** @import { Entry } from "./referee.js" */
/**
 * @typedef {{ by: Player, how: End, loser: Player, move: string }} Ending
 *
 * @typedef {object} Standing
 * @property {Partial<Record<Player, Entry>>} entries
 * @property {import("./roster.js").Roster} roster
 * @property {string[]} moves Those that their own seats have signed, without an ending.
 * @property {(Player | null)[]} movers Who made each of them, and then who is to move.
 * @property {Ending | null} ending
 * @property {boolean} seated False from a handover until the seat's new holder has accepted it.
 * @property {Player} speaker Who had the last word.
 * @property {boolean} answered Whether the other seat has signed for that word.
 * @property {number} height
 */

/** @param {unknown[]} a @param {unknown[]} b How many items two lists start with in common. */
export function inCommon(a, b) {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/** @param {unknown[]} list @param {unknown[]} start */
export const startsWith = (list, start) => inCommon(start, list) === start.length;

/**
 * How many turns a game has had. An ending takes the place of its signer's next turn, so it beats a turn of the other
 * seat that crosses it.
 * @param {(Player | null)[]} movers @param {Player} [endedBy]
 */
export function heightOf(movers, endedBy) {
  const turns = movers.filter((mover, at) => at > 0 && mover !== movers[at - 1]).length;
  if (!endedBy) return turns;
  return turns + (movers.at(-1) === endedBy ? 1 : 2);
}

/** Whether a seat is known to have been shown the turn that it is said to have lost on. @param {Entry} claim @param {Entry} [loser] */
function isReceipted(claim, loser) {
  // Version 1 had no receipts, and its finished games stay finished.
  if (claim.version === 1 && (loser?.version ?? 1) === 1) return true;
  if (!loser || !startsWith(loser.moves, claim.moves)) return false;
  return loser.moves.length > claim.moves.length || loser.running !== undefined || loser.accepts === "claim";
}

/** @param {Player} by @param {End} how @returns {Ending} */
function endingOf(by, how) {
  const loser = how === "claim" ? otherSeat(by) : by;
  return { by, how, loser, move: `${how === "resign" ? "resign" : "timeout"} ${loser}` };
}

/** Beyond what both have signed, only the seat that is to move can speak, and only for its own turn. @param {Entry[]} both @param {number} shared */
function withNextTurn(both, shared) {
  const leader = both.find(({ seat, movers, moves }) => movers[shared] === seat && moves.length > shared);
  let length = shared;
  while (leader && length < leader.moves.length && leader.movers[length] === leader.seat) length++;
  return { source: leader ?? both[0], length };
}

/**
 * Null if the two disagree on what was played before a handover.
 * @param {import("./offer.js").Offer} offer @param {Entry} given By the roster's giver. @param {Entry} [taken] By the other seat.
 * @returns {Standing | null}
 */
export function standingOf(offer, given, taken) {
  const { roster } = given;
  const start = startOf(roster);
  const both = taken ? [given, taken] : [given];
  const shared = taken ? inCommon(given.moves, taken.moves) : start;
  if (shared < start) return null;
  const entries = Object.fromEntries(both.map((entry) => [entry.seat, entry]));
  const seated = Boolean(taken) || roster.handovers.length === 0;
  const { source, length: proven } = seated ? withNextTurn(both, shared) : { source: given, length: start };

  const [ended] = SEATS.flatMap((seat) => entries[seat] ?? [])
    .filter((entry) => entry.end && startsWith(source.moves.slice(0, proven), entry.moves))
    .filter((entry) => entry.end !== "claim" || isReceipted(entry, entries[otherSeat(entry.seat)]))
    // Of two endings the earlier stands, and an admission beats a claim.
    .sort((a, b) => a.moves.length - b.moves.length || Number(a.end === "claim") - Number(b.end === "claim"));
  const length = ended?.moves.length ?? proven;
  const [moves, movers] = [source.moves.slice(0, length), source.movers.slice(0, length + 1)];
  const ending = ended?.end ? endingOf(ended.seat, ended.end) : null;

  const speaker = ending?.by ?? (length > start ? movers[length - 1] : null) ?? giver(offer, roster);
  const reply = entries[otherSeat(speaker)];
  const answered = Boolean(reply && startsWith(reply.moves, moves) && (!ending || reply.accepts === ending.how));
  return { entries, roster, moves, movers, ending, seated, speaker, answered, height: heightOf(movers, ending?.by) };
}

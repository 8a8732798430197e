// Has the engine judge one event of a game. It needs no other event to do so.

import { badEvent } from "../faults.js";
import { newerEvent, unreadable } from "../relays/envelope.js";
import { Dice, depthsDue, wronglyRolled } from "./dice.js";
import { readGuest, readSaid } from "./messages.js";
import { SEATS, otherSeat, readLog, writeStart } from "./offer.js";
import { allKeys, holder, startOf, tipOf } from "./roster.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Signed } from "../relays/cipher.js" */
/** @import { Message } from "../relays/envelope.js" */
/** @import { Roster } from "./roster.js" */
/**
 * @typedef {object} Course How a list of moves went.
 * @property {string[]} moves
 * @property {string} log The moves as the engine writes them in a link.
 * @property {(Player | null)[]} movers Who made each move, and then who is to move.
 * @property {number[]} rolls The places of the rolls.
 * @property {boolean} whole Whether it stops between two turns.
 * @property {boolean} rollDue
 * @property {import("./dice.js").Depths} depths
 *
 * @typedef {import("./messages.js").Said & Course & { event: Signed, seat: Player }} Entry An event that has been judged.
 */

const illegal = () => badEvent("eventIllegal", "a turn breaks the rules");
export const stranger = () => badEvent("eventStranger", "a message is signed by neither player");

export class Referee {
  #world;
  #id;
  #offer;
  /** By the tips of their chains. @type {Map<string, Dice>} */
  #dice = new Map();
  /** The course last asked for, since a turn, its receipt and its roll all need the same one. @type {Course | null} */
  #course = null;

  /** @param {import("./world.js").World} world @param {string} id @param {import("./offer.js").Offer} offer */
  constructor(world, id, offer) {
    this.#world = world;
    this.#id = id;
    this.#offer = offer;
    this.setup = readLog(world.engine, offer.start).setup;
  }

  /** @param {Roster} roster */
  dice(roster) {
    const [red, blue] = SEATS.map((seat) => tipOf(this.#offer, roster, seat));
    const dice = this.#dice.get(red + blue) ?? new Dice(this.#world, this.#id, this.setup, { red, blue });
    this.#dice.set(red + blue, dice);
    return dice;
  }

  /** Throws the engine's error if a move is illegal. @param {string[]} moves @returns {Course} */
  course(moves) {
    if (this.#course?.moves.join() === moves.join()) return this.#course;
    const { engine } = this.#world;
    const game = engine.Game.load(JSON.stringify({ format: 1, setup: this.setup, moves }));
    const [played, view, log] = [game.history(0), game.view(), engine.writeLink(game, null)];
    game.free();
    const rolls = played.flatMap(({ kind }, at) => (kind === "roll" ? [at] : []));
    const whole = played.at(-1)?.endsTurn ?? true;
    const movers = [...played.map(({ player }) => player), view.toMove];
    const depths = depthsDue(view, rolls.length);
    this.#course = { moves, log, movers, rolls, whole, rollDue: view.phase === "roll", depths };
    return this.#course;
  }

  /** The engine says what a name may be. @param {string} name */
  checkName(name) {
    writeStart(this.#world.engine, { names: { red: name } });
  }

  /** A guest who asks for the free seat, and whose first link is checked and kept. @param {Message} message */
  readJoining(message) {
    const [guest, seat] = [readGuest(message.guest), otherSeat(this.#offer.seat)];
    const roster = { guest, handovers: [] };
    this.#checkRoster(roster);
    this.dice(roster).learn(seat, this.course([]).depths[seat], message.link);
    return roster;
  }

  /** @param {Roster} roster */
  #checkRoster(roster) {
    const keys = allKeys(this.#offer, roster);
    if (new Set(keys).size < keys.length) throw unreadable();
    try {
      if (roster.guest.name) this.checkName(roster.guest.name);
    } catch {
      throw unreadable();
    }
  }

  /** @param {string} log */
  #courseOf(log) {
    if (log === this.#course?.log) return this.#course;
    try {
      const { setup, moves } = readLog(this.#world.engine, log);
      if (JSON.stringify(setup) === JSON.stringify(this.setup)) return this.course(moves);
    } catch (error) {
      if (/** @type {{ reason?: string }} */ (error).reason === "newerFormat") throw newerEvent();
    }
    throw illegal();
  }

  /** Checks all but the rolls. @param {Signed} event @param {Message} message @returns {Entry} */
  judge(event, message) {
    const said = readSaid(message);
    const { roster, links, end } = said;
    const seat = SEATS.find((each) => holder(this.#offer, roster, each) === event.pubkey);
    if (!seat) throw stranger();
    this.#checkRoster(roster);
    const course = this.#courseOf(said.log);
    const toMove = course.movers[course.moves.length];
    if (!course.whole || course.moves.length < startOf(roster) || (end && !toMove)) throw illegal();
    if (end === "claim" && !this.#offer.clock) throw illegal();
    if (end === "claim" && toMove === seat) throw badEvent("eventOutOfTurn", "a message was sent out of turn");
    // Straight after a handover, the seat that gives knows nothing yet of the other's chain.
    for (const each of SEATS)
      if (each === seat || links[each]) this.dice(roster).learn(each, course.depths[each], links[each]);
    return { ...said, ...course, event, seat };
  }

  /** @param {Entry} entry @param {number} from The moves before this place are known to be right. */
  checkRolls({ roster, moves, rolls }, from) {
    const dice = this.dice(roster);
    for (const [index, at] of rolls.entries()) {
      const fresh = at >= Math.max(from, startOf(roster));
      if (fresh && moves[at] !== dice.roll(index + 1, moves.slice(0, at))) throw wronglyRolled();
    }
  }
}

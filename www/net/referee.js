// Reads one event of a game, and has the engine judge it. It needs no other event to do so.

import { isKey } from "./relays/cipher.js";
import { Dice, depthsDue, wronglyRolled } from "./dice.js";
import { newerEvent, unreadable } from "./envelope.js";
import { badEvent } from "./faults.js";
import { SEATS, isDate, otherSeat, readLog, writeStart } from "./offer.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/**
 * @typedef {{ key: string, tip: string, name: string }} Guest
 * @typedef {{ start: string, date: string, key: string, tip: string, read: string }} Rematch
 * @typedef {"resign" | "timeout" | "claim"} End The signer gives up, runs out of time, or says that the other has.
 *
 * @typedef {object} Said What a seat says in an event.
 * @property {Guest} guest
 * @property {string[]} moves The whole game, without an ending.
 * @property {Record<Player, string>} links
 * @property {number} spent The milliseconds that all of the signer's turns took.
 * @property {End} [end]
 * @property {Rematch} [rematch]
 *
 * @typedef {object} Course How a list of moves went.
 * @property {string} log The moves as the engine writes them in a link.
 * @property {(Player | null)[]} movers Who made each move, and then who is to move.
 * @property {number[]} rolls The places of the rolls.
 * @property {boolean} whole Whether it stops between two turns.
 * @property {import("./dice.js").Depths} depths
 */

const illegal = () => badEvent("eventIllegal", "a turn breaks the rules");
const outOfTurn = () => badEvent("eventOutOfTurn", "a message was sent out of turn");

export class Referee {
  #world;
  #id;
  #offer;
  #ownChain;
  /** By the tip of the guest's chain. @type {Map<string, Dice>} */
  #dice = new Map();

  /**
   * @param {import("./world.js").World} world @param {string} id @param {import("./offer.js").Offer} offer
   * @param {() => string[]} ownChain Empty for a watcher.
   */
  constructor(world, id, offer, ownChain) {
    this.#world = world;
    this.#id = id;
    this.#offer = offer;
    this.#ownChain = ownChain;
    this.setup = readLog(world.engine, offer.start).setup;
  }

  /** @param {Guest} guest */
  dice({ tip }) {
    const chain = (/** @type {Player} */ seat) => {
      const first = seat === this.#offer.seat ? this.#offer.tip : tip;
      return this.#ownChain()[0] === first ? [...this.#ownChain()] : [first];
    };
    const dice =
      this.#dice.get(tip) ?? new Dice(this.#world, this.#id, this.setup, { red: chain("red"), blue: chain("blue") });
    this.#dice.set(tip, dice);
    return dice;
  }

  /** Throws the engine's error if a move is illegal. @param {string[]} moves @returns {Course} */
  course(moves) {
    const { engine } = this.#world;
    const game = engine.Game.load(JSON.stringify({ format: 1, setup: this.setup, moves }));
    const [played, view, log] = [game.history(0), game.view(), engine.writeLink(game, null)];
    game.free();
    const rolls = played.flatMap(({ kind }, at) => (kind === "roll" ? [at] : []));
    const whole = played.at(-1)?.endsTurn ?? true;
    const movers = [...played.map(({ player }) => player), view.toMove];
    return { log, movers, rolls, whole, depths: depthsDue(view, rolls.length) };
  }

  /** @param {any} given @returns {Guest} */
  readGuest(given) {
    const { key, tip, name } = given ?? {};
    if (!isKey(key) || !isKey(tip) || typeof name !== "string" || key === this.#offer.key) throw unreadable();
    return { key, tip, name };
  }

  /** The engine says what a name may be. @param {string} name */
  checkName(name) {
    writeStart(this.#world.engine, { names: { red: name } });
  }

  /** A claim, whose link is checked and kept. @param {Record<string, any>} message */
  readClaim(message) {
    const [guest, seat] = [this.readGuest(message.guest), otherSeat(this.#offer.seat)];
    this.#checkGuest(guest);
    this.dice(guest).learn(seat, this.course([]).depths[seat], message.link);
    return guest;
  }

  /** @param {Guest} guest */
  #checkGuest({ name }) {
    try {
      if (name) this.checkName(name);
    } catch {
      throw unreadable();
    }
  }

  /** @param {Record<string, any>} message @returns {Said} */
  read({ guest, log, links, spent, end, rematch }) {
    const { start, date, key, tip, read } = rematch ?? {};
    const offered = !rematch || (typeof start === "string" && isDate(date) && [key, tip, read].every(isKey));
    const ended = [undefined, "resign", "timeout", "claim"].includes(end);
    if (!offered || !ended || !links || !Number.isSafeInteger(spent) || spent < 0) throw unreadable();
    let record;
    try {
      record = readLog(this.#world.engine, log);
    } catch (error) {
      throw /** @type {{ reason?: string }} */ (error).reason === "newerFormat" ? newerEvent() : illegal();
    }
    if (JSON.stringify(record.setup) !== JSON.stringify(this.setup)) throw illegal();
    const { moves } = record;
    return {
      guest: this.readGuest(guest),
      moves,
      links,
      spent,
      end,
      rematch: rematch && { start, date, key, tip, read },
    };
  }

  /** @param {Player} seat Who signed it. @param {Said} said */
  judge(seat, { guest, moves, links, end }) {
    this.#checkGuest(guest);
    let course;
    try {
      course = this.course(moves);
    } catch {
      throw illegal();
    }
    const [last, toMove] = [course.movers[moves.length - 1], course.movers[moves.length]];
    if (!course.whole || (end && !toMove) || (end === "claim" && !this.#offer.clock)) throw illegal();
    if (end ? end === "claim" && toMove === seat : last && last !== seat) throw outOfTurn();
    const dice = this.dice(guest);
    for (const each of SEATS) dice.learn(each, course.depths[each], links[each]);
    if (course.rolls.some((at, index) => moves[at] !== dice.roll(index + 1, moves.slice(0, at)))) throw wronglyRolled();
    return course;
  }
}

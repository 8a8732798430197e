// Fair dice. A round's roll comes from one link of each seat's chain, and a seat reveals its link only once the
// moves before that roll are final.

import { isKey } from "../relays/cipher.js";
import { badEvent } from "../faults.js";
import { SEATS } from "./offer.js";

/** @import { Player, Setup } from "../../../pkg/marabunta.js" */
/** @typedef {Record<Player, number>} Depths How far down its chain each seat has revealed. */

export const wronglyRolled = () => badEvent("eventWrongRoll", "a turn has dice that are not the agreed ones");

/**
 * What must be known of each chain in a position. Before a roll only the splitter may know it, so the splitter's link
 * is the one that comes last.
 * @param {Pick<import("../../../pkg/marabunta.js").View, "round" | "phase" | "splitter">} view @param {number} rolls
 * @returns {Depths}
 */
export function depthsDue({ round, phase, splitter }, rolls) {
  const due = (/** @type {Player} */ seat) => (phase === "roll" && seat !== splitter ? round : rolls);
  return { red: due("red"), blue: due("blue") };
}

export class Dice {
  #world;
  #id;
  #setup;
  #chains;
  /** By round. @type {Map<number, string>} */
  #rolls = new Map();

  /**
   * @param {import("./world.js").World} world @param {string} id @param {Setup} setup
   * @param {Record<Player, string>} tips
   */
  constructor(world, id, setup, tips) {
    this.#world = world;
    this.#id = id;
    this.#setup = setup;
    this.#chains = { red: [tips.red], blue: [tips.blue] };
  }

  /** Checks that a link leads to its chain's tip, and keeps it. @param {Player} seat @param {number} depth @param {unknown} link */
  learn(seat, depth, link) {
    if (!isKey(link)) throw wronglyRolled();
    const chain = this.#chains[seat];
    const fresh = [link];
    while (depth - fresh.length + 1 >= chain.length) fresh.unshift(this.#world.cipher.hash(fresh[0]));
    if (chain[depth - fresh.length + 1] !== fresh[0]) throw wronglyRolled();
    chain.push(...fresh.slice(1));
  }

  /** @param {Player} seat @param {number} depth @returns {string | undefined} */
  link(seat, depth) {
    return this.#chains[seat][depth];
  }

  /** A round's roll, as a move with its outcome. @param {number} round @param {string[]} before The moves that lead to it. */
  roll(round, before) {
    const known = this.#rolls.get(round);
    if (known) return known;
    const links = SEATS.map((seat) => this.#chains[seat][round]);
    if (!links.every(Boolean)) throw wronglyRolled();
    const { cipher, engine } = this.#world;
    const seed = cipher.hash(`roll ${this.#id} ${round} ${links.join(" ")}`);
    const game = engine.Game.load(JSON.stringify({ format: 1, setup: { ...this.#setup, seed }, moves: before }));
    game.play("roll");
    const [{ text }] = game.history(before.length);
    game.free();
    this.#rolls.set(round, text);
    return text;
  }
}

// A seat's secret, and all that is signed with it.

import { diceChain, signingKey } from "./secrets.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Said } from "./referee.js" */

export class Pen {
  #envelope;
  #referee;

  /**
   * @param {import("./relays/cipher.js").Cipher} cipher @param {import("./envelope.js").Envelope} envelope
   * @param {import("./referee.js").Referee} referee @param {string} secret @param {string} name What a guest is called.
   */
  constructor(cipher, envelope, referee, secret, name) {
    this.#envelope = envelope;
    this.#referee = referee;
    this.secret = secret;
    this.name = name;
    this.signing = signingKey(cipher, secret);
    this.key = cipher.publicKey(this.signing);
    this.chain = diceChain(cipher, secret);
  }

  /** A request for the free seat. @param {Player} seat @param {string} claimKey */
  claim(seat, claimKey) {
    const { key, chain, name } = this;
    const link = chain[this.#referee.course([]).depths[seat]];
    return this.#envelope.seal({ guest: { key, tip: chain[0], name }, link }, claimKey);
  }

  /** Signs a game, and reveals the links that are due in it. @param {Player} seat @param {Omit<Said, "links">} said @returns {import("./ledger.js").Entry} */
  sign(seat, { moves, ...said }) {
    const course = this.#referee.course(moves);
    const links = this.#referee.dice(said.guest).links(course.depths);
    const event = this.#envelope.seal({ ...said, links, log: course.log }, this.signing);
    return { ...said, ...course, moves, links, event, seat };
  }
}

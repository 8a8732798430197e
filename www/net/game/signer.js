// A seat's secret, and the keys and dice chains that come from it.

import { diceChain, signingKey } from "./secrets.js";

export class Signer {
  /** @type {Map<string, string[]>} */
  #chains = new Map();
  #cipher;

  /** @param {import("../relays/cipher.js").Cipher} cipher @param {string} secret @param {string} name What a guest is called. */
  constructor(cipher, secret, name) {
    this.#cipher = cipher;
    this.secret = secret;
    this.name = name;
    this.signingKey = signingKey(cipher, secret);
    this.key = cipher.publicKey(this.signingKey);
  }

  /**
   * The dice chain to use after a handover. The seat that gives takes a fresh one, which depends on all that the new
   * holder has chosen, so no choice of theirs can meet a link that they know.
   * @param {{ seat: import("../../../pkg/marabunta.js").Player, key: string, at: number, tips: Record<string, string> }} [handover]
   */
  chain(handover) {
    const gives = handover && handover.key !== this.key;
    const seed = gives ? `${this.secret} ${handover.key} ${handover.tips[handover.seat]} ${handover.at}` : this.secret;
    const chain = this.#chains.get(seed) ?? diceChain(this.#cipher, seed);
    this.#chains.set(seed, chain);
    return chain;
  }
}

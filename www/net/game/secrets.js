// What derives from a game's two kinds of secret: a seat's, and an invitation's.

/** @import { Cipher } from "../relays/cipher.js" */

/** A link for each round that a game can last. */
export const CHAIN_LENGTH = 60;

/** The key with which a seat signs. @param {Cipher} cipher @param {string} secret */
export const signingKey = (cipher, secret) => cipher.hash(`sign ${secret}`);

/** A seat's links, from the tip at 0. Each is the hash of the next. @param {Cipher} cipher @param {string} secret Or a text that holds it. */
export function diceChain(cipher, secret) {
  const links = [cipher.hash(`dice ${secret}`)];
  while (links.length <= CHAIN_LENGTH) links.push(cipher.hash(links[links.length - 1]));
  return links.reverse();
}

/** What a seat shows of itself at the start. @param {Cipher} cipher @param {string} secret */
export const commitment = (cipher, secret) => ({
  key: cipher.publicKey(signingKey(cipher, secret)),
  tip: diceChain(cipher, secret)[0],
});

/** The secret of a watcher's link, from which the invitation's cannot be found. @param {Cipher} cipher @param {string} invitation */
export const readingSecret = (cipher, invitation) => cipher.hash(`read ${invitation}`);

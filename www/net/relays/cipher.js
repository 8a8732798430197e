// The cryptography of a channel, with every key and hash as hex. None of it needs a secure page.

import * as lib from "../../../pkg/libraries.js";

/** The kind of Nostr event that carries every message. */
export const KIND = 4771;

/** @typedef {{ id: string, pubkey: string, created_at: number, kind: number, tags: string[][], content: string, sig: string }} Signed */
/** @typedef {typeof cipher} Cipher */

const bytes = lib.hex.decode;

export const cipher = {
  random: () => lib.hex.encode(crypto.getRandomValues(new Uint8Array(32))),
  /** @param {string} text */
  hash: (text) => lib.hex.encode(lib.sha256(lib.utf8.decode(text))),
  /** @param {string} key */
  publicKey: (key) => lib.getPublicKey(bytes(key)),
  /** A secret that only the holders of two keys can work out. @param {string} key @param {string} otherPublicKey */
  shared: (key, otherPublicKey) => lib.hex.encode(lib.getConversationKey(bytes(key), otherPublicKey)),
  /** @param {string} text @param {string} key */
  encrypt: (text, key) => lib.encrypt(text, bytes(key)),
  /** @param {string} content @param {string} key */
  decrypt: (content, key) => lib.decrypt(content, bytes(key)),
  /** @param {string} content @param {number} seconds @param {string} key @returns {Signed} */
  sign: (content, seconds, key) =>
    lib.finalizeEvent({ kind: KIND, tags: [], content, created_at: seconds }, bytes(key)),
  /** @param {Omit<Signed, "id" | "sig">} event */
  idOf: (event) => lib.getEventHash(event),
  /** @param {Signed} event */
  verify: (event) => lib.verifyEvent(event),
};

/** A key or a hash. @param {unknown} value @returns {value is string} */
export const isKey = (value) => typeof value === "string" && /^[0-9a-f]{64}$/.test(value);

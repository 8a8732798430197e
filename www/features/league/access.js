// What a link lets a device do in a league. Each role's secret is the hash of the one above it, so the organiser's
// link can make all three, and a watcher's can make no other.

import { hex, utf8 } from "../../../pkg/libraries.js";
import { altered, frame, unframe } from "../../net/frame.js";
import { isKey } from "../../net/relays/cipher.js";
import { linkIn } from "../../play/links.js";

/** @import { Cipher } from "../../net/relays/cipher.js" */
/** @import { LeagueRole as Role } from "../../../pkg/marabunta.js" */
/**
 * @typedef {object} Access
 * @property {Role} role
 * @property {string} secret The role's own.
 * @property {string} organiser The public key that signs the organisers' changes.
 * @property {string} members The public key that signs the members' changes.
 * @property {string[]} relays There is none until the league is shared.
 */

/** From the least rights to the most. @type {Role[]} */
const ROLES = ["watcher", "member", "organiser"];
const LINK_KINDS = { watcher: "v", member: "m", organiser: "o" };

/** @param {Role} role @param {Role} least */
export const reaches = (role, least) => ROLES.indexOf(role) >= ROLES.indexOf(least);

/** The secret of a role that this access reaches. @param {Cipher} cipher @param {Pick<Access, "role" | "secret">} access @param {Role} role */
export function secretOf(cipher, access, role) {
  const steps = ROLES.slice(ROLES.indexOf(role), ROLES.indexOf(access.role));
  return steps.reduceRight((secret, step) => cipher.hash(`${step} ${secret}`), access.secret);
}

/** @param {Cipher} cipher @param {Pick<Access, "role" | "secret">} access @param {Role} role */
export const signingKey = (cipher, access, role) => cipher.hash(`sign ${secretOf(cipher, access, role)}`);

/** All three links give the same id, and no link to another league can. @param {Cipher} cipher @param {Access} access */
export const idOf = (cipher, access) =>
  cipher.hash(`league ${secretOf(cipher, access, "watcher")} ${access.organiser} ${access.members}`).slice(0, 20);

/**
 * @param {Cipher} cipher @param {Role} role
 * @param {string[]} keys The role's secret, and the public keys that cannot be worked out from it.
 * @param {string[]} relays
 * @returns {Access}
 */
function accessOf(cipher, role, [secret, organiser, members], relays) {
  const publicKey = (/** @type {Role} */ signer) => cipher.publicKey(signingKey(cipher, { role, secret }, signer));
  return {
    role,
    secret,
    organiser: organiser ?? publicKey("organiser"),
    members: members ?? publicKey("member"),
    relays,
  };
}

/** The access of a new league's organiser. @param {Cipher} cipher */
export const freshAccess = (cipher) => accessOf(cipher, "organiser", [cipher.random()], []);

/** The text that follows `#l=` in a role's link. @param {Cipher} cipher @param {Access} access @param {Role} role */
export function writeLink(cipher, access, role) {
  const keys = [secretOf(cipher, access, role), access.organiser, access.members];
  const needed = keys.slice(0, ROLES.length - ROLES.indexOf(role));
  return frame(LINK_KINDS[role], [utf8.decode(access.relays.join(" ")), ...needed.map(hex.decode)]);
}

/** Reads a whole address, or the text that follows `#l=`. @param {Cipher} cipher @param {string} link */
export function readLink(cipher, link) {
  const { kind, parts } = unframe(linkIn(link, "l") ?? link);
  const role = ROLES.find((each) => LINK_KINDS[each] === kind);
  const keys = parts.slice(1).map(hex.encode);
  if (!role || keys.length !== ROLES.length - ROLES.indexOf(role) || !keys.every(isKey)) throw altered();
  return accessOf(cipher, role, keys, new TextDecoder().decode(parts[0]).split(" ").filter(Boolean));
}

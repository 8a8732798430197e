// Which messages are ours. The relay library trusts the shape of whatever it is given.
import { KIND } from "./limits.js";

/** @import { Limits } from "./limits.js" */

/** @param {unknown} text @param {number} [length] */
const isHex = (text, length = 64) => typeof text === "string" && text.length === length && /^[0-9a-f]*$/.test(text);
/** @param {any} number */
const isCount = (number) => Number.isSafeInteger(number) && number >= 0;
/** @param {unknown} tag */
const isTag = (tag) => Array.isArray(tag) && tag.every((part) => typeof part === "string");

/** Why an event is refused, if it is. Its signature is checked later. @param {any} event */
export function eventFault(event) {
  const { id, pubkey, sig, kind, created_at, tags, content } = event ?? {};
  const whole = isHex(id) && isHex(pubkey) && isHex(sig, 128) && isCount(created_at) && typeof content === "string";
  if (!whole || !Array.isArray(tags) || !tags.every(isTag)) return "invalid: this is not a Nostr event";
  if (kind !== KIND) return `blocked: only Marabunta's events are taken (kind ${KIND})`;
  return undefined;
}

/**
 * Why a subscription's filters are refused, if they are. Each must name keys, so nobody can list others' games.
 * @param {any[]} filters @param {Limits} limits
 */
export function filterFault(filters, limits) {
  if (!filters.length || filters.length > limits.filters) return `invalid: give 1 to ${limits.filters} filters`;
  /** @param {unknown} list */
  const isKeys = (list) => Array.isArray(list) && list.length <= limits.keys && list.every((key) => isHex(key));
  for (const filter of filters) {
    const { authors, ids, kinds = [], since = 0, until = 0, limit = 0, ...others } = filter ?? {};
    const named = [authors, ids].filter((list) => list !== undefined);
    if (!named.length || Object.keys(others).length) return "blocked: filter by authors or ids, and by no tag";
    if (!named.every(isKeys)) return `invalid: a filter names up to ${limits.keys} keys, in lower-case hex`;
    if (!Array.isArray(kinds) || ![...kinds, since, until, limit].every(isCount))
      return "invalid: kinds, since, until and limit take whole numbers";
  }
  return undefined;
}

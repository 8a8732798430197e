// Which relays may be used, and where the list comes from. Nothing here contacts one.

import { noOnline } from "./faults.js";

export const MOST_RELAYS = 5;
const LONGEST_ADDRESS = 200;

/**
 * Where to open a relay's socket, or null if this page may not. A bare path is a relay on the page's own server.
 * @param {string} relay @param {URL} page
 */
export function socketAddress(relay, page) {
  try {
    const url = new URL(/^\/(?![/\\])/.test(relay) ? page.origin.replace(/^http/, "ws") + relay : relay);
    const allowed = url.protocol === "wss:" || (url.protocol === "ws:" && url.hostname === page.hostname);
    return allowed && !url.hash && !url.username && relay.length <= LONGEST_ADDRESS ? url.href : null;
  } catch {
    return null;
  }
}

/** The public relays that any release has listed in relays.json. */
const PUBLIC = [
  ...["relay.primal.net", "nostr.oxtr.dev", "relay.nostr.net", "nostr.data.haus", "nostr-01.yakihonne.com"],
  ...["relay.damus.io", "nos.lol", "nostr.mom"],
].map((host) => `wss://${host}/`);

/**
 * Where a game or a league is found: at the relays that its link names, and at the site's present ones, so that it
 * outlives any list. One that a club has kept to its own relays is never given to the public ones.
 * @param {string[]} own @param {string[]} site @param {URL} page
 */
export function addressesFor(own, site, page) {
  const [named, present] = [own, site].map((relays) => relays.flatMap((relay) => socketAddress(relay, page) ?? []));
  const isPublic = named.some((address) => PUBLIC.includes(address));
  return [...new Set([...named, ...present.filter((address) => isPublic || !PUBLIC.includes(address))])];
}

/** A relay as a person is shown it. @param {string} address */
export const relayName = (address) => new URL(address).host;

/**
 * The usable relays of a list, as an attribute or a file gives it, and the first thing wrong with it.
 * @param {string | unknown[]} given @param {URL} page
 */
export function sortRelays(given, page) {
  const words = typeof given === "string" ? given.split(/[\s,]+/).filter(Boolean) : given;
  const addresses = words.map((word) => typeof word === "string" && socketAddress(word.trim(), page));
  const usable = addresses.flatMap((address) => {
    if (!address) return [];
    // A computer has several names, and a friend's device may know it by another.
    const { host, protocol, pathname, search } = new URL(address);
    return protocol === "ws:" && page.protocol === "http:" && host === page.host ? pathname + search : address;
  });
  const relays = [...new Set(usable)];
  const bad = String(words.find((_, at) => !addresses[at])).slice(0, 60);
  let fault = null;
  if (relays.length > MOST_RELAYS) fault = noOnline("tooManyRelays", `at most ${MOST_RELAYS} relays can be used`);
  if (usable.length < words.length)
    fault = noOnline("badRelay", `"${bad}" is neither wss: nor ws: on the page's own host`, bad);
  return { relays: relays.slice(0, MOST_RELAYS), fault };
}

/** The same, for a list that must be right as a whole. @param {string | unknown[]} given @param {URL} page */
export function readRelays(given, page) {
  const { relays, fault } = sortRelays(given, page);
  if (fault) throw fault;
  return relays;
}

/**
 * Reads relays.json: a list, or an object with the list as `relays` and the address at which others reach the `page`.
 * @param {string} text @param {URL} page
 * @returns {{ relays: string[], page?: string }}
 */
export function readRelayFile(text, page) {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    file = null;
  }
  const list = Array.isArray(file) ? file : file?.relays;
  if (!Array.isArray(list)) throw noOnline("badRelayFile", "relays.json is not a JSON list of addresses");
  return { relays: readRelays(list, page), page: /^https?:\/\//.test(file.page) ? file.page : undefined };
}

/** The site's own list. @param {URL} page */
export async function siteRelays(page) {
  const address = new URL("../relays.json", import.meta.url);
  const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(15_000) }).catch(() => null);
  if (!response?.ok) throw noOnline("noRelayFile", `${address.href} cannot be read`, address.href);
  return readRelayFile(await response.text(), page);
}

/**
 * The relays of an element, from its attribute or else from the site's list, and the page that its links lead to. At
 * scripts/play, that is the address at which other devices reach this one.
 * @param {{ allowsRelays: boolean, linkPage: URL, attribute(name: string): string }} site @param {URL} page
 */
export async function relaysFor(site, page) {
  const { allowsRelays, linkPage } = site;
  if (!allowsRelays) throw noOnline("onlineOff", "online play is turned off on this page");
  const given = site.attribute("relays");
  if (given) {
    const { relays, fault } = sortRelays(given, page);
    if (!relays.length && fault) throw fault;
    return { relays, page: linkPage };
  }
  const file = await siteRelays(page);
  const isShared = file.page && isLoopback(linkPage);
  return { relays: file.relays, page: isShared ? new URL(linkPage.pathname, file.page) : linkPage };
}

/** Whether only this computer can open an address. @param {URL} url */
export const isLoopback = ({ hostname }) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

// What a host offers, and the ticket with which a device takes part.

import { MOST_RELAYS } from "../addresses.js";
import { badLink, badSetup } from "../faults.js";

/** @import { Player, Setup } from "../../../pkg/marabunta.js" */
/** @import { Engine } from "./world.js" */

/**
 * @typedef {{ minutes: number, increment: number }} ClockSetting
 *
 * @typedef {object} Offer
 * @property {string} start The game before its first move, as the engine writes it in a link.
 * @property {string} date The day on which it was made, by the host's clock.
 * @property {Player} seat The host's.
 * @property {ClockSetting | null} clock
 * @property {string[]} relays
 * @property {string} key The host's public key.
 * @property {string} tip The tip of the host's dice chain.
 *
 * @typedef {object} Ticket
 * @property {Offer} offer
 * @property {string} read The secret that opens the game's events.
 * @property {string} [claim] The key that signs a claim to the free seat. A watcher has none.
 *
 * @typedef {{ setup?: Setup, seat?: Player | "random", clock?: { minutes: number, increment?: number } | null }} Wishes
 */

/** @type {Player[]} */
export const SEATS = ["red", "blue"];
/** @param {Player} seat @returns {Player} */
export const otherSeat = (seat) => (seat === "red" ? "blue" : "red");

/** @param {number} time */
export const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
/** @param {unknown} date */
export const isDate = (date) => typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date);

/** Two weeks, which a timer can still count. */
const MOST_MINUTES = 20_160;
const MOST_INCREMENT = 3600;

/** @param {Offer} offer The one text of an offer, whose hash is the game's id. */
export const offerText = ({ start, date, seat, clock, relays, key, tip }) =>
  JSON.stringify(["marabunta", start, date, seat, clock && [clock.minutes, clock.increment], relays, key, tip]);

/** @param {Engine} engine @param {string} link @returns {{ setup: Setup, moves: string[] }} */
export const readLog = (engine, link) => JSON.parse(engine.readLink(link).record);

/** @param {Engine} engine @param {Setup} setup */
export function writeStart(engine, setup) {
  const game = new engine.Game(setup);
  const start = engine.writeLink(game, null);
  game.free();
  return start;
}

/** @param {string} reason @param {string} key @param {string} rule */
const refusal = (reason, key, rule) => Object.assign(badSetup(reason, `${key} ${rule}`), { at: { key } });

/** @param {unknown} value @param {string} name @param {string[]} keys */
export function checkKeys(value, name, keys) {
  if (typeof value !== "object" || !value || Array.isArray(value))
    throw refusal("wrongType", name, "must be an object");
  const [stray] = Object.entries(value).find(([key, given]) => given !== undefined && !keys.includes(key)) ?? [];
  if (stray) throw refusal("unknownKey", stray, `is not taken here: ${name} may hold ${keys.join(", ")}`);
}

/** @param {Wishes["clock"]} clock @returns {ClockSetting | null} */
function readClock(clock) {
  if (clock === undefined || clock === null) return null;
  checkKeys(clock, "clock", ["minutes", "increment"]);
  const { minutes, increment = 0 } = clock;
  if (typeof minutes !== "number" || !(minutes > 0 && minutes <= MOST_MINUTES))
    throw refusal("outOfRange", "clock.minutes", `must be a number above 0, up to ${MOST_MINUTES}`);
  if (typeof increment !== "number" || !(increment >= 0 && increment <= MOST_INCREMENT))
    throw refusal("outOfRange", "clock.increment", `must be a number of seconds from 0 to ${MOST_INCREMENT}`);
  return { minutes, increment };
}

/**
 * The terms of an offer, from the options of `invite`.
 * @param {import("./world.js").World} world @param {Wishes} wishes
 */
export function readWishes({ engine, cipher, now }, wishes) {
  checkKeys(wishes, "the options", ["setup", "seat", "clock"]);
  const { setup = {}, seat = "random", clock } = wishes;
  checkKeys(setup, "setup", ["map", "sheet", "first", "names", "rules"]);
  if (seat !== "random" && !SEATS.includes(seat)) throw refusal("unknownValue", "seat", 'must be "red" or "blue"');
  const chosen = seat === "random" ? SEATS[parseInt(cipher.random()[0], 16) % 2] : seat;
  return { start: writeStart(engine, setup), date: dateAt(now()), seat: chosen, clock: readClock(clock) };
}

/** Refuses an offer that no release of ours would make. @param {Engine} engine @param {Offer} offer */
export function checkOffer(engine, { start, date, seat, clock, relays }) {
  let sound;
  try {
    readClock(clock);
    const listed = relays.length <= MOST_RELAYS && relays.every((relay) => typeof relay === "string");
    sound = listed && isDate(date) && SEATS.includes(seat) && readLog(engine, start).moves.length === 0;
  } catch (error) {
    if (/** @type {{ reason?: string }} */ (error).reason === "newerFormat") throw error;
  }
  if (!sound) throw badLink("linkAltered", "the link holds no game that can be played");
}

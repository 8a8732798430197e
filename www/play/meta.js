// The one reader of a record's `meta`. A key that has another form than the one given here is ignored.

import { PLAYERS, levelNamed } from "./players.js";

/** @import { Game, Player } from "../../pkg/marabunta.js" */
/** @import { ClockSetting } from "./clock.js" */
/** Places are numbers of moves played. @typedef {{ title?: string, start?: number, comments: Record<number, string> }} Report */
/** `spent` is each player's milliseconds after that many `moves`. @typedef {{ spent: Record<Player, number>, moves: number }} ClockNote */
/** A branch has a `parent`: the game that it was played on from. @typedef {{ id: string, parent?: string }} Identity */
/**
 * @typedef {object} Meta
 * @property {string} [id] A game has one from when it is first stored.
 * @property {string} [parent]
 * @property {string} [date]
 * @property {string} [event]
 * @property {import("./players.js").Bots} bots
 * @property {true} [strict] A match game: no hints, and no undo of a finished turn.
 * @property {true} [realDice] Its rolls are typed in.
 * @property {true} [claimed] It was won by a claim on time.
 * @property {Record<Player, number>} hints How many each player took.
 * @property {ClockSetting} [clock]
 * @property {ClockNote} [clockNote] It is stored within `clock`.
 * @property {Report} report
 */

/** An id for a game, or for anything else that is stored. */
export const freshId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : undefined);
/** @param {unknown} value */
const flag = (value) => value === true || undefined;
/** @param {unknown} value */
const amount = (value) => Math.max(0, Number(text(value) ?? (typeof value === "number" && value)) || 0);
/** @param {any} value */
const amounts = (value) => ({ red: amount(value?.red), blue: amount(value?.blue) });
/** @param {unknown} value */
const isPlace = (value) => Number.isInteger(value) && Number(value) >= 0;

/** An author's own number or text serves as an id too, so that it need not be replaced. @param {unknown} value */
function idIn(value) {
  const id = typeof value === "number" ? String(value) : text(value);
  return id && id.length <= 100 ? id : undefined;
}

/** @param {any} clock @returns {ClockSetting | undefined} */
function clockIn(clock) {
  const { minutes, increment = 0 } = clock ?? {};
  const isGood = [minutes, increment].every((value) => typeof value === "number" && value >= 0 && value <= 600);
  return isGood && minutes > 0 ? { minutes, increment } : undefined;
}

/** @param {any} report @returns {Report} */
function reportIn(report) {
  const all = Object.entries(typeof report?.comments === "object" ? { ...report.comments } : {});
  const comments = all.filter(([at, comment]) => isPlace(Number(at)) && text(comment)?.trim());
  return {
    title: text(report?.title),
    start: isPlace(report?.start) ? report.start : undefined,
    comments: Object.fromEntries(comments),
  };
}

/** @param {any} meta As it stands in a parsed record. @returns {Meta} */
export function readMeta(meta) {
  const { id, parent, date, event, bots, strict, realDice, claimed, hints, clock, report } = meta ?? {};
  const levels = PLAYERS.map((player) => [player, levelNamed(bots?.[player])]);
  return {
    id: idIn(id),
    parent: idIn(parent),
    date: text(date),
    event: text(event),
    bots: Object.fromEntries(levels.filter(([, level]) => level)),
    strict: flag(strict),
    realDice: flag(realDice),
    claimed: flag(claimed),
    hints: amounts(hints),
    clock: clockIn(clock),
    clockNote: clock?.spent && isPlace(clock.moves) ? { spent: amounts(clock.spent), moves: clock.moves } : undefined,
    report: reportIn(report),
  };
}

/**
 * Sets keys of a game's `meta`, and removes those that are `undefined`. A `meta` that is at its limit of 1 MB stays
 * as it is, so that the game can still be played and stored.
 * @param {Game} game @param {Record<string, unknown>} keys
 */
export function writeMeta(game, keys) {
  try {
    for (const [key, value] of Object.entries(keys)) game.setMeta(key, JSON.stringify(value) ?? null);
  } catch (error) {
    if (/** @type {{ reason?: string }} */ (error).reason !== "tooLarge") throw error;
  }
}

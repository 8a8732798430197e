// The form in which a game is stored.

import { readMeta, writeMeta } from "../play/meta.js";
import { parsed } from "./store.js";

/** @import { Item } from "../../pkg/marabunta.js" */

/**
 * @typedef {object} Content
 * @property {string} record With its seed, so that a reload gives the same dice.
 * @property {{ name: string, state?: any }} mode
 * @property {Item[]} [split] The lower plate of a split in the making.
 * @property {boolean} [blank] A new game with no move, which goes when another takes its place.
 * @property {boolean} [shared] Its mode has the truth elsewhere.
 * @property {boolean} [over] It has ended, which a list can then tell without replaying it.
 * @property {boolean} [fromStart] It has been kept here since its first round.
 * @property {boolean} [received] It was finished when it came here, so it is no result of this player's.
 */
/**
 * `version` is new at every write, and `parent` is the version that the writer had seen. Together they tell a tab
 * whether another has gone on from its game or away from it.
 * @typedef {Content & { format: 2, savedAt: number, version: string, parent: string | null }} Entry
 */

/** Null if it is damaged or newer. @param {string | null} text @returns {Entry | null} */
export function readEntry(text) {
  const entry = parsed(text);
  const isWhole = entry?.format === 2 && typeof entry.record === "string" && typeof entry.mode?.name === "string";
  return isWhole ? { ...entry, savedAt: Number(entry.savedAt) || 0 } : null;
}

/** @param {Pick<Content, "record">} content */
export const metaIn = ({ record }) => readMeta(parsed(record)?.meta);

/** @param {Content} content */
export const isInFirstRound = ({ record }) =>
  parsed(record).moves.filter((/** @type {string} */ move) => move.startsWith("roll")).length < 2;

/** A record with these keys of its `meta` set. @param {import("../engine/load.js").Engine} engine @param {string} record @param {Record<string, unknown>} keys */
export function withMeta(engine, record, keys) {
  const game = engine.Game.load(record);
  writeMeta(game, keys);
  const text = game.save();
  game.free();
  return text;
}

/** Whether one game holds every move of another. @param {Pick<Content, "record">} one @param {Pick<Content, "record">} other */
export function holdsAllOf(one, other) {
  const [longer, shorter] = [one, other].map(({ record }) => parsed(record)?.moves);
  return Array.isArray(longer) && Array.isArray(shorter) && shorter.every((move, index) => move === longer[index]);
}

/**
 * Whether one record is another at a later stage, so that it can take its place with nothing lost.
 * @param {Pick<Content, "record">} later @param {Pick<Content, "record">} earlier
 */
export function goesOnFrom(later, earlier) {
  const [ours, theirs] = [later, earlier].map(({ record }) => {
    const { setup, meta } = parsed(record) ?? {};
    const { bots, report } = readMeta(meta);
    return { terms: JSON.stringify([{ ...setup, seed: undefined }, bots]), comments: report.comments };
  });
  const keepsComments = Object.entries(theirs.comments).every(([at, text]) => ours.comments[Number(at)] === text);
  return ours.terms === theirs.terms && keepsComments && holdsAllOf(later, earlier);
}

/** Whether two stored versions of a game have the same moves. @param {Content} one @param {Content} other */
export const sameMoves = (one, other) => holdsAllOf(one, other) && holdsAllOf(other, one);

/** What can be given of a save that cannot be opened: its record if that can be found, else all of it. @param {string} text */
export function salvaged(text) {
  const record = parsed(parsed(text)?.record ?? null);
  if (!record?.setup) return text;
  delete record.setup.seed;
  return JSON.stringify(record);
}

// The forms in which a game is stored.

import { parsed } from "./store.js";

/** @import { Item } from "../../pkg/marabunta.js" */

/**
 * @typedef {object} Content
 * @property {string} record With its seed, so that a reload gives the same dice.
 * @property {{ name: string, state?: any }} mode
 * @property {Item[]} [split] The lower plate of a split in the making.
 * @property {boolean} [blank] A new game with no move, which goes when another takes its place.
 * @property {boolean} [shared] Its mode has the truth elsewhere.
 */
/**
 * `version` is new at every write, and `parent` is the version that the writer had seen. Together they tell a tab
 * whether another has gone on from its game or away from it.
 * @typedef {Content & { format: 2, savedAt: number, version: string, parent: string | null }} Entry
 */

/** An entry of any format, or null if it is damaged or newer. @param {string | null} text @returns {Entry | null} */
export function readEntry(text) {
  const entry = parsed(text);
  if (typeof entry?.record !== "string") return null;
  const savedAt = Number(entry.savedAt) || 0;
  if (entry.format === 2) return typeof entry.mode?.name === "string" ? { ...entry, savedAt } : null;
  if (entry.format !== 1) return null;
  const mode = { name: entry.guided === true ? "guide" : "local" };
  return { format: 2, savedAt, version: `${entry.id}${savedAt}`, parent: null, record: entry.record, mode };
}

/** Whether one game holds every move of another. @param {Pick<Content, "record">} one @param {Pick<Content, "record">} other */
export function holdsAllOf(one, other) {
  const [longer, shorter] = [one, other].map(({ record }) => parsed(record)?.moves);
  return Array.isArray(longer) && Array.isArray(shorter) && shorter.every((move, index) => move === longer[index]);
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

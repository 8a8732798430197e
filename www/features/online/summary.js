// What of an online game is stored with its record, so that lists can show it without the rest. It holds no secret.

import { SEAT, keyOf } from "../../storage/games.js";

/** @import { Services } from "../feature.js" */
/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {import("../../../pkg/marabunta.js").Player | null} seat
 * @property {boolean} waiting Whether nobody has joined yet.
 * @property {boolean} over
 * @property {"yourMove" | "request" | "unsent" | "unfinished" | "recovering" | "replaced"} [news]
 */

const MARK = "online-";

/** A game has one place in the list, however often its link is opened. @param {string} id The online game's. */
export const listIdOf = (id) => MARK + id.slice(0, 24);

/** @param {string} [listId] */
export const isOnlineId = (listId) => listId?.startsWith(MARK) ?? false;

/** Four digits that tell two invitations, or two requests for a seat, apart. @param {string} key In hex. */
export const shortCode = (key) => String(parseInt(key.slice(0, 8), 16) % 10_000).padStart(4, "0");

/** Every online game whose keys are in this browser, the last played first. @param {Services["storage"]} storage */
export function storedGames({ store, games }) {
  const all = store.keys(SEAT).map((key) => {
    const id = key.slice(SEAT.length);
    const entry = games.find(keyOf(listIdOf(id)))?.entry;
    /** @type {Summary | undefined} */
    const summary = entry?.shared ? entry.mode.state : undefined;
    return { id, summary, savedAt: entry?.savedAt ?? Infinity };
  });
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** Whether this device has a part in a game that goes on, or a last word to deliver. One that is not listed yet may. @param {Summary} [summary] */
export const goesOn = (summary) =>
  !summary || Boolean(summary.news) || (!summary.over && Boolean(summary.seat || summary.waiting));

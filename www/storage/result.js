// How a stored game ended. Progress and leagues are computed from this alone.

import { levelNumber } from "../engine/levels.js";
import { Match } from "../play/match.js";
import { PLAYERS } from "../play/players.js";

/** @import { Player, Result, View } from "../../pkg/marabunta.js" */
/** @import { Entry } from "./entry.js" */
/**
 * @typedef {object} GameResult
 * @property {string} id
 * @property {string} [parent] Of a branch: the game that it was played on from, or whose end was undone.
 * @property {number} at When it was stored, in milliseconds since 1970.
 * @property {Result["winner"]} winner
 * @property {Result["reasons"]} reasons
 * @property {View["score"]} score
 * @property {View["names"]} names
 * @property {Player[]} players The seats of the people at this device. None if the game came here finished.
 * @property {number} [level] Of the computer, if that was the opponent.
 * @property {boolean} rated It was played here against the computer, from the start and with no hint.
 * @property {string} record Without its seed.
 */

/** The seats of the people at this device. @param {Entry} entry @param {import("../play/players.js").Bots} bots */
export function playersIn({ received, shared, mode }, bots) {
  if (received) return [];
  return PLAYERS.filter((player) => (shared ? player === mode.state?.seat : !bots[player]));
}

/**
 * Null if the game is not over. It throws if the record cannot be opened.
 * @param {import("../engine/load.js").Engine} engine @param {string} id @param {Entry} entry @returns {GameResult | null}
 */
export function resultOf(engine, id, entry) {
  const match = Match.load(engine, entry.record);
  const { view, meta, record } = match;
  match.free();
  if (!view.result) return null;
  const players = playersIn(entry, meta.bots);
  const [bot] = Object.values(meta.bots);
  const level = bot && levelNumber(bot);
  const unaided = players.length === 1 && !meta.hints[players[0]];
  const rated = Boolean(level && entry.fromStart && !meta.parent) && unaided && view.round > 1;
  const { score, names } = view;
  return { id, parent: meta.parent, at: entry.savedAt, ...view.result, score, names, players, level, rated, record };
}

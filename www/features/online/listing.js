// Online games in the list of games. The one on the table is kept there by the autosave, and the others from here.

import { startsWith } from "../../net/game/standing.js";
import { stateOf } from "../../net/game/status.js";
import { Match } from "../../play/match.js";
import { keyOf } from "../../storage/games.js";
import { parsed } from "../../storage/store.js";
import { listIdOf } from "./summary.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { Summary } from "./summary.js" */

/** @type {Partial<Record<import("../../net/game/status.js").State, Summary["news"]>>} */
const NEWS = {
  yourMove: "yourMove",
  request: "request",
  sending: "unsent",
  unsent: "unsent",
  unreachable: "unsent",
  unfinished: "unfinished",
  recovering: "recovering",
  replaced: "replaced",
};

/** @param {OnlineGame} game */
export const keyFor = ({ id }) => keyOf(listIdOf(id));

/** What a game's record says of it on every device. @param {OnlineGame} game */
export const metaOf = ({ offer, ledger }) => ({
  date: offer.date,
  claimed: ledger.ending?.how === "claim" || undefined,
});

/** @param {OnlineGame} game @returns {Summary} */
export function summaryOf(game) {
  const { id, seat, ledger } = game;
  return { id, seat, waiting: !ledger.guest, over: ledger.over, news: NEWS[stateOf(game)] };
}

/**
 * Brings a game's entry up to date.
 * @param {import("../feature.js").Services} services @param {OnlineGame} game @param {object} [meta] More for its record.
 */
export function list({ engine, storage: { games } }, game, meta) {
  const mode = { name: "online", state: summaryOf(game) };
  const listed = games.find(keyFor(game));
  const entry = listed?.entry?.shared ? listed.entry : null;
  const handle = listed && entry ? games.handle(listed) : { id: listIdOf(game.id), version: null };
  const before = parsed(entry?.record ?? null);
  // A turn in the making is kept, and so is the date of the last move.
  const sameMoves =
    before && startsWith(before.moves, game.moves) && (game.myMove || before.moves.length === game.moves.length);
  if (entry && sameMoves && !meta && entry.mode.state?.waiting === mode.state.waiting) {
    const isBehind = JSON.stringify(entry.mode) !== JSON.stringify(mode);
    if (isBehind) games.save(handle, { ...entry, mode }, entry.savedAt);
    return;
  }
  const match = Match.start(
    engine,
    { ...game.referee.setup, names: game.names },
    { ...before?.meta, ...meta, ...metaOf(game) },
  );
  if (game.moves.length) match.submit(null, 0, game.moves);
  const record = match.game.save();
  match.free();
  games.save(handle, { record, mode, shared: true });
}

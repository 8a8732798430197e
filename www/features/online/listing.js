// Online games in My games. The game on the table is kept there by the autosave, and the others from here.

import { inCommon } from "../../net/ledger.js";
import { metaOf, summaryOf } from "../../net/summary.js";
import { Match } from "../../play/match.js";
import { keyOf } from "../../storage/games.js";
import { parsed } from "../../storage/store.js";

/** @import { Room } from "../../net/room.js" */
/** @import { Services } from "../feature.js" */

/** Public relays allow a connection only so many subscriptions. */
const MOST_FOLLOWED = 10;
/** For so long, a finished game may still have its last turn to deliver, or a rematch to hear of. */
const AFTERMATH_MS = 7 * 24 * 3_600_000;

/** @param {Room} room */
const idFor = ({ id }) => `online-${id.slice(0, 24)}`;
/** A game has one place in the list, however often its link is opened. @param {Room} room */
export const keyFor = (room) => keyOf(idFor(room));

/** Brings a room's entry up to date, and says whether it was behind. @param {Services} services @param {Room} room */
export function listRoom({ engine, storage: { games } }, room) {
  const mode = { name: "online", state: summaryOf(room) };
  const { moves } = room;
  const listed = games.find(keyFor(room));
  const entry = listed?.entry;
  // A turn in the making is kept.
  const current = entry && inCommon(parsed(entry.record)?.moves ?? [], moves) === moves.length;
  if (current && JSON.stringify(entry.mode) === JSON.stringify(mode)) return false;
  const match = Match.start(engine, { ...room.referee.setup, names: room.names }, metaOf(room));
  if (moves.length) match.submit(null, 0, moves);
  const handle = listed ? games.handle(listed) : { id: idFor(room), version: null };
  games.save(handle, { record: match.game.save(), mode, shared: true });
  match.free();
  return true;
}

/** The games worth listening to: the unfinished ones first. @param {Services} services @param {import("../../net/device.js").Device} device */
export function recentRooms({ storage: { games }, time }, device) {
  const entries = games.list().flatMap(({ entry }) => (entry?.mode.name === "online" ? [entry] : []));
  const unfinished = entries.filter(({ mode }) => !mode.state?.over);
  const lately = entries.filter(({ mode, savedAt }) => mode.state?.over && time.now() - savedAt < AFTERMATH_MS);
  return [...unfinished, ...lately].slice(0, MOST_FOLLOWED).flatMap(({ mode }) => {
    try {
      return device.find(mode.state?.id) ?? [];
    } catch {
      // A damaged game says so when it is opened.
      return [];
    }
  });
}

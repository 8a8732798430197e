// Everything that a player keeps on a site, as one file.

import { holdsAllOf, salvaged } from "./entry.js";
import { freshHandle } from "./games.js";
import { parsed } from "./store.js";

/** @import { Engine } from "../engine/load.js" */
/** @import { Listed, SavedGames } from "./games.js" */
/** @import { SavedLayouts } from "./layouts.js" */
/**
 * More that travels with the games, under a key of its own. `merge` says whether it stored what it was given.
 * @typedef {Record<string, { read: () => unknown, merge: (value: unknown) => boolean }>} Extras
 */
/** @typedef {{ engine: Engine, games: SavedGames, layouts: SavedLayouts, extras: Extras }} Shelves */

/** Twice what a browser's storage holds. */
export const MAX_BACKUP_BYTES = 10_000_000;
const KINDS = /** @type {const} */ (["map", "sheet"]);

/** A record as it may leave the device. It throws if it cannot be opened. @param {Engine} engine @param {string} record */
function withoutSeed(engine, record) {
  const game = engine.Game.load(record);
  const text = game.save({ seed: false });
  game.free();
  return text;
}

/** The same for a stored game, or null. @param {Engine} engine @param {Listed} listed */
function exported(engine, { entry }) {
  try {
    return entry && withoutSeed(engine, entry.record);
  } catch {
    return null;
  }
}

/** @param {Shelves} shelves */
export function writeBackup({ engine, games, layouts, extras }) {
  const all = games.list().map((listed) => {
    const { entry, text } = listed;
    // A seat in a game on two devices stays on its own device, so such a game travels as a plain record.
    return {
      savedAt: entry?.savedAt,
      mode: entry?.shared ? undefined : entry?.mode,
      record: exported(engine, listed) ?? salvaged(text),
    };
  });
  const files = KINDS.map((kind) => [`${kind}s`, layouts.list(kind).map(({ file }) => file)]);
  const more = Object.entries(extras).map(([key, { read }]) => [key, read()]);
  return JSON.stringify({ backup: 1, games: all, ...Object.fromEntries([...files, ...more]) });
}

/** The backup that a file holds, or null if it is anything else. @param {string} text */
export function readBackup(text) {
  const backup = parsed(text.replace(/^\uFEFF/, ""));
  if (backup?.backup === undefined) return null;
  if (backup.backup !== 1)
    throw Object.assign(new Error("the backup is from a newer release"), { reason: "newerFormat" });
  return backup;
}

/** The listed game that has exactly this record. @param {Pick<Shelves, "engine" | "games">} shelves @param {string} record Without its seed. */
export function twinOf({ engine, games }, record) {
  const moves = JSON.stringify(parsed(record).moves);
  return games.list().find((listed) => listed.entry?.record.includes(moves) && exported(engine, listed) === record);
}

/** What stays the same in a game from its first roll on. @param {string} record */
function opening(record) {
  const { setup, moves, meta } = parsed(record);
  return JSON.stringify([setup, moves[0], { ...meta, clock: undefined, hints: undefined }]);
}

/**
 * Adds what a backup holds and the site lacks. Nothing is replaced, and one bad entry does not stop the others.
 * @param {Shelves} shelves @param {any} backup
 */
export function restore({ engine, games, layouts, extras }, backup) {
  const tally = { games: 0, layouts: 0, known: 0, stored: true, faults: /** @type {unknown[]} */ ([]) };
  /** @param {unknown} list @param {(item: any) => void} take */
  function each(list, take) {
    for (const item of Array.isArray(list) ? list : []) {
      try {
        take(item);
      } catch (error) {
        tally.faults.push(error);
      }
    }
  }
  const records = new Set(games.list().flatMap((listed) => exported(engine, listed) ?? []));
  const here = [...records].map((record) => ({ record, start: opening(record) }));
  /** A game that has gone on since the backup was made is not added again as it stood then. @param {string} record */
  const hasGoneOn = (record, start = opening(record)) =>
    here.some((game) => game.start === start && holdsAllOf(game, { record }));
  each(backup.games, (item) => {
    const record = withoutSeed(engine, item?.record);
    if (records.has(record) || hasGoneOn(record)) return void tally.known++;
    records.add(record);
    const game = engine.Game.load(record);
    const mode = typeof item.mode?.name === "string" ? item.mode : { name: "local" };
    const { stored } = games.save(freshHandle(), { record: game.save(), mode }, Number(item.savedAt) || undefined);
    game.free();
    tally.stored &&= stored;
    tally.games++;
  });
  for (const kind of KINDS) {
    const files = new Set(layouts.list(kind).map(({ file }) => JSON.stringify(file)));
    each(backup[`${kind}s`], (item) => {
      const file = (kind === "map" ? engine.readMap : engine.readSheet)(JSON.stringify(item));
      if (files.has(JSON.stringify(file))) return void tally.known++;
      files.add(JSON.stringify(file));
      tally.stored = layouts.save(kind, file).stored && tally.stored;
      tally.layouts++;
    });
  }
  for (const [key, { merge }] of Object.entries(extras))
    each(key in backup ? [backup[key]] : [], (value) => (tally.stored = merge(value) && tally.stored));
  return tally;
}

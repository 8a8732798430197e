// Everything that a player keeps on a site, as one file.

import { freshId } from "../play/meta.js";
import { metaIn, salvaged, withMeta } from "./entry.js";
import { freshHandle, keyOf } from "./games.js";
import { identifyGames } from "./migrate.js";
import { parsed } from "./store.js";

/** @import { Engine } from "../engine/load.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Listed, SavedGames } from "./games.js" */
/** @import { SavedLayouts } from "./layouts.js" */
/** Whether what a file held was stored, and how many of its entries had to be left out. @typedef {{ stored: boolean, damaged?: number }} Merged */
/**
 * More that travels with the games, under a key of its own. `merge` throws if it can read none of it.
 * @typedef {Record<string, { read: () => unknown, merge: (value: unknown) => Merged | Promise<Merged> }>} Extras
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

/** A stored game as it may leave the device, or what can be saved of a damaged one. @param {Engine} engine @param {Listed} listed */
export function exported(engine, { entry, text }) {
  try {
    return entry ? withoutSeed(engine, entry.record) : salvaged(text);
  } catch {
    return salvaged(text);
  }
}

/** @param {SavedGames} games @param {Extras} extras @returns {Extras} */
const withProgress = ({ progress }, extras) => ({
  progress: { read: () => progress.read(), merge: (value) => progress.merge(value) },
  ...extras,
});

/** A file of these games, and of whatever `more` holds. @param {Engine} engine @param {Listed[]} chosen @param {object} [more] */
export function writeGames(engine, chosen, more) {
  const games = chosen.map((listed) => {
    const { savedAt, mode, fromStart, received, shared } = listed.entry ?? {};
    // A game on two devices travels as a plain record. Its seat, if it travels, makes it such a game again.
    return { savedAt, mode: shared ? undefined : mode, fromStart, received, shared, record: exported(engine, listed) };
  });
  return JSON.stringify({ backup: 1, games, ...more });
}

/** @param {Shelves} shelves */
export async function writeBackup({ engine, games, layouts, extras }) {
  const files = KINDS.map((kind) => [`${kind}s`, layouts.list(kind).map(({ file }) => file)]);
  const more = Object.entries(withProgress(games, extras)).map(async ([key, { read }]) => [key, await read()]);
  return writeGames(engine, games.list(), Object.fromEntries([...files, ...(await Promise.all(more))]));
}

/** The backup that a file holds, or null if it is anything else. @param {string} text */
export function readBackup(text) {
  const backup = parsed(text.replace(/^\uFEFF/, ""));
  // The engine says what is wrong with any other text, but would refuse this one only for its size.
  if (!backup && text.length > 1_000_000 && /^\W*backup"/.test(text))
    throw Object.assign(new Error("the file of all games is cut short"), {
      reason: "notJson",
      at: { line: 1, column: text.length },
    });
  if (backup?.backup === undefined) return null;
  const version = ["number", "string"].includes(typeof backup.backup) ? Number(backup.backup) : NaN;
  if (version === 1) return backup;
  const isNewer = Number.isInteger(version) && version > 1;
  const [reason, message] = isNewer
    ? ["newerFormat", "is from a newer release"]
    : ["badBackup", "has no known version"];
  throw Object.assign(new Error(`the file of all games ${message}`), { reason });
}

/**
 * Adds what a backup holds and the site lacks. No move is replaced, and one bad entry does not stop the others.
 * @param {Shelves} shelves @param {any} backup
 */
export async function restore({ engine, games, layouts, extras }, backup) {
  const tally = { games: 0, layouts: 0, known: 0, stored: true, faults: /** @type {unknown[]} */ ([]) };
  const damaged = (/** @type {string} */ key) =>
    Object.assign(new Error(`an entry of "${key}" is damaged`), { reason: "badEntry", at: { key } });
  /** @param {string} key @param {unknown} list @param {(item: any) => void} take */
  function each(key, list, take) {
    if (!Array.isArray(list)) return void (list !== undefined && tally.faults.push(damaged(key)));
    for (const item of list) {
      try {
        take(item);
      } catch (error) {
        tally.faults.push(error);
      }
    }
  }

  // These come first, so that a game meets its own result and its own seat.
  for (const [key, { merge }] of Object.entries(withProgress(games, extras))) {
    try {
      const merged = backup[key] === undefined ? { stored: true } : await merge(backup[key]);
      tally.stored &&= merged.stored;
      tally.faults = tally.faults.concat(Array(merged.damaged ?? 0).fill(damaged(key)));
    } catch (error) {
      tally.faults.push(error);
    }
  }

  const twinOf = games.twinFinder();
  /** @type {Map<string, Entry>} */
  const fresh = new Map();
  each("games", backup.games, (item) => {
    const record = withoutSeed(engine, item?.record);
    const { id = "" } = metaIn({ record });
    const isSeated = item.shared && games.find(keyOf(id))?.entry?.shared;
    if (isSeated || fresh.has(record) || twinOf(record)) return void tally.known++;
    fresh.set(record, {
      record: withMeta(engine, record, {}),
      // Only an online game is written without its mode, and it must not pass for a local one.
      mode: typeof item.mode?.name === "string" ? item.mode : { name: item.savedAt && !item.mode ? "online" : "local" },
      ...(item.fromStart === true && { fromStart: true }),
      ...((item.received === true || item.shared === true) && { received: true }),
      format: 2,
      savedAt: Number(item.savedAt) > 0 && Number(item.savedAt) < 8e15 ? Number(item.savedAt) : Date.now(),
      version: freshId(),
      parent: null,
    });
  });
  const [named, unnamed] = [true, false].map((has) => [...fresh.values()].filter((it) => has === !!metaIn(it).id));
  const older = unnamed.map((entry) => ({ entry }));
  const isFree = (/** @type {string} */ id) => !games.find(keyOf(id));
  for (const entry of [...named, ...identifyGames(engine, games.progress, older, isFree).values()]) {
    tally.stored = games.save(freshHandle(metaIn(entry)), entry, entry.savedAt).stored && tally.stored;
    tally.games++;
  }

  for (const kind of KINDS) {
    each(`${kind}s`, backup[`${kind}s`], (item) => {
      const file = (kind === "map" ? engine.readMap : engine.readSheet)(JSON.stringify(item));
      const { stored, isNew } = layouts.add(kind, file);
      tally.stored &&= stored;
      tally[isNew ? "layouts" : "known"]++;
    });
  }
  return tally;
}

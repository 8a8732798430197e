// Brings what earlier releases stored into today's form. No other file knows of those forms.

import { freshId } from "../play/meta.js";
import { isInFirstRound, metaIn, readEntry, withMeta } from "./entry.js";
import { keyOf } from "./games.js";
import { playedGame } from "./progress-form.js";
import { resultOf } from "./result.js";
import { digest, parsed } from "./store.js";

/** @import { Engine } from "../engine/load.js" */
/** @import { Entry } from "./entry.js" */
/** @import { SavedProgress } from "./progress.js" */
/** @import { Store } from "./store.js" */

/** Progress knew a game by its moves up to the second roll, which its branches share. @param {string} record */
function openingOf(record) {
  /** @type {string[]} */
  const moves = JSON.parse(record).moves;
  const second = moves.findIndex((move, index) => index > 0 && move.startsWith("roll"));
  return digest(moves.slice(0, second + 1 || moves.length).join());
}

/**
 * Gives games their ids, and ties each to what the progress says of it. Of several with one opening, the oldest that
 * agrees with the progress is the game itself and the others are its branches. One that cannot be opened is left out.
 * @param {Engine} engine @param {SavedProgress} progress @param {{ id?: string, entry: Entry }[]} games Without ids in their records.
 * @param {(id: string) => boolean} [isFree] Whether a game from a file may take back the id that the progress knows it by.
 * @returns {Map<string, Entry>} By id.
 */
export function identifyGames(engine, progress, games, isFree) {
  const played = { ...progress.read().games };
  const identified = new Map();

  /** @param {Entry} entry @param {string} [given] */
  function identify(entry, given) {
    const ended = resultOf(engine, "", entry);
    const opening = openingOf(entry.record);
    const known = played[opening];
    const ending = ended && known && playedGame({ ...ended, players: known.players });
    const agrees = known?.score === undefined || (known.score === ending?.score && known.level === ending.level);
    const isBack = known?.id && agrees && isFree?.(known.id) && !identified.has(known.id);
    const id = given ?? (isBack ? String(known.id) : freshId());
    const isOriginal = Boolean(known) && (known.id === id || (!known.id && agrees));
    const parent = known && !isOriginal && !entry.shared ? (known.id ?? opening) : undefined;
    if (isOriginal) played[opening] = { ...ending, ...known, id };
    // An online game that ended off the table was never noted.
    else if (ended?.players.length && entry.shared) played[id] ??= playedGame(ended);
    const keys = {
      id,
      ...(parent !== undefined && { parent }),
      ...(entry.mode.name === "dice" && { realDice: true }),
      // Until then, `id` was free for an author's own use.
      formerId: parsed(entry.record).meta?.id,
    };
    identified.set(id, {
      ...entry,
      record: withMeta(engine, entry.record, keys),
      over: ended ? true : undefined,
      fromStart: (!ended && (isOriginal || isInFirstRound(entry))) || entry.fromStart,
      received: (ended && !known && !entry.shared) || entry.received,
    });
  }

  for (const { id, entry } of games.toSorted((a, b) => a.entry.savedAt - b.entry.savedAt)) {
    try {
      identify(entry, id);
    } catch {
      // My games lists it as damaged.
    }
  }
  if (identified.size && Object.keys(played).length) progress.merge({ games: played });
  return identified;
}

/** Format 1 kept one game for each element and a shelf beside it. Each becomes a game of the one list. @param {Store} store @param {string} key */
function moveFormat1(store, key) {
  const text = store.read(key) ?? "";
  const { format, record, savedAt, guided, source = null } = parsed(text) ?? {};
  // Two tabs that start together give it the same id.
  const id = digest(key + text);
  const mode = { name: guided === true ? "guide" : "local" };
  const entry = format === 1 &&
    typeof record === "string" &&
    parsed(record)?.setup && { record, mode, format: 2, savedAt, version: id };
  if (store.read(keyOf(id)) === null) store.move(key, keyOf(id), entry ? JSON.stringify(entry) : text);
  else store.remove(key);
  // The element may be on a page that is opened only later.
  if (key.startsWith("autosave:")) store.write(`former:${key}`, JSON.stringify({ format: 2, game: id, source }));
}

/** Runs before anything else reads the storage. @param {Store} store @param {Engine} engine @param {SavedProgress} progress @param {import("./place.js").Place} place */
export function migrate(store, engine, progress, { key, path, id, index = 0 }) {
  for (const old of [...store.keys("autosave:"), ...store.keys("saved:")]) moveFormat1(store, old);

  // Format 1 left the query out of an element's name, and counted all the elements of a page together.
  const formerKey = path === undefined ? key : `${path}#${id || index + 1}`;
  const [pointer, choices] = [`former:autosave:${formerKey}`, `choices:${formerKey}`].map((old) => store.read(old));
  if (pointer && store.read(`page:${key}`) === null) store.move(`former:autosave:${formerKey}`, `page:${key}`, pointer);
  if (choices && store.read(`choices:${key}`) === null) store.write(`choices:${key}`, choices);

  const unnamed = store.keys(keyOf("")).flatMap((stored) => {
    const entry = readEntry(store.read(stored));
    const id = stored.slice(keyOf("").length);
    return entry && metaIn(entry).id !== id ? [{ id, entry }] : [];
  });
  // With no room for it, a game stays as it is until the next start.
  for (const [id, entry] of identifyGames(engine, progress, unnamed)) store.put(keyOf(id), JSON.stringify(entry));
}

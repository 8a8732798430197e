// The leagues in the browser's storage, as far as the title screen needs them. This is always loaded.

/** @import { Store } from "../../storage/store.js" */
/** @import { StoredLeague } from "./copy.js" */

export const LEAGUE = "league:";

/** Every stored league that this release can read. @param {Store} store @returns {(StoredLeague & { id: string })[]} */
export const storedLeagues = (store) =>
  store
    .keys(LEAGUE)
    .map((key) => ({ ...store.readJson(key), id: key.slice(LEAGUE.length) }))
    .filter(({ format, access }) => format === 1 && access);

/** Whether a league may still need this device: for a game, or to keep the relays supplied. @param {StoredLeague} league */
export const isRunning = ({ access, summary }) => access.role !== "watcher" && !summary?.finished;

/** The league that this tab shows, so that a reload comes back to it. @param {Store} store */
export const shownLeague = (store) => (store.lasting && history.state?.marabuntaLeague) || null;

/** @param {string | null} id */
export function noteShownLeague(id) {
  // A host page's router keeps its own things there.
  if ((history.state?.marabuntaLeague ?? null) !== id)
    history.replaceState({ ...history.state, marabuntaLeague: id }, "");
}

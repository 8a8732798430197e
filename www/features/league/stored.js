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

/** @param {StoredLeague} league */
export const isRunning = ({ access, summary }) => access.role !== "watcher" && !summary?.finished;

/** A finished league's last result may be unsent, or its organiser may add a round. */
const FOLLOWED_AFTER_MS = 14 * 86_400_000;

/** Whether this device keeps up with a league while nobody looks at it. @param {StoredLeague} league @param {number} now */
export const isFollowed = (league, now) =>
  isRunning(league) ||
  (league.access.role !== "watcher" &&
    league.events?.some(({ created_at }) => now - created_at * 1000 < FOLLOWED_AFTER_MS));

/** The league that this tab shows, so that a reload comes back to it. @param {Store} store */
export const shownLeague = (store) => (store.lasting && history.state?.marabuntaLeague) || null;

/** @param {string | null} id */
export function noteShownLeague(id) {
  // A host page's router keeps its own things there.
  if ((history.state?.marabuntaLeague ?? null) !== id)
    history.replaceState({ ...history.state, marabuntaLeague: id }, "");
}

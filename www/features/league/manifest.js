// A club's evenings and seasons.

import { linkIn } from "../../play/links.js";
import { isolated } from "../../text/words.js";
import { dayOf, timeLeft } from "./days.js";
import { isFollowed, isRunning, shownLeague, storedLeagues } from "./stored.js";

/**
 * @typedef {object} Routes
 * @property {() => void} leagues Those on this device.
 * @property {() => void} newLeague
 * @property {(id: string) => void} league
 * @property {(link: string) => unknown} leagueLink
 * @property {(file: File) => unknown} leagueFile
 * @property {() => unknown} showLeague The one that `src` names, as a club's page shows it.
 * @property {() => void} followLeagues
 *
 * @typedef {{ restore(leagues: unknown): { stored: boolean, damaged: number } }} More
 */

/** A running league on the title screen. @param {import("../../text/words.js").Words} t @param {import("./fixtures.js").Summary | null} summary @param {number} today */
function rowWords(t, summary, today) {
  if (!summary) return { title: t("league.title"), note: "" };
  const { name, next, open } = summary;
  if (!next) return { title: name, note: open ? t("league.stillToPlay", { count: open }) : t("league.nextRound") };
  const when = next.due === null ? `${t("league.round")} ${next.round}` : timeLeft(t, next.due, today);
  return {
    title: t(next.isInvited ? "league.invited" : "league.upNext", { player: isolated(next.opponent) }),
    note: `${name} · ${when}`,
  };
}

/** @type {import("../feature.js").Manifest<Routes, More>} */
export const league = {
  load: () => import("./index.js"),
  routes: ["leagues", "newLeague", "league", "leagueLink", "leagueFile", "showLeague", "followLeagues"],
  styles: [
    new URL("./league.css", import.meta.url),
    new URL("./panels.css", import.meta.url),
    new URL("../../widgets/link-box.css", import.meta.url),
  ],
  backup: {
    key: "leagues",
    isPrivate: true,
    read({ storage }) {
      const leagues = storedLeagues(storage.store);
      return leagues.length ? leagues : undefined;
    },
    merge: async ({ features }, leagues) => (await features.load(league)).restore(leagues),
  },
  upNext: ({ t, go, storage, time }) =>
    storedLeagues(storage.store)
      .filter(isRunning)
      .map(({ id, summary }) => ({
        name: `league-${id}`,
        rank: 10,
        ...rowWords(t, summary, dayOf(time.now())),
        icon: "trophy",
        run: () => go.league(id),
      })),
  entries: {
    title: ({ t, go, storage }) => [
      {
        name: "league",
        label: t("league.title"),
        icon: "trophy",
        run: () => (storedLeagues(storage.store).length ? go.leagues() : go.newLeague()),
      },
    ],
  },
  start({ site, storage, time, go }, signal) {
    const isLinked = () => site.opensLinks && linkIn(location.hash, "l") !== null;
    const shown = site.isOwnPage && shownLeague(storage.store);
    addEventListener("hashchange", () => isLinked() && go.leagueLink(location.hash), { signal });
    if (isLinked()) void go.leagueLink(location.hash);
    else if (shown) void go.league(shown);
    // Joining a league was the asking, so a member's device keeps up with it from the moment that the page opens.
    if (site.mode === "league" || storedLeagues(storage.store).some((stored) => isFollowed(stored, time.now())))
      void go.followLeagues();
  },
};

// The league's routes, its links, and the table that a club's page shows.

import { cipher } from "../../net/relays/cipher.js";
import { linkIn } from "../../play/links.js";
import { explainFailure } from "../../text/failure.js";
import { changed } from "../../ui/dom.js";
import { fetchFile, readFile } from "../../ui/read-file.js";
import { readLink } from "./access.js";
import { LeagueGames } from "./games.js";
import { Leagues } from "./leagues.js";
import { listPanel } from "./list.js";
import { newLeaguePage } from "./new-league.js";
import { printInstead, printSheet } from "./print.js";
import { LeagueScreen } from "./screen.js";
import { isFollowed, noteShownLeague, storedLeagues } from "./stored.js";

/** @import { Hooks, Services } from "../feature.js" */
/** @import { LeagueCopy } from "./copy.js" */

const LARGEST_FILE = 4_000_000;

/** @param {Services} services @returns {import("./manifest.js").Routes & import("./manifest.js").More & Hooks} */
export function create(services) {
  const { t, site, stage, storage, time, go } = services;
  const { frame, notices, panels } = services.ui;
  const leagues = new Leagues(services);
  const games = new LeagueGames(services, leagues);
  /** The league that was opened last. @type {LeagueScreen | null} */
  let screen = null;
  /** @type {AbortSignal | null} */
  let connection = null;
  const isShown = () => screen?.element.isConnected === true;

  leagues.changes.add((copy) => {
    if (screen?.copy === copy && isShown()) screen.update();
    else if (panels.shown === "title") panels.refresh();
    attend();
  });
  stage.subscribe(attend);
  new MutationObserver(() => {
    if (screen) screen.copy.channel.urgent = isShown();
    frame.element.toggleAttribute("data-league", isShown() && screen?.isEmbedded === true);
    if (site.isOwnPage) noteShownLeague(isShown() && !screen?.isEmbedded ? (screen?.copy.id ?? null) : null);
  }).observe(panels.element, { childList: true });

  function listen() {
    if (!site.connection || site.connection === connection) return;
    connection = site.connection;
    leagues.run(connection);
    printInstead(
      frame.root,
      () => (isShown() && screen?.copy.view && !screen.isEmbedded ? printSheet(screen) : null),
      connection,
    );
  }

  function attend() {
    const sitting = stage.main;
    const copy = leagues.withGame(sitting?.match.meta.id);
    if (sitting && copy && changed(games, sitting)) games.attend(sitting, copy, () => show(copy));
  }

  /** @param {LeagueCopy} copy @param {{ isEmbedded?: boolean, asksFirst?: boolean }} [how] */
  function show(copy, { isEmbedded = false, asksFirst = false } = {}) {
    listen();
    if (screen) screen.copy.channel.urgent = false;
    if (screen?.copy !== copy || screen.isEmbedded !== isEmbedded)
      screen = new LeagueScreen({ services, leagues, games }, copy, isEmbedded);
    if (!asksFirst) screen.follow();
    screen.turnTo({ round: null });
    screen.show();
    if (!isEmbedded) void leagues.findSite().then(() => isShown() && screen?.update());
  }

  /** @param {(cause: string) => string} words @param {() => unknown} work */
  async function reporting(words, work) {
    try {
      await work();
      notices.hide("league");
    } catch (error) {
      notices.show("league", () => words(explainFailure(t, error)));
    }
  }

  /** @param {File} file */
  const openFile = (file) =>
    reporting(
      (cause) => t("notice.import", { value: file.name, cause }),
      async () => show(leagues.organise(await readFile(file, LARGEST_FILE))),
    );

  const openList = () => panels.open(() => listPanel(services, openFile));

  /** @param {string} src A watchers' link, or the address of a file. */
  async function embed(src) {
    if (!src) throw Object.assign(new Error("src is missing"), { reason: "noLeagueSource" });
    if (linkIn(src, "l") === null)
      return show(leagues.lookAt(await fetchFile(src, LARGEST_FILE)), { isEmbedded: true, asksFirst: true });
    const access = readLink(cipher, src);
    if (access.role !== "watcher")
      throw Object.assign(new Error("not a watchers' link"), { reason: "notWatchersLink" });
    const copy = leagues.open(access);
    await leagues.findSite();
    const isOurs = copy.addresses.every((address) => new URL(address).hostname === location.hostname);
    show(copy, { isEmbedded: true, asksFirst: !isOurs && !copy.view });
  }

  function followLeagues() {
    listen();
    const followed = storedLeagues(storage.store).filter((stored) => isFollowed(stored, time.now()));
    // One that is damaged must not stop the others.
    for (const { access } of followed) {
      try {
        leagues.follow(leagues.open(access));
      } catch (error) {
        notices.show("league", () => t("league.badSource", { cause: explainFailure(t, error) }));
      }
    }
    if (followed.some(({ access }) => access.relays.length)) void leagues.findSite();
    attend();
  }

  return {
    leagues: openList,
    newLeague: () =>
      panels.open(newLeaguePage(services, { start: (file) => show(leagues.organise(file)), openOther: openList })),
    league(id) {
      const copy = leagues.find(id);
      if (copy) show(copy);
    },
    leagueLink: (link) =>
      reporting(
        (cause) => t("notice.link", { cause }),
        () => {
          const copy = leagues.open(readLink(cipher, link));
          copy.save();
          // The link is a key, so it leaves the address once it is stored.
          if (link === location.hash && copy.isStored)
            history.replaceState(history.state, "", location.pathname + location.search);
          screen = null;
          show(copy);
        },
      ),
    leagueFile: openFile,
    async showLeague() {
      await reporting(
        (cause) => t("league.badSource", { cause }),
        () => embed(site.attribute("src")),
      );
      if (!isShown() && !stage.main) await go.title();
    },
    followLeagues,
    restore(given) {
      const tally = leagues.restore(given);
      followLeagues();
      return tally;
    },
    entries: {
      menu(_, { match }) {
        const copy = leagues.withGame(match.meta.id);
        const run = copy ? () => show(copy) : site.mode === "league" && (() => go.showLeague());
        return [run && { name: "league", label: t("league.back"), icon: "trophy", run }];
      },
    },
  };
}

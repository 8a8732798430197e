// The league's routes, its links, and the table that a club's page shows.

import { cipher } from "../../net/relays/cipher.js";
import { relaysFor } from "../../net/addresses.js";
import { linkIn } from "../../play/links.js";
import { explainFailure } from "../../text/failure.js";
import { fetchFile, readFile } from "../../ui/read-file.js";
import { readLink } from "./access.js";
import { LeagueGames } from "./games.js";
import { Leagues } from "./leagues.js";
import { listPanel } from "./list.js";
import { newLeaguePage } from "./new-league.js";
import { printInstead } from "./print.js";
import { LeagueScreen } from "./screen.js";
import { isRunning, noteShownLeague, storedLeagues } from "./stored.js";

/** @import { Hooks, Services } from "../feature.js" */
/** @import { LeagueCopy } from "./copy.js" */

const LARGEST_FILE = 4_000_000;

/** @param {Services} services @returns {import("./manifest.js").Routes & import("./manifest.js").More & Hooks} */
export function create(services) {
  const { t, site, stage, storage, go } = services;
  const { frame, notices, panels } = services.ui;
  const leagues = new Leagues(services);
  /** @type {import("./screen.js").Club} */
  const club = {
    services,
    leagues,
    games: new LeagueGames(services, leagues),
    site: { relays: [], page: site.linkPage },
  };
  /** The league that was opened last. @type {LeagueScreen | null} */
  let screen = null;
  /** @type {AbortSignal | null} */
  let connection = null;
  const isShown = () => screen?.element.isConnected === true;

  leagues.changes.add((copy) => {
    if (screen?.copy === copy && isShown()) screen.update();
    else if (panels.shown === "title") panels.refresh();
  });
  new MutationObserver(() => {
    if (screen) screen.copy.channel.urgent = isShown();
    if (site.isOwnPage) noteShownLeague(isShown() && !screen?.isEmbedded ? (screen?.copy.id ?? null) : null);
  }).observe(panels.element, { childList: true });

  function listen() {
    if (!site.connection || site.connection === connection) return;
    connection = site.connection;
    leagues.run(connection);
    printInstead(frame.root, () => (isShown() && !screen?.isEmbedded ? screen?.sheet() : null), connection);
  }

  /** Reads the site's relays, and where other devices reach this page. It contacts no relay. */
  async function findSite() {
    club.site = await relaysFor(site, new URL(location.href)).catch(() => club.site);
    if (isShown()) screen?.update();
  }

  /** @param {LeagueCopy} copy @param {{ isEmbedded?: boolean, asksFirst?: boolean }} [how] */
  function show(copy, { isEmbedded = false, asksFirst = false } = {}) {
    listen();
    if (screen) screen.copy.channel.urgent = false;
    if (screen?.copy !== copy || screen.isEmbedded !== isEmbedded) screen = new LeagueScreen(club, copy, isEmbedded);
    if (!asksFirst) screen.follow();
    screen.turnTo({ round: null });
    screen.show();
    if (!isEmbedded) void findSite();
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
    const isOurs = access.relays.every(
      (relay) => new URL(leagues.address(relay) ?? location.href).hostname === location.hostname,
    );
    show(copy, { isEmbedded: true, asksFirst: !isOurs && !copy.view });
  }

  /** @param {import("../../play/sitting.js").Sitting} sitting @param {boolean} main @returns {import("../../present/layers.js").MaybeAction[]} */
  function wayBack({ match }, main) {
    const copy = leagues.withGame(match.meta.id);
    const run = copy ? () => show(copy) : site.mode === "league" && (() => go.showLeague());
    return [run && { name: "league", label: t("league.back"), icon: "trophy", main, run }];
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
          if (link === location.hash) history.replaceState(history.state, "", location.pathname + location.search);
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
    followLeagues() {
      listen();
      for (const { access } of storedLeagues(storage.store).filter(isRunning)) leagues.follow(leagues.open(access));
    },
    restore: (given) => leagues.restore(given),
    entries: {
      result: (_, sitting) => wayBack(sitting, true),
      menu: (_, sitting) => wayBack(sitting, false),
    },
  };
}

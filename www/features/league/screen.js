// One league on the screen: which part is shown, and the ways from there to its panels and games.

import { explainFailure } from "../../text/failure.js";
import { changed, div, h } from "../../ui/dom.js";
import { heldMap } from "../../widgets/held-map.js";
import { dayOf } from "./days.js";
import { nextGameOf, opponentOf } from "./fixtures.js";
import { drawPage } from "./page.js";
import { scorePanel } from "./score-pad.js";
import { tablePanel } from "./table-panel.js";
import { changeInWords, nameOf } from "./wording.js";

/** @import { LeagueAction, LeagueOutcome, LeagueResult, LeagueRole, LeagueTable, LeagueView } from "../../../pkg/marabunta.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { LeagueCopy } from "./copy.js" */
/** @import { Fixture } from "./fixtures.js" */
/** @typedef {"mine" | "games" | "standings" | "cross"} Tab */
/**
 * @typedef {object} Club What every league on this device shares.
 * @property {import("../feature.js").Services} services
 * @property {import("./leagues.js").Leagues} leagues
 * @property {import("./games.js").LeagueGames} games
 */

/** The panels that are built again when the league changes. The others hold something half typed. */
const LIVE_PANELS = ["league-table", "league-overdue", "league-history", "league-share", "league-more"];

export class LeagueScreen {
  element = div("page league");
  isFollowed = false;
  /** Whether a member is being asked for their name. */
  asksWho;
  /** Whose link the sharing panel shows. @type {LeagueRole} */
  linkShown = "member";
  /** What the reader has turned to. Until they do, the screen follows the league. @type {{ tab: Tab | null, round: number | null }} */
  #turned = { tab: null, round: null };
  /** By the id of a result's change. @type {Map<string, Node>} */
  #maps = new Map();
  /** The name of the control that was used last. */
  #used = "";

  /** @param {Club} club @param {LeagueCopy} copy @param {boolean} isEmbedded It is the read-only table in a club's page. */
  constructor(club, copy, isEmbedded) {
    this.services = club.services;
    this.leagues = club.leagues;
    this.games = club.games;
    this.t = club.services.t;
    this.copy = copy;
    this.isEmbedded = isEmbedded;
    this.asksWho = !isEmbedded && copy.role === "member" && !copy.me;
    this.element.toggleAttribute("data-embedded", isEmbedded);
    this.element.addEventListener("focusin", ({ target }) => {
      this.#used = /** @type {HTMLElement} */ (target).dataset.action ?? this.#used;
    });
  }

  /** Only the page asks before there is one. */
  get view() {
    return /** @type {LeagueView} */ (this.copy.view);
  }

  get today() {
    return dayOf(this.services.time.now());
  }

  get isOrganiser() {
    return !this.isEmbedded && this.copy.role === "organiser";
  }

  /** @returns {Tab[]} */
  get tabs() {
    if (this.isEmbedded) return ["standings", "cross"];
    return this.copy.myId && this.copy.role !== "watcher"
      ? ["mine", "games", "standings", "cross"]
      : ["games", "standings", "cross"];
  }

  get tab() {
    const { tab } = this.#turned;
    if (tab && this.tabs.includes(tab)) return tab;
    if (this.copy.view?.finished || this.copy.role === "watcher") return "standings";
    return this.isOrganiser && this.copy.view?.system === "swiss" ? "games" : this.tabs[0];
  }

  /** The first round that is neither complete nor past, or else the last. */
  get currentRound() {
    const { rounds } = this.view;
    const place = rounds.findIndex(
      ({ tables, due }) => tables.some(({ result }) => !result) && (due ?? Infinity) >= this.today,
    );
    return place + 1 || rounds.length;
  }

  /** The round that is shown. */
  get round() {
    return Math.min(this.#turned.round ?? this.currentRound, this.view.rounds.length);
  }

  /** How the league stands with the browser's storage and with its relays. It is empty while all is well. */
  get connection() {
    const { channel, isShared, isSent, isStored, role } = this.copy;
    if (!isStored && role !== "watcher") return this.t("league.unsaved");
    if (!isShared || channel.connecting) return "";
    if (!channel.live) return this.t("league.offline");
    return isSent || role === "watcher" ? "" : this.t("league.sending");
  }

  /** @param {number} id */
  name(id) {
    return h("bdi", {}, this.view.players[id - 1].name);
  }

  /** @param {LeagueTable} table */
  isMine({ red, blue }) {
    return this.copy.myId === red || this.copy.myId === blue;
  }

  /** @param {LeagueRole} role */
  address(role) {
    return `${this.leagues.site.page.href}#l=${this.copy.link(role)}`;
  }

  /** @param {LeagueResult} result A checked one. */
  finalMap({ change }) {
    if (!this.#maps.has(change)) {
      const game = this.services.engine.Game.load(this.copy.league?.record(change) ?? "");
      this.#maps.set(change, heldMap(game.view().cells));
      game.free();
    }
    return this.#maps.get(change)?.cloneNode(true);
  }

  /** @param {Partial<{ tab: Tab | null, round: number | null }>} place */
  turnTo(place) {
    Object.assign(this.#turned, place);
    if (place.tab) this.element.querySelector(".league-body")?.scrollTo(0, 0);
    this.#draw();
  }

  /** @param {number | null} player Nobody, for someone who is only looking. */
  choose(player) {
    this.asksWho = false;
    this.copy.choose(player);
    this.turnTo({ tab: player ? "mine" : "standings" });
  }

  follow() {
    this.isFollowed = true;
    this.copy.channel.urgent = true;
    this.leagues.follow(this.copy);
  }

  /** Gives whether the action went through, and says why if it did not. @param {LeagueAction} action */
  apply(action) {
    const { t, copy } = this;
    const { notices, frame } = this.services.ui;
    try {
      copy.apply(action);
    } catch (error) {
      notices.show("league", (t) => explainFailure(t, error));
      return false;
    }
    notices.hide("league");
    frame.announce(action.kind === "undo" ? t("league.undone") : this.lastChange);
    return true;
  }

  /** What Undo would take back, in words. */
  get lastChange() {
    const last = this.copy.league?.history().findLast(({ entry }) => entry.id === this.view.lastChange);
    return last ? changeInWords(this.t, this.view, last.entry.change) : "";
  }

  /** Takes an action from a panel, and goes back to the page. @param {LeagueAction} action */
  settle(action) {
    if (this.apply(action)) this.show();
  }

  /** @param {Fixture} table @param {LeagueOutcome} outcome */
  give({ key }, outcome) {
    this.settle({ kind: "result", ...this.copy.placeOf(key), ...outcome });
  }

  /** @param {(screen: LeagueScreen) => Content} panel */
  open(panel) {
    this.services.ui.panels.open(() => panel(this));
  }

  /** @param {(screen: LeagueScreen) => Content} panel */
  opening(panel) {
    return () => this.open(panel);
  }

  /** @param {Fixture} table */
  openTable(table) {
    this.open(() => tablePanel(this, table));
  }

  /** @param {Fixture} table */
  enterScore(table) {
    this.open(scorePanel(this, table));
  }

  /** @param {LeagueResult} result A checked one. */
  replay({ change }) {
    void this.games.replay(this.copy.league?.record(change) ?? "", this.view.name, () => this.show());
  }

  /** Opens the page, or goes back to it. */
  show() {
    this.open(() => this.#content());
  }

  /** @returns {Content} */
  #content() {
    this.#draw();
    const { site, go } = this.services;
    const back = () => (this.isEmbedded ? undefined : site.mode === "league" ? go.showLeague() : go.title());
    const title = this.copy.view?.name ?? this.t("league.title");

    return { name: "league", title, page: this.element, back };
  }

  /** The league has changed, or its connection. */
  update() {
    const { t, copy, services } = this;
    const { live, connecting } = copy.channel;
    const { relays, page } = this.leagues.site;
    const wasFinished = this.element.hasAttribute("data-finished");
    const isNews = changed(copy, this, JSON.stringify(copy.view), copy.me, copy.isShared, relays.join());
    if (copy.view?.finished && !wasFinished) this.#turned.tab = null;
    const isOtherConnection = changed(
      this,
      page.href,
      this.isFollowed,
      live,
      connecting,
      copy.ignored?.reason,
      this.connection,
    );
    if (isNews || isOtherConnection) this.#draw();
    const next = copy.view && !this.isEmbedded ? nextGameOf(copy.view, copy) : undefined;
    if (changed(this.element, next?.key) && next)
      services.ui.frame.announce(t("league.upNext", { player: nameOf(this.view, opponentOf(next, copy.myId)) }));
    const { shown = "" } = services.ui.panels;
    if ((isNews && LIVE_PANELS.includes(shown)) || (isOtherConnection && shown === "league-share"))
      services.ui.panels.refresh();
  }

  /** Draws the page afresh, keeping its scroll and its focus. */
  #draw() {
    const { element, services } = this;
    const scrollers = () => [...element.querySelectorAll(".league-body, .league-aside, .league-sheet")];
    const scrolled = scrollers().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
    const hadFocus = element.contains(services.ui.frame.root.activeElement);
    element.replaceChildren(...drawPage(this).flatMap((part) => part || []));
    element.toggleAttribute("data-finished", Boolean(this.copy.view?.finished));
    scrollers().forEach((scroller, place) => scroller.scrollTo(scrolled[place]?.[0] ?? 0, scrolled[place]?.[1] ?? 0));
    // A table's shortcuts go once it has a result, and its row stays.
    const names = [this.#used, this.#used.replace(/^(play|score)-/, () => `table-${this.round}-`)];
    const used = /** @type {HTMLElement | undefined} */ (
      names.map((name) => element.querySelector(`[data-action="${name}"]`)).find(Boolean)
    );
    used?.toggleAttribute("data-focus", true);
    if (hadFocus) (used ?? element).focus({ preventScroll: true });
  }
}

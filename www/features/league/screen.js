// One league on the screen: which part is shown, and the ways from there to its panels and games.

import { explainFailure } from "../../text/failure.js";
import { changed, h } from "../../ui/dom.js";
import { finalMap } from "./art.js";
import { dayOf } from "./days.js";
import { isOpen, tablesOf } from "./fixtures.js";
import { drawPage } from "./page.js";
import { printSheet } from "./print.js";
import { scorePanel } from "./score-pad.js";
import { tablePanel } from "./table-panel.js";
import { changeInWords } from "./wording.js";

/** @import { LeagueAction, LeagueResult, LeagueRole, LeagueTable, LeagueView } from "../../../pkg/marabunta.js" */
/** @import { Content, Panel } from "../../widgets/panels.js" */
/** @import { LeagueCopy } from "./copy.js" */
/** @import { Fixture } from "./fixtures.js" */
/** @typedef {"mine" | "games" | "standings" | "cross"} Tab */
/**
 * @typedef {object} Club What every league on this device shares.
 * @property {import("../feature.js").Services} services
 * @property {import("./leagues.js").Leagues} leagues
 * @property {import("./games.js").LeagueGames} games
 * @property {{ relays: string[], page: URL }} site The relays for a league that is shared now, and the page that links lead to.
 */

/** The panels that are built again when the league changes. The others hold something half typed. */
const LIVE_PANELS = ["league-table", "league-overdue", "league-history", "league-share", "league-more"];

export class LeagueScreen {
  element = h("div", { class: "league" });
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
  #club;

  /** @param {Club} club @param {LeagueCopy} copy @param {boolean} isEmbedded It is the read-only table in a club's page. */
  constructor(club, copy, isEmbedded) {
    this.#club = club;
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

  get site() {
    return this.#club.site;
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

  /** An evening's last round, or the first of a season's that is neither complete nor past. */
  get round() {
    const { rounds, system } = this.view;
    const current = rounds.findIndex(({ tables, due }) => tables.some(isOpen) && (due ?? Infinity) >= this.today) + 1;
    return Math.min(this.#turned.round ?? ((system !== "swiss" && current) || rounds.length), rounds.length);
  }

  /** How a shared league stands with its relays. It is empty while all is well. */
  get connection() {
    const { channel, isShared, isSent, role } = this.copy;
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

  /** The table as it stands now, wherever a change has moved it. @param {Fixture} table */
  find({ key }) {
    return tablesOf(this.view).find((table) => table.key === key);
  }

  /** @param {LeagueRole} role */
  address(role) {
    return `${this.site.page.href}#l=${this.copy.link(role)}`;
  }

  /** @param {LeagueResult} result A checked one. */
  finalMap({ change }) {
    if (!this.#maps.has(change)) {
      const game = this.services.engine.Game.load(this.copy.league?.record(change) ?? "");
      this.#maps.set(change, finalMap(game.view().cells));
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

  /** Runs something that may be refused, and says why if it is. Gives whether it went through. @param {() => unknown} work */
  attempt(work) {
    const { notices } = this.services.ui;
    try {
      work();
      notices.hide("league");
      return true;
    } catch (error) {
      notices.show("league", (t) => explainFailure(t, error));
      return false;
    }
  }

  /** @param {LeagueAction} action */
  apply(action) {
    if (!this.attempt(() => this.copy.apply(action))) return false;
    const done = this.copy.league?.history().findLast(({ entry }) => entry.id === this.view.lastChange);
    const said =
      action.kind === "undo" ? this.t("league.undone") : done && changeInWords(this.t, this.view, done.entry.change);
    this.services.ui.frame.announce(said ?? "");
    return true;
  }

  /** Takes an action from a panel, and goes back to the page. @param {LeagueAction} action */
  settle(action) {
    if (this.apply(action)) this.show();
  }

  /** @param {Panel} panel */
  open(panel) {
    this.services.ui.panels.open(panel);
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
    const { copy, services } = this;
    const { live, connecting } = copy.channel;
    const wasFinished = this.element.hasAttribute("data-finished");
    const isNews = changed(copy, this, JSON.stringify(copy.view), copy.me, copy.isShared, this.site.relays.join());
    if (copy.view?.finished && !wasFinished) this.#turned.tab = null;
    const isOtherConnection = changed(
      this,
      this.site.page.href,
      live,
      connecting,
      copy.ignored?.reason,
      this.connection,
    );
    if (isNews || isOtherConnection) this.#draw();
    const { shown = "" } = services.ui.panels;
    if ((isNews && LIVE_PANELS.includes(shown)) || (isOtherConnection && shown === "league-share"))
      services.ui.panels.refresh();
  }

  /** What is printed while this league is on the screen. */
  sheet() {
    return this.copy.view && printSheet(this);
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

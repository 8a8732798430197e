// Which game is shown: a record that a script set, a link, `src`, the autosave, or none.

import { explainFailure, fetchFile } from "./failure.js";
import { exportDamaged } from "./files.js";
import { Keeper } from "./keeper.js";
import { newGame } from "../screens/new-game.js";
import { loadGuide } from "../screens/on-demand.js";

/** @import { App } from "./app.js" */
/** @import { Match } from "./match.js" */

const LINK = "#g=";
/** The page that links lead to. */
export const LINK_PAGE = new URL("../../index.html", import.meta.url);

export class Opener {
  #app;
  /** The link that this page was opened with. @type {string | null} */
  #link = null;
  /** The source, once it has been shown. A game played after that takes its place on a reload. @type {string | null} */
  seen = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The link or the `src` that the page shows, unless a game has been played here since. */
  get source() {
    return this.#link ?? (this.#app.element.getAttribute("src")?.trim() || null);
  }

  #readLink() {
    const opensLinks = this.#app.ownPage || LINK_PAGE.pathname === location.pathname;
    this.#link = opensLinks && location.hash.startsWith(LINK) ? location.hash : null;
  }

  /** @param {() => unknown} [earlyRecord] */
  async openFirst(earlyRecord = () => undefined) {
    const app = this.#app;
    this.#readLink();
    const { match, source, damaged } = app.keeper.saves.resume();
    if (damaged !== undefined) {
      app.notices.show("damaged", (t) => t("notice.damaged"), {
        label: "button.export",
        run: () => exportDamaged(damaged),
      });
    }
    const playedOn = match && source === this.source;
    this.seen = playedOn ? source : null;
    const named = playedOn || earlyRecord() !== undefined ? null : await this.#fetchSource();
    const guide = match?.guided ? await loadGuide(app).catch(() => undefined) : undefined;
    const early = earlyRecord() === undefined ? null : await this.#reporting("record", () => app.load(earlyRecord()));
    if (early) app.open(early, { quietly: true });
    else if (named) app.open(named.match, { at: named.at, quietly: true });
    else if (match) return this.#resume(match, guide);
    else if (!app.match) this.offerNewGame();
    for (const unused of [match, early && named?.match]) unused?.game.free();
  }

  /** @param {Match} match @param {import("./guide.js").Guide} [guide] */
  #resume(match, guide) {
    const app = this.#app;
    // A reader's own game must not pass for the match report that the page names.
    app.open(match, { playing: this.source !== null, quietly: true, guide });
    if (this.seen && app.settings.replayMode)
      app.notices.show("own", (t) => t("notice.own"), { label: "menu.original", run: () => this.openSource() });
  }

  offerNewGame() {
    this.#app.panels.open(newGame);
  }

  /** Shows the link's or `src`'s game. */
  async openSource() {
    const named = await this.#fetchSource();
    if (!named) return;
    this.#app.notices.hide("own");
    this.#app.keeper.saves.yieldToSource();
    this.#app.open(named.match, { at: named.at });
  }

  /** A link pasted into the address of a page that is open already. */
  followLink() {
    this.#readLink();
    if (this.#link) void this.openSource();
  }

  async changeStorage() {
    this.#app.keeper = new Keeper(this.#app);
    await this.#app.settings.readAll();
    await this.openFirst();
  }

  /** @returns {Promise<{ match: Match, at?: number } | null>} */
  async #fetchSource() {
    const { source } = this;
    const app = this.#app;
    if (source === null) return null;
    return this.#reporting(this.#link ? "link" : "src", async () => {
      const { record, stopAt } = this.#link
        ? app.engine.readLink(source.slice(LINK.length))
        : { record: await fetchFile(source), stopAt: null };
      const match = app.load(record);
      this.seen = source;
      return { match, at: stopAt ?? (app.settings.replayMode ? 0 : undefined) };
    });
  }

  /**
   * @template T
   * @param {"record" | "link" | "src"} what @param {() => T} open
   */
  async #reporting(what, open) {
    const value = this.source ?? "";
    this.#app.notices.hide(what);
    try {
      return await open();
    } catch (error) {
      this.#app.notices.show(what, (t) => t(`notice.${what}`, { value, cause: explainFailure(t, error) }));
      return null;
    }
  }
}

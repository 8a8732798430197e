// Which game is shown: a record that a script set, a link, `src`, the last game played here, or none.

import { Match } from "../play/match.js";
import { reportOf } from "../present/report.js";
import { salvaged } from "../storage/entry.js";
import { exportRecord } from "../widgets/files.js";
import { explainFailure } from "../text/failure.js";
import { fetchFile } from "../ui/read-file.js";

/** @import { Needs, Open, OpenOptions } from "../features/feature.js" */
/** @import { Listed } from "../storage/games.js" */

/** How a link's fragment starts, also after a mail program has encoded it. */
const LINK = /^#g(=|%(25)*3D)/i;
/** The page that links lead to. In the npm package it is the host's own, which a server lacks and a router changes. */
export const linkPage = () => new URL("../../index.html", import.meta.url);

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "frame",
  "games",
  "stage",
  "autosave",
  "notices",
  "guard",
  "go",
  "attempt",
  "ownPage",
]);

/** @implements {Open} */
export class Opener {
  /** The link that this page was opened with. @type {string | null} */
  #link = null;
  /** The original, once it has been shown. A game played after that takes its place on a reload. @type {string | null} */
  #seen = null;
  #host;
  #seating;
  #settings;

  /** @param {Needs<typeof needs>} host @param {import("./seating.js").Seating} seating @param {{ src: string | null, mode: string, replayMode: boolean }} settings */
  constructor(host, seating, settings) {
    this.#host = host;
    this.#seating = seating;
    this.#settings = settings;
  }

  get original() {
    return this.#link ?? this.#settings.src;
  }

  /** @type {Open["start"]} */
  start(setup, { bots = {}, meta, mode } = {}) {
    const { engine, guard, attempt } = this.#host;
    guard.noteMove();
    const about = { date: new Date().toISOString().slice(0, 10), ...(Object.keys(bots).length && { bots }), ...meta };
    const terms = { now: true, isNew: true, source: this.#seen };
    return attempt(() => this.#seating.seat(Match.start(engine, setup, about), { mode, terms }));
  }

  /** @param {Match} match @param {OpenOptions} [options] */
  match(match, { keep, ...options } = {}) {
    return this.#host.attempt(() =>
      this.#seating.seat(match, { ...options, terms: { now: keep, source: this.#seen } }),
    );
  }

  /** @param {Listed} listed */
  saved(listed) {
    return this.#host.attempt(() => this.#seating.resume(listed, { terms: { source: this.#seen } }));
  }

  /** @type {Open["inFront"]} */
  inFront(match, mode) {
    return this.#seating.inFront(match, mode);
  }

  /** @type {Open["changeMode"]} */
  changeMode(mode) {
    return this.#host.attempt(() => this.#seating.changeMode(mode));
  }

  /** A script's record, at its last move. A bad one throws and changes nothing. @param {unknown} text */
  record(text) {
    const match = Match.load(this.#host.engine, text);
    this.#look(match, this.#settings.replayMode ? match.view.moves : null, true);
  }

  /** @param {{ match: Match, at: number | null }} original @param {boolean} quietly */
  #lookAtOriginal({ match, at }, quietly) {
    const { stage, games, go } = this.#host;
    this.#look(match, at, quietly);
    if (this.#link && games.list().length === 0) go("greeting", stage.sitting);
  }

  /** Shows a game without storing it. @param {Match} match @param {number | null} at The move at which the viewer opens. @param {boolean} quietly */
  #look(match, at, quietly) {
    void this.match(match, { quietly: quietly || at !== null });
    if (at !== null && this.#host.stage.sitting?.match === match) this.#host.go("viewer", { at });
  }

  #readLink() {
    const opensLinks = this.#host.ownPage || linkPage().pathname === location.pathname;
    this.#link = opensLinks && LINK.test(location.hash) ? location.hash : null;
  }

  /**
   * @param {Promise<unknown>} settingsRead It may still be fetching a map and a sheet.
   * @param {() => unknown} [earlyRecord] What a script has set by the time it is asked.
   */
  async openFirst(settingsRead, earlyRecord = () => undefined) {
    const { t, frame, autosave, stage, go } = this.#host;
    this.#readLink();
    if (this.#settings.mode === "puzzle" && !this.#link && earlyRecord() === undefined) {
      await settingsRead;
      return go("puzzle");
    }
    const last = autosave.last();
    // A link leaves the address once a game is stored (see `stored`), so one that is there was opened anew.
    const isAnew = this.#link !== null && window === top && !last?.isOld;
    const playedOn = last !== null && last.source === this.original && !isAnew;
    if (last?.source && LINK.test(last.source) && this.original === null) this.#link = this.#seen = last.source;
    else this.#seen = playedOn ? last.source : null;
    const wanted = !playedOn && this.#seen === null && earlyRecord() === undefined;
    const fetching = Promise.all([wanted ? this.#fetchOriginal() : null, settingsRead]);
    const [named] = await frame.whileLoading(t("notice.loading"), fetching);
    const showEarly = () =>
      earlyRecord() !== undefined && this.#reporting("record", () => (this.record(earlyRecord()), true));
    if (await showEarly()) return named?.match.free();
    if (named) return this.#lookAtOriginal(named, true);
    if (last) await this.#resume(last.listed);
    // A script may have set a record while the game's mode was being fetched.
    if (last && earlyRecord() !== undefined) await showEarly();
    if (!stage.sitting) go("newGame");
  }

  /** @param {Listed} listed */
  async #resume(listed) {
    const { notices, stage, go, attempt } = this.#host;
    try {
      const seated = this.#seating.resume(listed, { terms: { source: this.#seen } });
      await attempt(() => seated);
    } catch {
      const remedy = { label: "button.export", run: () => exportRecord(salvaged(listed.text)) };
      return notices.show("damaged", (t) => t("notice.damaged"), remedy);
    }
    if (!this.#settings.replayMode || !stage.sitting) return;
    // A reader's own game must not pass for the match report that the page names.
    if (this.original === null || stage.sitting.view.result) go("viewer", { at: stage.sitting.view.moves });
    if (this.#seen)
      notices.show("own", (t) => t("notice.own"), { label: "menu.original", run: () => this.showOriginal() });
  }

  /** Follows a change of the `mode` attribute. @param {string} before */
  async followMode(before) {
    const { stage, go } = this.#host;
    if (this.#settings.mode === "puzzle") return go("puzzle");
    if (before === "puzzle") await go("puzzle", { leave: true });
    const { sitting } = stage;
    if (before === "puzzle" && (!sitting || sitting.mode.saving === "no")) await this.openFirst(Promise.resolve());
    else if (sitting && this.#settings.replayMode) go("viewer", { at: sitting.match.view.moves });
    else sitting?.cursor.release();
  }

  /** Once a game is stored, a reload is to show that, and opening the link again is to show the link's. */
  stored() {
    if (this.#link === location.hash && window === top)
      history.replaceState(history.state, "", location.pathname + location.search);
  }

  async showOriginal() {
    const { t, frame } = this.#host;
    const { hasFocus } = frame;
    const named = await frame.whileLoading(t("notice.loading"), this.#fetchOriginal());
    if (hasFocus && !frame.hasFocus) frame.element.focus({ preventScroll: true });
    if (!named) return;
    this.#host.notices.hide("own");
    this.#lookAtOriginal(named, false);
    this.#host.autosave.yieldToSource();
    if (this.#link && this.#link !== location.hash) history.replaceState(history.state, "", this.#link);
  }

  /** A link pasted into the address of a page that is open already. */
  followLink() {
    this.#readLink();
    if (this.#link) void this.showOriginal();
  }

  async #fetchOriginal() {
    const { original } = this;
    const { engine } = this.#host;
    if (original === null) return null;
    return this.#reporting(this.#link ? "link" : "src", async () => {
      const { record, stopAt } = this.#link
        ? engine.readLink(original.replace(LINK, ""))
        : { record: await fetchFile(original), stopAt: null };
      const match = Match.load(engine, record);
      this.#seen = original;
      // A shared game that is not over is there to be played on.
      const isReport = this.#settings.replayMode || (this.#link && match.view.result);
      return { match, at: stopAt ?? (isReport ? (reportOf(match).start ?? match.view.moves) : null) };
    });
  }

  /**
   * @template T
   * @param {"record" | "link" | "src"} what @param {() => T} open
   */
  async #reporting(what, open) {
    const { notices } = this.#host;
    const value = this.original ?? "";
    notices.hide(what);
    try {
      return await open();
    } catch (error) {
      notices.show(what, (t) => t(`notice.${what}`, { value, cause: explainFailure(t, error) }));
      return null;
    }
  }
}

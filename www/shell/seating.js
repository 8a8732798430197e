// Puts a match on the table in a mode, with its companions and its autosave.

import { localMode } from "../play/local-mode.js";
import { Match } from "../play/match.js";
import { Sitting } from "../play/sitting.js";
import { freshId } from "../storage/store.js";
import { COMPANIONS, MODES } from "./modes.js";

/** @import { Needs, OpenOptions, ScreenModule } from "../features/feature.js" */
/** @import { Terms } from "../storage/autosave.js" */
/** @import { Listed } from "../storage/games.js" */
/** @typedef {Pick<OpenOptions, "mode" | "quietly"> & { terms?: Terms, split?: import("../storage/entry.js").Content["split"] }} Seated */

export const needs = /** @type {const} */ ([
  "engine",
  "stage",
  "store",
  "games",
  "autosave",
  "bot",
  "time",
  "panels",
  "presenter",
  "t",
  "go",
]);

export class Seating {
  /** Counts the games asked for, so that one whose mode arrives late does not displace a newer one. */
  #asked = 0;
  #host;
  #navigator;

  /** @param {Needs<typeof needs>} host @param {Pick<import("./navigator.js").Navigator, "narrow" | "prepare" | "attempt">} navigator */
  constructor(host, navigator) {
    this.#host = host;
    this.#navigator = navigator;
  }

  /** Null for a local game, and for a mode that this release does not know, whose game can still be played here. @param {string} name */
  #loadMode(name) {
    const load = Object.hasOwn(MODES, name) && MODES[name];
    if (!load) return null;
    return load().then(async (entry) => {
      if (entry.visible) await this.#navigator.prepare(entry.visible);
      return entry;
    });
  }

  /** At once for a local game. It rejects, and changes nothing, if the mode cannot be had. @param {Match} match @param {Seated} options */
  async seat(match, { mode = { name: "local" }, terms = {}, split, quietly }) {
    const { stage, autosave, panels, go } = this.#host;
    const asked = ++this.#asked;
    if (!terms.handle) stage.turnedAway.tell();
    const loading = this.#loadMode(mode.name);
    const entry = loading && (await loading);
    if (asked !== this.#asked) return match.free();

    const sitting = this.#sit(match, entry, mode.state);
    if (split) sitting.turn.arrange(split);
    panels.close();
    stage.open(sitting, () => {
      const { signal } = stage;
      /** @param {ScreenModule} module */
      const attach = ({ needs, companion }) =>
        signal.aborted || companion?.(this.#navigator.narrow(needs), sitting, signal);
      autosave.keep(sitting, terms, signal);
      if (entry?.visible) attach(entry.visible);
      for (const { wants, load } of COMPANIONS)
        if (wants(sitting))
          void this.#navigator.attempt(async () => attach(await this.#navigator.prepare(await load())));
    });
    if (match.view.result && !quietly && stage.sitting === sitting) go("result");
  }

  /** @param {Match} match @param {import("./modes.js").ModeEntry | null} entry @param {unknown} state */
  #sit(match, entry, state) {
    const { engine, store, bot, time } = this.#host;
    const seed = freshId();
    /** @type {import("../play/seats.js").Think} */
    const think = (record, level, signal) => bot.ask({ kind: "turn", record, level, seed }, { signal });
    const tools = { engine, store, bot, time, think };
    return new Sitting(match, entry ? entry.make(match, state, tools) : localMode(match, tools));
  }

  /** @type {import("../features/feature.js").Open["inFront"]} */
  async inFront(match, { name, state }) {
    const entry = await this.#loadMode(name);
    const visible = entry?.visible;
    const sitting = this.#sit(match, entry, state);
    this.#host.stage.turnedAway.tell();
    this.#host.panels.close();
    // A replay or a review of the game behind would keep its controls on the table.
    this.#host.stage.sitting?.cursor.release();
    const stay = this.#host.stage.tryOut(sitting);
    visible?.companion?.(this.#navigator.narrow(visible.needs), sitting, stay.signal);
    return stay;
  }

  /** A stored game, as it was left. It throws at once if the record cannot be opened. @param {Listed} listed @param {Seated} [options] */
  resume(listed, { terms, quietly } = {}) {
    const { engine, games, autosave, stage } = this.#host;
    // The list may be older than the last move on this table.
    if (!terms?.handle) (stage.turnedAway.tell(), autosave.flush());
    const current = (!terms?.handle && games.find(listed.key)) || listed;
    const { record, mode, split, blank } = current.entry ?? {};
    const kept = { handle: games.handle(current), now: true, isNew: blank, ...terms };
    return this.seat(Match.load(engine, record), { mode, split, quietly, terms: kept });
  }

  /** Shows the game as another tab has just saved it. @param {Listed} listed @param {import("../storage/games.js").Handle} handle */
  async follow(listed, handle) {
    const { stage, autosave, presenter, go } = this.#host;
    const at = stage.sitting?.cursor.isParked ? stage.sitting.view.moves : null;
    await this.resume(listed, { terms: { ...autosave.terms, handle }, quietly: at !== null });
    const { sitting } = stage;
    if (!sitting) return;
    // The other tab's computer is the one that plays, until something is done here.
    sitting.hold("otherTab", true);
    sitting.match.subscribe(() => sitting.hold("otherTab", false));
    if (at === null) presenter.say(this.#host.t("note.otherTab"), "told");
    else go("viewer", { at: Math.min(at, sitting.view.moves), closes: true });
  }

  /** @param {NonNullable<OpenOptions["mode"]>} mode */
  async changeMode(mode) {
    const { stage, autosave } = this.#host;
    if (!stage.sitting) return;
    const { match, turn } = stage.sitting;
    const same = new Match(match.game.fork(match.view.moves));
    await this.seat(same, { mode, split: [...turn.lower], terms: autosave.terms, quietly: true });
  }
}

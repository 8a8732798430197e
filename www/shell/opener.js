// The ways to put a match on the table. Each is done before it returns, unless its mode has to be fetched.

import { Match } from "../play/match.js";
import { localMode } from "../play/mode.js";
import { PACES } from "../play/seats.js";
import { Sitting } from "../play/sitting.js";
import { freshId } from "../storage/store.js";

/** @import { Setup } from "../../pkg/marabunta.js" */
/** @import { Hooks, Services } from "../features/feature.js" */
/** @import { Terms } from "../storage/autosave.js" */
/** @import { Handle, Listed } from "../storage/games.js" */
/** A mode as it is stored. @typedef {{ name: string, state?: any }} ModeName */
/** @typedef {{ mode?: ModeName, terms?: Terms, split?: import("../storage/entry.js").Content["split"] }} Seating */

export class Opener {
  /** The link or `src` that a game opened from now on replaces on a reload. @type {string | null} */
  source = null;
  /** Counts the games asked for, so that one whose mode arrives late does not displace a newer one. */
  #asked = 0;
  #services;

  /** @param {Omit<Services, "open" | "site">} services */
  constructor(services) {
    this.#services = services;
  }

  /** A new game. @param {Setup} setup @param {{ bots?: import("../play/players.js").Bots, meta?: object, mode?: ModeName }} [options] */
  start(setup, { bots = {}, meta, mode } = {}) {
    const { engine, ui } = this.#services;
    ui.guard.noteMove();
    const about = { date: new Date().toISOString().slice(0, 10), ...(Object.keys(bots).length && { bots }), ...meta };
    const terms = { now: true, isNew: true };
    return ui.notices.attempt(() => this.#seat(Match.start(engine, setup, about), { mode, terms }));
  }

  /** @param {Match} match @param {{ mode?: ModeName, keep?: boolean }} [options] With `keep` it is stored before anything is played in it. */
  match(match, { mode, keep } = {}) {
    return this.#services.ui.notices.attempt(() => this.#seat(match, { mode, terms: { now: keep } }));
  }

  /** A stored game, as it was left. It throws at once if the record cannot be opened. @param {Listed} listed */
  saved(listed) {
    const { stage, storage, ui } = this.#services;
    // The list may be older than the last move on this table.
    stage.turnedAway.tell();
    storage.autosave.flush();
    const current = storage.games.find(listed.key) ?? listed;
    const seated = this.#resume(current, { handle: storage.games.handle(current) });
    return ui.notices.attempt(() => seated);
  }

  /** Shows the game as another tab has just saved it. @param {Listed} listed @param {Handle} handle */
  async follow(listed, handle) {
    const { t, stage, storage, presenter, go } = this.#services;
    const at = stage.main?.cursor.isParked ? stage.main.view.moves : null;
    await this.#resume(listed, { ...storage.autosave.terms, handle });
    const sitting = stage.main;
    if (!sitting) return;
    // The other tab's computer is the one that plays, until something is done here.
    sitting.hold("otherTab", true);
    sitting.match.subscribe(() => sitting.hold("otherTab", false));
    if (at === null) presenter.say(t("note.otherTab"), "told");
    else await go.replay({ at: Math.min(at, sitting.view.moves) });
  }

  /** Shows a match in front of what is on the table, until its sitting is closed. @param {Match} match @param {ModeName} mode */
  async inFront(match, { name, state }) {
    const { stage, ui, features } = this.#services;
    const manifest = features.withMode(name);
    const sitting = this.#sit(match, manifest && (await features.load(manifest)), state);
    stage.turnedAway.tell();
    ui.panels.close();
    stage.putInFront(sitting);
    return sitting;
  }

  /** @param {Listed} listed @param {Terms} terms */
  #resume({ entry }, terms) {
    const { record, mode, split, blank } = entry ?? {};
    const match = Match.load(this.#services.engine, record);
    return this.#seat(match, { mode, split, terms: { now: true, isNew: blank, ...terms } });
  }

  /**
   * It rejects, and changes nothing, if the mode cannot be fetched. A mode that this release does not know is played as a local game.
   * @param {Match} match @param {Seating} seating
   */
  async #seat(match, { mode = { name: match.meta.realDice ? "dice" : "local" }, terms = {}, split }) {
    const { stage, storage, ui, features } = this.#services;
    const asked = ++this.#asked;
    const kept = { source: this.source, ...terms };
    if (!terms.handle) stage.turnedAway.tell();
    const manifest = features.withMode(mode.name);
    const feature = manifest && (features.get(manifest) ?? (await features.load(manifest)));
    if (asked !== this.#asked) return match.free();

    const sitting = this.#sit(match, feature, mode.state);
    if (split) sitting.turn.arrange(split);
    ui.panels.close();
    stage.open(sitting, () => storage.autosave.keep(sitting, kept, sitting.signal));
  }

  /** @param {Match} match @param {Hooks | undefined} feature @param {unknown} state */
  #sit(match, feature, state) {
    const { bot, time, storage } = this.#services;
    const seed = freshId();
    /** @type {import("../play/mode.js").Computer} */
    const computer = {
      think: (record, level, signal) => bot.ask({ kind: "turn", record, level, seed }, { signal }),
      time,
      pace: () => PACES[storage.choices.comforts.pace] ?? 1,
    };
    return new Sitting(match, feature?.makeMode?.(match, state, computer) ?? localMode(match, computer));
  }
}

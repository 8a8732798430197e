// The flow of play. Every move, whoever makes it, goes through `play`.

import { reloadPage } from "../site/reload.js";
import { animate } from "../table/motion.js";
import { narrate } from "../table/narrate.js";
import { Table } from "../table/table.js";
import { Computer } from "./computer.js";
import { explainFailure } from "./failure.js";
import { Frame } from "./frame.js";
import { Guard } from "./guard.js";
import { Keeper } from "./keeper.js";
import { Match } from "./match.js";
import { Notices } from "./notices.js";
import { Opener } from "./opener.js";
import { Panels } from "../screens/panels.js";
import { result } from "../screens/result.js";
import { namesOf } from "./prompt.js";
import { Replay } from "./replay.js";
import { Settings } from "./settings.js";
import { showEvents, showScene } from "./show.js";
import { ask, pressed, tapped } from "./taps.js";
import { BotWorker } from "../engine/bot-worker.js";
import { Turn } from "./turn.js";

/** @import { GameEvent, View } from "../../pkg/marabunta.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Guide } from "./guide.js" */
/** @import { Suggestion } from "./suggestion.js" */

export class App {
  /** @type {Match | null} */
  match = null;
  /** @type {Turn | null} */
  turn = null;
  /** @type {Replay | null} */
  replay = null;
  /** @type {Guide | null} */
  guide = null;
  /** @type {Suggestion | null} */
  suggestion = null;
  /** An answer to the last tap, shown in place of the tray's note. @type {{ text: string, tone?: Scene["prompt"]["tone"] }} */
  remark = { text: "" };
  /** Whether the next tap asks what a thing is. */
  asking = false;
  /** What lies behind the new-game screen when there is no game. @type {View} */
  backdrop;
  /** Aborted when the element leaves the page. @type {AbortController | null} */
  #connection = null;
  /** No event is sent before the element can answer for its `record`. */
  #started = false;

  /**
   * @param {HTMLElement} element @param {ShadowRoot} root @param {import("../engine/load.js").Engine} engine
   * @param {Words} t @param {import("./launch.js").OwnPage | null} ownPage
   */
  constructor(element, root, engine, t, ownPage) {
    this.element = element;
    this.root = root;
    this.engine = engine;
    this.t = t;
    this.ownPage = ownPage;
    const empty = new engine.Game();
    this.backdrop = empty.view();
    empty.free();
    this.table = new Table(
      (tap) => tapped(this, tap),
      (tap) => ask(this, tap),
    );
    this.panels = new Panels(this);
    this.notices = new Notices(this);
    this.frame = new Frame(root, this.table, this.panels.element, this.notices.element);
    this.frame.element.lang = t.lang;
    this.frame.element.addEventListener("keydown", (event) => pressed(this, event));
    this.guard = new Guard(this.frame.element);
    this.settings = new Settings(this);
    this.opener = new Opener(this);
    this.thinker = new BotWorker(engine);
    this.computer = new Computer(this);
    this.keeper = new Keeper(this);
  }

  get connected() {
    return this.#connection !== null;
  }

  /** The position on the table. */
  get view() {
    return this.replay?.view ?? this.match?.view ?? this.backdrop;
  }

  get names() {
    return namesOf(this.t, this.view.names, this.match?.bots ?? {});
  }

  /** Whether a person may move now. In the guided round, that is for both seats. */
  get active() {
    return Boolean(this.match?.view.toMove && !this.replay && (this.guide || !this.match.botToMove));
  }

  get canHint() {
    return this.active && this.view.phase !== "roll";
  }

  /** Out of the page, it keeps its game but holds no Worker and no listener. @param {boolean} connected */
  setConnected(connected) {
    const first = !this.#started;
    this.#started = true;
    this.#connection?.abort();
    this.#connection = connected ? new AbortController() : null;
    if (this.#connection) {
      const { signal } = this.#connection;
      addEventListener("storage", (event) => this.keeper.followOtherTab(event), { signal });
      addEventListener("hashchange", () => this.opener.followLink(), { signal });
      // A review that lost its Worker when the element was moved starts again.
      if (!first) this.panels.refresh();
    } else {
      this.thinker.stop();
      this.frame.keepAwake(false);
    }
    this.computer.start();
    if (first && this.match) this.#tell("change");
  }

  /** @param {Words} t */
  setWords(t) {
    this.t = t;
    this.frame.element.lang = t.lang;
    this.say("");
    this.notices.draw();
    this.panels.refresh();
  }

  /** Does something that may need a download, and says so if it fails. @param {() => Promise<unknown>} work */
  async attempt(work) {
    try {
      await work();
    } catch (error) {
      this.notices.show("load", (t) => explainFailure(t, error), { label: "button.reload", run: reloadPage });
    }
  }

  /** @param {unknown} record */
  load(record) {
    return new Match(this.engine.Game.load(/** @type {string} */ (record)));
  }

  /** @param {string} record */
  openRecord(record) {
    this.open(this.load(record), { quietly: true });
  }

  /**
   * Puts a game on the table. It becomes the autosave only when a move is played in it.
   * @param {Match} match
   * @param {object} [options]
   * @param {number} [options.at] The move at which to show it in the viewer.
   * @param {boolean} [options.playing] Not in the viewer, whatever `mode` says.
   * @param {boolean} [options.quietly] Without the result of a finished game.
   * @param {Guide} [options.guide]
   */
  open(match, { at, playing, quietly, guide } = {}) {
    this.panels.close();
    if (this.match !== match) this.match?.game.free();
    this.match = match;
    this.turn = new Turn(match);
    this.#setGuide(guide ?? null);
    this.guard.release();
    this.table.settle();
    this.watch(at ?? (this.settings.replayMode && !playing ? match.view.moves : null));
    if (match.view.result && !this.replay && !quietly) this.panels.open(result);
  }

  /** Starts a new game, which is the autosave at once. @param {Match} match @param {Guide} [guide] */
  start(match, guide) {
    this.guard.noteMove();
    match.guided = Boolean(guide);
    this.keeper.keep(match);
    this.open(match, { playing: true, guide });
  }

  /** Shows the game in the viewer at a move, or with null returns to play. @param {number | null} at @param {() => void} [onLeave] */
  watch(at, onLeave) {
    const hadFocus = this.frame.hasFocus;
    this.replay = this.match && at !== null ? new Replay(this, this.match, at, onLeave ?? null) : null;
    this.table.tray.setControls(this.replay?.controls ?? null);
    this.computer.start();
    this.suggestion = null;
    this.stepped([]);
    if (!this.panels.isOpen) this.frame.lead(hadFocus);
  }

  /** Opens the viewer from a panel. @param {number} at */
  replayFrom(at) {
    this.panels.close();
    this.watch(at, () => this.watch(null));
  }

  /** @param {Guide | null} guide */
  #setGuide(guide) {
    this.guide?.element.remove();
    this.guide = guide;
    if (this.match) this.match.guided = guide !== null;
    if (guide) this.table.tray.addToPrompt(guide.element);
  }

  endGuide() {
    this.#setGuide(null);
    if (this.match) this.keeper.keep(this.match);
    this.watch(null);
  }

  /** Shows a position that was reached without playing a move. @param {GameEvent[]} events */
  stepped(events) {
    this.say("");
    animate(this.table.element, events);
    this.#tell("change");
  }

  /** @param {Suggestion} suggestion */
  suggest(suggestion) {
    this.suggestion = suggestion;
    if (!this.replay) this.turn?.follow(suggestion.moves);
    this.say("");
    this.frame.announce(narrate(this.t, this.names, suggestion.events, this.view));
  }

  /**
   * Plays moves. A person's tap that uses up their turn also hands it over.
   * @param {string[]} moves @param {"script" | "person" | "computer"} [by]
   */
  play(moves, by = "script") {
    const match = /** @type {Match} */ (this.match);
    const before = match.view;
    const step = (/** @type {string} */ move) => ({
      ...match.play(move),
      record: match.record,
      ended: match.view.result,
    });
    const played = moves.map((move) => step(this.guide && move === "roll" && !before.moves ? this.guide.roll : move));
    if (by === "person" && match.legal.length === 1 && match.legal[0].kind === "end" && played[0].kind !== "end")
      played.push(step("end"));
    const events = played.flatMap((move) => move.events);

    if (before.round > 1) this.#setGuide(null);
    if (by === "script") this.panels.closeQuestion();
    if (by === "person") this.guard.noteMove();
    if (by !== "script" && match.view.toMove !== before.toMove) this.guard.handOver();
    if (by !== "computer") this.frame.keepAwake(!match.view.result);
    this.replay = null;
    this.table.tray.setControls(null);
    this.suggestion =
      this.suggestion?.after(
        match,
        played.map((move) => move.text),
      ) ?? null;
    this.turn?.follow(this.suggestion?.moves);
    this.keeper.keep(match);
    showEvents(this, events, before.items.length ? before.items : match.view.items, by === "computer");
    if (match.view.result && !this.panels.isOpen) this.panels.open(result);
    else if (!this.panels.isOpen) this.frame.lead();
    if (by !== "computer") this.computer.start();

    for (const { text, record } of played) this.#tell("move", { record, move: text });
    this.#tell("change");
    for (const { ended, record } of played) if (ended) this.#tell("end", { record, result: ended });
    return events;
  }

  undoTarget() {
    return this.match && !this.replay ? this.match.undoTarget(this.guide !== null) : null;
  }

  /** Takes back a person's last action, and says whether there was one. */
  undo() {
    const target = this.undoTarget();
    if (!this.match || target === null) return false;
    this.suggestion = null;
    this.match.undoTo(target);
    this.turn?.follow();
    this.keeper.keep(this.match);
    this.guard.release();
    this.computer.start();
    this.frame.announce(this.t("event.undo"));
    this.stepped([]);
    return true;
  }

  /**
   * Draws the table, with a remark in the tray or with none, and speaks what the tray then says.
   * @param {string} text @param {Scene["prompt"]["tone"]} [tone] @param {boolean} [spoken] The remark has been spoken already.
   */
  say(text, tone, spoken = false) {
    this.remark = { text, tone };
    showScene(this, spoken);
  }

  /** @param {"change" | "move" | "end"} name @param {object} [detail] */
  #tell(name, detail = { record: this.match?.record ?? null }) {
    if (this.#started)
      this.element.dispatchEvent(new CustomEvent(`marabunta-${name}`, { bubbles: true, composed: true, detail }));
  }
}

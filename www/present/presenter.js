// Draws and speaks whatever is on the stage, whenever that changes.

import { joined } from "../table/describe.js";
import { animate } from "../table/motion.js";
import { narrate } from "../table/narrate.js";
import { afterPaint } from "../ui/after-paint.js";
import { namesOf, shortNames } from "./names.js";
import { unprompted } from "./prompt.js";
import { sceneOf } from "./scene.js";

/** @import { GameEvent, View } from "../../pkg/marabunta.js" */
/** @import { Stage, StageChange } from "../play/stage.js" */
/** @import { Scene, Tap } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */

/**
 * A feature's hold on the table. The latest amends last, and is asked first about a tap or a key.
 * @typedef {object} Companion
 * @property {(scene: Scene, t: Words) => string | void} [amend] Changes the scene, and may give words to be spoken.
 * @property {(tap: Tap) => boolean} [tap] Says whether it took the tap.
 * @property {(event: KeyboardEvent) => boolean} [key] Says whether it took the key.
 */

export class Presenter {
  /** Whether the next tap asks what a thing is. */
  asking = false;
  onDrawn = () => {};
  /** An answer to the last tap, shown in place of the tray's note. @type {{ text: string, tone?: Scene["prompt"]["tone"], spoken?: boolean }} */
  #remark = { text: "" };
  /** @type {Set<Companion>} */
  #companions = new Set();
  /** The events to be set in motion once their position is drawn. @type {GameEvent[]} */
  #fresh = [];
  #due = false;
  #leads = false;
  /** How the next drawing goes. @type {"whole" | "move first" | "move shown"} */
  #drawing = "whole";
  /** What has happened since the table was last drawn whole, to be spoken then. @type {(() => string)[]} */
  #unspoken = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  /** It is not spoken again until the position or the turn changes. */
  #lastPrompt = "";
  #empty;
  #host;

  /**
   * @param {{ t: Words, stage: Stage, table: import("../table/table.js").Table, announce: (text: string) => void,
   *   choices: { comforts: { faceToFace: boolean, cellNames: boolean } }, frame: { hasFocus: boolean, lead(hadFocus: boolean): void },
   *   guard: { tapping: boolean } }} host
   * @param {View} empty What lies on the table when there is no game.
   */
  constructor(host, empty) {
    this.#host = host;
    this.#empty = empty;
    this.announce = host.announce;
    host.stage.subscribe((change) => change.sitting === host.stage.front && this.#follow(change));
  }

  /** The position on the table. */
  get view() {
    return this.#host.stage.front?.view ?? this.#empty;
  }

  get names() {
    return namesOf(this.#host.t, this.view.names, this.#host.stage.front?.match.bots ?? {});
  }

  get remark() {
    return this.#remark.text;
  }

  /** The latest first. */
  get companions() {
    return [...this.#companions].reverse();
  }

  /** @param {View} view */
  showEmpty(view) {
    this.#empty = view;
    this.draw();
  }

  /** @param {Companion} companion @param {AbortSignal} signal Sends it away. */
  accompany(companion, signal) {
    if (signal.aborted) return;
    this.#companions.add(companion);
    signal.addEventListener("abort", () => this.#companions.delete(companion) && this.draw());
    this.draw();
  }

  /** Puts a remark in the tray until the position changes, and speaks it. @param {string} text @param {Scene["prompt"]["tone"]} [tone] */
  say(text, tone) {
    this.#remark = { text, tone };
    this.draw();
  }

  /** Draws once for all that is changed in this task, and before the browser paints. */
  draw() {
    if (!this.#due) queueMicrotask(() => this.catchUp());
    this.#due = true;
  }

  /** Draws now, if that is due. But what a finger has just done gets a frame to itself, so that it answers at once. */
  catchUp() {
    if (!this.#due || this.#drawing === "move shown") return;
    const { table } = this.#host;
    const home = table.element.ownerDocument.defaultView;
    if (this.#drawing === "whole" || !home) return this.flush();
    this.#drawing = "move shown";
    table.showMove(this.#fresh, this.view, () => this.scene());
    afterPaint(() => this.flush(), home);
  }

  /** Settles once all is drawn, without taking its own frame from a tapped move. @returns {Promise<void>} */
  drawn() {
    this.catchUp();
    return this.#due ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  /** Draws everything now, if that is due. */
  flush() {
    if (!this.#due) return;
    this.#due = false;
    const { t, stage, table, choices, announce, frame } = this.#host;
    // Drawing may hide the button that has the focus.
    const hadFocus = frame.hasFocus;
    const { sitting } = stage;
    const bothHere =
      !sitting || (Object.values(sitting.mode.seats).every((seat) => seat.offer) && !sitting.cursor.isParked);
    table.faceToFace = choices.comforts.faceToFace && bothHere;
    const { scene, told } = this.#compose();
    const { player, line } = scene.prompt;
    const { text, spoken } = this.#remark;
    const prompt = joined([player && `${scene.names[player]}:`, line && `${line}.`, ...told]);
    for (const words of this.#unspoken.splice(0)) announce(words());
    if (text && !spoken) announce(text);
    else if (prompt !== this.#lastPrompt) announce((this.#lastPrompt = prompt));
    this.#remark.spoken = true;
    table.show(scene, t);
    animate(table.element, this.#fresh.splice(0), this.#drawing !== "whole");
    this.#drawing = "whole";
    if (this.#leads) frame.lead(hadFocus);
    this.#leads = false;
    this.onDrawn();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Once the table is drawn, leads the keyboard's focus to where the next move is made. */
  lead() {
    this.#leads = true;
    this.draw();
  }

  scene() {
    return this.#compose().scene;
  }

  #compose() {
    const { t, stage, choices } = this.#host;
    const { cellNames } = choices.comforts;
    const scene = { ...sceneOf(t, stage.front, this.view, this.names), asking: this.asking, cellNames };
    const told = [...this.#companions].map((companion) => companion.amend?.(scene, t) || "");
    if (this.#remark.text) Object.assign(scene.prompt, { note: this.#remark.text, tone: this.#remark.tone });
    return { scene, told };
  }

  /** @param {StageChange} change */
  #follow(change) {
    const { t, table, guard } = this.#host;
    const { sitting } = change;
    const keepsRemark = ["details", "mode", "stalled"].includes(change.kind);
    if (!keepsRemark) [this.#remark, this.#lastPrompt] = [{ text: "" }, ""];
    if (change.kind === "opened") table.settle();
    if (change.kind === "rewind") this.#unspoken.push(() => t("event.undo"));
    if (change.kind === "cursor" && change.stepped) this.#fresh = sitting.cursor.lastAction().events;
    else if (change.kind !== "moves" && change.kind !== "turn" && !keepsRemark) this.#fresh = [];
    if (change.kind === "moves") {
      const { view } = sitting.match;
      const events = change.steps.flatMap((step) => step.events);
      const told = { ...view, items: change.before.items.length ? change.before.items : view.items };
      const { names } = this;
      this.#unspoken.push(() => narrate(t, names, events, told));
      // The tray says what the table does not show by itself: the other side's steps, and what played itself.
      const theirs = change.by && !sitting.mode.seats[change.by].offer && !sitting.active;
      const unseen = theirs
        ? events.filter(({ kind }) => kind !== "roll" && kind !== "split")
        : unprompted(events, view);
      if (!sitting.cursor.isParked) {
        this.#remark = { text: narrate(t, shortNames(this.names), unseen, told), tone: "told", spoken: true };
        this.#fresh = events;
      }
    }
    const byHand =
      change.kind === "turn" || (change.kind === "moves" && change.by && sitting.mode.seats[change.by].offer);
    // Any other change that comes in between, such as a host's script, is drawn at once.
    if (byHand && guard.tapping && !this.#due) this.#drawing = "move first";
    else if (!keepsRemark) this.#drawing = "whole";
    this.draw();
  }
}

// The one part that fills the table. It draws the sitting in front through its layers, and hands them the taps.

import { explain } from "../table/describe.js";
import { animate } from "../table/motion.js";
import { Commentary } from "./commentary.js";
import { Drawing } from "./drawing.js";
import { Layers } from "./layers.js";
import { namesOf, shortNames } from "./names.js";
import { sceneOf, withQuietAnthills } from "./scene.js";

/** @import { GameEvent, View } from "../../pkg/marabunta.js" */
/** @import { Services, Ui } from "../features/feature.js" */
/** @import { Sitting } from "../play/sitting.js" */
/** @import { StageChange } from "../play/stage.js" */
/** @import { Status, Tap } from "../table/scene.js" */
/** @import { Layer } from "./layers.js" */

/** These leave the position as it is, and so what has been said about it. */
const INCIDENTAL = ["details", "mode", "stalled"];

export class Presenter {
  #layers = new Layers(() => this.draw());
  #commentary = new Commentary();
  #drawing = new Drawing({
    home: () => this.#parts.table.element.ownerDocument.defaultView,
    drawMove: () => this.#parts.table.showMove(this.#fresh, this.view, () => this.scene()),
    drawAll: (moveShown) => this.#drawAll(moveShown),
  });
  /** The events to be set in motion once their position is drawn. @type {GameEvent[]} */
  #fresh = [];
  /** What was drawn last. @type {ReturnType<Layers["resolve"]> | null} */
  #drawn = null;
  #leads = false;
  #parts;

  /**
   * @param {Pick<Services, "stage"> & { ui: Pick<Ui, "frame" | "guard" | "panels">, table: import("../table/table.js").Table,
   *   language: { t: import("../text/words.js").Words }, comforts: import("../storage/choices.js").Choices["comforts"],
   *   empty: View }} parts `empty` lies on the table when there is no sitting.
   */
  constructor(parts) {
    this.#parts = parts;
    parts.stage.subscribe((change) => change.sitting === parts.stage.front && this.#follow(change));
  }

  /** The position on the table. */
  get view() {
    return this.#parts.stage.front?.view ?? this.#parts.empty;
  }

  get names() {
    const { language, stage } = this.#parts;
    return namesOf(language.t, this.view.names, stage.front?.match.bots ?? {}, stage.shown?.you);
  }

  /** The actions that the table has no room for. */
  get overflow() {
    return this.#parts.table.overflow;
  }

  /** Gives the controller that closes the layer. @param {Sitting} sitting @param {Layer} layer @param {AbortSignal} [signal] Closes it too. */
  addLayer(sitting, layer, signal) {
    return this.#layers.add(sitting, layer, signal);
  }

  /** The controller of a layer that is open. @param {Sitting} sitting @param {string} name */
  findLayer(sitting, name) {
    return this.#layers.find(sitting, name);
  }

  /** Puts a remark in the status line until the position changes, and speaks it. @param {string} text @param {Status["tone"]} [tone] */
  say(text, tone) {
    this.#commentary.say(text, tone);
    this.draw();
  }

  /** What a thing on the table is, in words. Not every button has any. @param {Tap} tap */
  about(tap) {
    const { t } = this.#parts.language;
    return tap.on === "button" && !t.has(`about.${tap.name}`) ? "" : explain(t, this.view, shortNames(this.names), tap);
  }

  /** Says what a thing is. Asking never spends it. @param {Tap} tap */
  explain(tap) {
    this.say(this.about(tap), "told");
  }

  /** Gives a tap to the top layer that takes it, or else to its action. Any other tap is a question. @param {Tap} tap */
  tapped(tap) {
    const { layers, scene, slots } = this.#current;
    if (layers.some((layer) => layer.tap?.(tap, scene))) return;
    if (tap.on === "button") slots.actions.find(({ name }) => name === tap.name)?.run();
    else this.explain(tap);
  }

  /** Says whether a layer or an action took the key. @param {KeyboardEvent} event */
  pressed(event) {
    const { layers, slots } = this.#current;
    if (layers.some((layer) => layer.key?.(event))) return true;
    const isTyping = /** @type {Element} */ (event.target).matches("input, textarea");
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping;
    const action = slots.actions.find(({ name }) =>
      isUndo ? name === "undo" : event.key === "Escape" && name === "close",
    );
    action?.run();
    return action !== undefined;
  }

  /** Asks for the table to be drawn, since something that a layer wants has changed. */
  draw() {
    this.#drawing.request();
  }

  /** Draws what is due, but leaves a tapped move its own frame. */
  catchUp() {
    this.#drawing.catchUp();
  }

  /** Draws everything now, if that is due. */
  flush() {
    this.#drawing.flush();
  }

  /** Once the table is drawn, leads the keyboard's focus to where the next move is made. */
  lead() {
    this.#leads = true;
    this.draw();
  }

  /** Counts the final score on the board, a region at a time. */
  async countEnding() {
    await this.#drawing.done();
    await this.#parts.table.countEnding();
  }

  /** The element that reports a tap, for a layer that gives it the focus. @param {Tap} tap */
  locate(tap) {
    return this.#parts.table.locate(tap);
  }

  scene() {
    return this.#current.scene;
  }

  get #current() {
    return (!this.#drawing.isDue && this.#drawn) || this.#resolve();
  }

  #resolve() {
    const { stage, language, comforts } = this.#parts;
    const bare = { ...sceneOf(language.t, stage.front, this.view, this.names), cellNames: comforts.cellNames };
    const resolved = this.#layers.resolve(stage.front, bare, language.t);
    const prompt = { ...resolved.scene.prompt, ...this.#commentary.remark };
    const scene = withQuietAnthills({ ...resolved.scene, prompt }, stage.front?.turn.wantsAnthill ?? false);
    return { ...resolved, scene };
  }

  /** @param {boolean} moveShown */
  #drawAll(moveShown) {
    const { stage, table, language, comforts, ui } = this.#parts;
    // Drawing may take away the control that has the focus.
    const hadFocus = ui.frame.hasFocus && !ui.panels.isOpen;
    const focusedBefore = this.#drawn?.focus;
    this.#drawn = this.#resolve();
    const { scene, slots, speech, focus } = this.#drawn;
    const { shown } = stage;
    table.faceToFace = comforts.faceToFace && (!shown || (shown.people.length === 2 && !shown.cursor.isParked));
    for (const words of this.#commentary.takeUnspoken(scene, speech)) ui.frame.announce(words);
    table.show(scene, language.t, slots);
    animate(table.element, this.#fresh.splice(0), moveShown);

    const lostFocus = hadFocus && !ui.frame.hasFocus;
    if (lostFocus) ui.frame.element.focus({ preventScroll: true });
    if (hadFocus && focus && (focus !== focusedBefore || lostFocus)) focus.focus({ preventScroll: true });
    else if (lostFocus || (this.#leads && !focus)) ui.frame.lead(hadFocus);
    this.#leads = false;
  }

  /** @param {StageChange} change */
  #follow(change) {
    if (INCIDENTAL.includes(change.kind)) return this.draw();
    const { table, language, ui } = this.#parts;
    const { sitting, kind } = change;
    this.#commentary.follow(change, language.t, this.names);
    if (kind === "opened") table.settle();
    if (kind === "cursor" && change.stepped) this.#fresh = sitting.cursor.lastAction().events;
    else if (kind === "moves") this.#fresh = sitting.cursor.isParked ? [] : change.steps.flatMap((step) => step.events);
    else if (kind !== "turn") this.#fresh = [];
    const byHand = kind === "turn" || (kind === "moves" && change.by && sitting.people.includes(change.by));
    this.#drawing.request(byHand && ui.guard.tapping ? "tapped" : "other");
  }
}

// The whole table. It draws a scene and reports taps, and knows no rule.

import { changed, h, picture, set } from "../ui/dom.js";
import { Buttons } from "./action-row.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { fitBeside } from "./fit.js";
import { LAWN_BOX, lawn } from "./lawn.js";
import { PLAYERS, REGIONS } from "./scene.js";
import { SheetView } from "./sheet.js";
import { listenForTaps, tapName } from "./taps.js";
import { Tray } from "./tray.js";

/** @import { GameEvent, Player, Region } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene, Slots, Tap } from "./scene.js" */

/** The table's style sheets, in order. */
export const TABLE_STYLES = [
  new URL("./theme.css", import.meta.url),
  new URL("./table.css", import.meta.url),
  new URL("./bar.css", import.meta.url),
  new URL("./board.css", import.meta.url),
  new URL("./sheet.css", import.meta.url),
  new URL("./tray.css", import.meta.url),
  new URL("./plates.css", import.meta.url),
  new URL("./buttons.css", import.meta.url),
  new URL("./folded.css", import.meta.url),
  new URL("./ending.css", import.meta.url),
  new URL("./log.css", import.meta.url),
  new URL("./face-to-face.css", import.meta.url),
];

/** @param {HTMLElement} slot @param {HTMLElement | null} [content] */
function fill(slot, content = null) {
  if (slot.firstChild !== content) slot.replaceChildren(...(content ? [content] : []));
  set(slot, "hidden", !content);
}

/**
 * Whether an event leaves a mark on the map, a leaf or a sheet.
 * @param {GameEvent} event @returns {event is Extract<GameEvent, { kind: "write" | "cross" | "totem" | "crate" }>}
 */
const isMark = (event) => ["write", "cross", "totem", "crate"].includes(event.kind);

export class Table {
  #bar = new Bar();
  #board = new Board();
  #sheets = { red: new SheetView("red"), blue: new SheetView("blue") };
  #aside = h("div", { class: "table-aside", hidden: true });
  #headerActions = new Buttons();
  #headerContent = h("div");
  #header = h("div", { class: "table-header", hidden: true }, this.#headerActions.element, this.#headerContent);
  #ending;
  #unpress;
  #size = { width: 1024, height: 768 };
  #fit = fitBeside(1024, 768, false);
  /** @type {[Scene, Words, Slots] | null} */
  #shown = null;
  /** The sheet that a tap on its head has opened. @type {Player | null} */
  #opened = null;
  /** @type {HTMLElement | null} */
  #next = null;
  /** @type {ResizeObserver | undefined} */
  #sizes;
  /** Whether blue sits across the tablet from red. */
  faceToFace = false;
  /** The actions that the row has no room for. @type {Slots["actions"]} */
  overflow = [];

  /** @param {(tap: Tap) => void} onTap @param {(tap: Tap) => void} onAsk */
  constructor(onTap, onAsk) {
    this.tray = new Tray(onTap);
    const { red, blue } = this.#sheets;
    const grass = h("div", { class: "lawn" }, picture(lawn(), LAWN_BOX));
    set(grass.children[0], "preserveAspectRatio", "xMidYMid slice");
    const parts = [this.#bar, red, this.#board, blue, this.tray].map((part) => part.element);
    this.element = h("div", { class: "table" }, grass, this.#header, ...parts, this.#aside);
    this.#ending = new Ending(this.element, this.#board.map, this.tray.ribbon, () => this.#redraw());
    this.#unpress = listenForTaps(this.element, (tap) => this.#tapped(tap, onTap), onAsk);
  }

  /** Some taps only change what the table shows. @param {Tap} tap @param {(tap: Tap) => void} onTap */
  #tapped(tap, onTap) {
    const scene = this.#shown?.[0];
    const opens = tap.on === "sheet" && tap.part === "score" && this.#fit.folded;
    if (opens) this.#open(this.#opened === tap.player ? null : tap.player);
    else if (!("player" in tap)) this.settle();
    if (!scene || scene.asking) return onTap(tap);
    // A plate is one whole target, with all that lies on it.
    const choosing = tap.on === "item" && scene.active && scene.view.phase === "choose";
    onTap(choosing ? { on: "band", band: Number(scene.lower.has(tap.item)) } : tap);
  }

  /** Gives the table's scale. @param {number} width @param {number} height */
  resize(width, height) {
    const { aside: panel, log } = this.#shown?.[2] ?? {};
    this.#size = { width, height };
    const { fit, unit, folded, side, below } = (this.#fit = fitBeside(width, height, Boolean(panel)));
    const { element } = this;
    set(element, "data-fit", fit);
    set(element, "data-folded", folded);
    set(element, "data-aside", side ? "beside" : below ? "below" : Boolean(panel) && "over");
    element.style.fontSize = `${16 * unit}px`;
    for (const [name, pixels] of Object.entries({ width, height, side, below }))
      element.style.setProperty(`--${name}`, `${pixels}px`);
    fill(this.#aside, panel ?? (side ? log : null));
    // An observer belongs to one window, and the table may have been moved to another.
    const home = element.ownerDocument.defaultView;
    if (home && changed(this.#board.element, home)) {
      this.#sizes?.disconnect();
      this.#sizes = new home.ResizeObserver(() => this.#board.arrange(this.#fit.unit));
      this.#sizes.observe(this.#board.element);
    }
    this.#redraw();
    this.#board.arrange(unit);
    return unit;
  }

  #redraw() {
    if (this.#shown) this.show(...this.#shown);
  }

  /**
   * Draws only what a tap has done: its mark, or else the items. `show` is to follow.
   * @param {GameEvent[]} events @param {Scene["view"]} view @param {() => Scene} scene
   */
  showMove(events, view, scene) {
    const mark = events.find(isMark);
    set(this.element, "data-drawing", true);
    if (!mark) this.tray.items.showMove(scene(), this.#room, events[0]?.kind);
    else if (mark.kind === "totem") this.#board.leaves[REGIONS.indexOf(mark.region)].showSpots(view);
    else if (mark.kind === "crate") this.#sheets[mark.player].showCrates(view, mark.group - 1);
    else this.#board.map.ink(view, mark.cell);
  }

  /** @param {Scene} scene @param {Words} t @param {Slots} slots */
  show(scene, t, slots) {
    this.#shown = [scene, t, slots];
    if (changed(this.#aside, slots.aside, slots.log)) return void this.resize(this.#size.width, this.#size.height);
    this.#fillSlots(t, slots);
    set(this.element, "data-drawing", false);
    this.#unpress();
    const { view, lit, next, suggested, active } = scene;
    const { fit, folded } = this.#fit;
    set(this.element, "data-facing", this.faceToFace && (scene.facing ?? view.toMove ?? "red"));
    set(this.element, "data-own", scene.own);
    set(this.element, "data-asking", scene.asking);
    if (changed(this.#sheets, view.moves)) this.#opened = null;
    const tick = active ? null : suggested.find((event) => event.kind === "crate");
    const ticking = next?.on === "group" ? next.player : lit.groups.size ? view.toMove : tick?.player;
    const open = folded && (this.#opened ?? ticking);
    const how = this.#opened && this.#opened !== ticking ? "whole" : "crates";
    const counted = this.#ending.soFar(scene);
    for (const player of PLAYERS) {
      this.#sheets[player].show(counted, t, folded);
      this.#sheets[player].open(player === open && how);
    }
    for (const part of [this.#bar, this.tray, this.#board, this.#ending]) part.show(scene, t);
    set(this.tray.element, "data-sheet", open && how);
    this.tray.items.show(scene, t, this.#room);
    this.#pointAt(next ? this.locate(next) : null);
    this.tray.fitPrompt(`${Object.values(this.#size)} ${fit} ${this.faceToFace}`, fit === "low" || this.faceToFace);
  }

  /** How much room the plates have. */
  get #room() {
    const [{ fit, folded }, tray] = [this.#fit, this.tray.element];
    const flat = folded && fit === "tall";
    return tray.hasAttribute("data-sheet") ? "alone" : flat ? "flat" : folded ? "deep" : "ample";
  }

  /** @param {HTMLElement | null} next */
  #pointAt(next) {
    if (next === this.#next) return;
    this.#next?.removeAttribute("data-next");
    (this.#next = next)?.setAttribute("data-next", "");
    if (next?.dataset.cell) this.#board.reveal(next);
  }

  /** @param {Player | null} player */
  #open(player) {
    if (player === this.#opened) return;
    this.#opened = player;
    this.#redraw();
  }

  /** Folds a sheet that was opened by a tap. */
  settle() {
    this.#open(null);
  }

  /** @param {Words} t @param {Slots} slots */
  #fillSlots(t, { header, tray, clocks, actions }) {
    const inHeader = header ? actions.filter(({ name }) => name === "close") : [];
    const inRow = actions.filter((action) => !inHeader.includes(action));
    fill(this.#headerContent, header);
    set(this.#header, "hidden", !header);
    set(this.#bar.element, "hidden", Boolean(header));
    this.#headerActions.show(inHeader);
    fill(this.tray.panel, tray);
    set(this.tray.element, "data-replaced", Boolean(tray));
    for (const player of PLAYERS) fill(this.#sheets[player].head.clock, clocks?.[player]);
    this.overflow = this.tray.actions.show(t, inRow, this.#fit.folded ? 3 : 4);
  }

  /** The element that reports a tap. @param {Tap} tap @returns {HTMLElement | null} */
  locate(tap) {
    return this.element.querySelector(`[data-tap="${tapName(tap)}"]`);
  }

  /** Counts the final score on the board, a region at a time, and then brings the ribbon. @param {(region: Region) => void} [onCounted] */
  async countEnding(onCounted) {
    if (this.#shown) await this.#ending.count(this.#shown[0], onCounted);
  }

  /** Leads the keyboard's focus to where the next move is made. */
  focusNext() {
    const wanted = [
      "[data-next]",
      "[data-lit][tabindex='0']",
      "[data-lit]",
      ".item[data-draggable][tabindex='0']",
      ".tray [data-main]",
    ];
    const next = wanted.map((selector) => this.element.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus({ preventScroll: true });
  }
}

// The whole table. It draws a scene and reports taps, and knows no rule.

import { changed, h, picture, set } from "../ui/dom.js";
import { ActionRow } from "./action-row.js";
import { Bar, roundCard, roundTitle } from "./bar.js";
import { Board } from "./board.js";
import { Drawer } from "./drawer.js";
import { Ending } from "./ending.js";
import { fitFor } from "./fit.js";
import { icon } from "./icons.js";
import { ItemsView } from "./items.js";
import { LAWN_BOX, lawn } from "./lawn.js";
import { PLAYERS, REGIONS } from "./scene.js";
import { SheetView } from "./sheet.js";
import { StatusLine } from "./status.js";
import { listenForTaps, tapName, tappable } from "./taps.js";

/** @import { GameEvent, Player } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene, Slots, Tap } from "./scene.js" */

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

/** An aside takes the log's place if that is this wide, in ems, and else the sheets fold to make room for it. */
const ASIDE_WIDTH = 20;

/** @param {string} name @param {...Node} children */
const slot = (name, ...children) => h("div", { class: name, hidden: true }, ...children);

export class Table {
  #bar = new Bar();
  #sheets = { red: new SheetView("red"), blue: new SheetView("blue") };
  #board = new Board();
  #drawer = new Drawer(() => this.settle());
  #status = new StatusLine();
  #items;
  #actions = new ActionRow();
  #close = tappable(
    h("button", { type: "button", class: "button flat square action", "data-action": "close" }, icon("close")),
    { on: "button", name: "close" },
  );
  /** A header that hides the sheets shows their clocks. */
  #clocks = { red: h("span"), blue: h("span") };
  #slots = {
    header: h("div"),
    tray: slot("tray-panel"),
    aside: slot("table-aside"),
    log: slot("table-log"),
  };
  #header = slot("table-header", this.#close, this.#slots.header, this.#clocks.red, this.#clocks.blue);
  #ending;
  #unpress;
  #fit = fitFor(1024, 768);
  /** @type {[Scene, Words, Slots] | null} */
  #shown = null;
  /** What a tap has opened in the drawer. @type {Player | "round" | null} */
  #opened = null;
  #roundCard = h("div");
  /** @type {HTMLElement | null} */
  #next = null;
  /** @type {ResizeObserver[]} */
  #observers = [];
  /** Whether blue sits across the tablet from red. */
  faceToFace = false;
  /** The actions that the row has no room for. @type {Slots["actions"]} */
  overflow = [];

  /** @param {(tap: Tap) => void} onTap @param {(tap: Tap) => void} onAsk */
  constructor(onTap, onAsk) {
    this.#items = new ItemsView(onTap);
    const { red, blue } = this.#sheets;
    const { tray: panel, aside, log } = this.#slots;
    const grass = h("div", { class: "lawn" }, picture(lawn(), LAWN_BOX));
    set(grass.children[0], "preserveAspectRatio", "xMidYMid slice");
    const head = h("div", { class: "table-head" }, this.#header, this.#bar.element, red.element, blue.element);
    const rows = [this.#status.element, this.#items.element, panel, this.#actions.element];
    const tray = h("div", { class: "tray", "data-tray": true }, ...rows);
    const parts = [grass, head, this.#board.element, this.#drawer.element, aside, tray, log];
    this.element = h("div", { class: "table" }, ...parts);
    this.#ending = new Ending(this.element, this.#board.map, () => this.#redraw());
    this.#unpress = listenForTaps(this.element, (tap) => this.#tapped(tap, onTap), onAsk);
    this.#board.element.addEventListener("click", () => this.settle());
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#opened) return;
      event.preventDefault();
      this.settle();
    });
  }

  /** Some taps only change what the table shows. @param {Tap} tap @param {(tap: Tap) => void} onTap */
  #tapped(tap, onTap) {
    const scene = this.#shown?.[0];
    if (!scene || scene.asking) return onTap(tap);
    const isHead = tap.on === "sheet" && tap.part === "score" && this.#isFolded;
    const opens = isHead ? tap.player : tap.on === "endings" || tap.on === "tiles" ? "round" : null;
    if (opens) return this.#open(this.#opened === opens ? null : opens);
    if (!("player" in tap)) this.settle();
    // A plate is one whole target, with all that lies on it.
    const choosing = tap.on === "item" && scene.active && scene.view.phase === "choose";
    onTap(choosing ? { on: "band", band: Number(scene.lower.has(tap.item)) } : tap);
  }

  /** Gives the table's scale. @param {number} width @param {number} height */
  resize(width, height) {
    this.#fit = fitFor(width, height);
    const [{ way, size, unit, side }, { element }] = [this.#fit, this];
    set(element, "data-way", way);
    set(element, "data-size", size);
    element.style.fontSize = `${16 * unit}px`;
    for (const [name, pixels] of Object.entries({ width, height, side }))
      element.style.setProperty(`--${name}`, `${pixels}px`);
    // An observer belongs to one window, and the table may have been moved to another.
    const home = element.ownerDocument.defaultView;
    if (home && changed(element, home)) this.#observe(home);
    this.#redraw();
    this.#board.arrange(unit);
    return unit;
  }

  /** @param {typeof globalThis} home */
  #observe(home) {
    for (const observer of this.#observers) observer.disconnect();
    const board = new home.ResizeObserver(() => this.#board.arrange(this.#fit.unit));
    const status = new home.ResizeObserver(() => this.#status.measure());
    board.observe(this.#board.element);
    for (const part of this.#status.measured) status.observe(part);
    this.#observers = [board, status];
  }

  #redraw() {
    if (this.#shown) this.show(...this.#shown);
  }

  get #hasSideForAside() {
    return this.#fit.side >= ASIDE_WIDTH * 16 * this.#fit.unit;
  }

  /** Whether the sheets show only their heads. */
  get #isFolded() {
    const { size, way } = this.#fit;
    return size !== "large" || (way === "sideways" && Boolean(this.#shown?.[2].aside) && !this.#hasSideForAside);
  }

  /**
   * Draws only what a tap has done: its mark, or else the items. `show` is to follow.
   * @param {GameEvent[]} events @param {Scene["view"]} view @param {() => Scene} scene
   */
  showMove(events, view, scene) {
    const mark = events.find(isMark);
    set(this.element, "data-drawing", true);
    if (!mark) this.#items.showMove(scene(), events[0]?.kind);
    else if (mark.kind === "totem") this.#board.leaves[REGIONS.indexOf(mark.region)].showSpots(view);
    else if (mark.kind === "crate") this.#sheets[mark.player].showCrates(view, mark.group - 1);
    else this.#board.map.ink(view, mark.cell);
  }

  /** @param {Scene} scene @param {Words} t @param {Slots} slots */
  show(scene, t, slots) {
    this.#shown = [scene, t, slots];
    const { view, lit, next } = scene;
    set(this.element, "data-drawing", false);
    set(this.element, "data-folded", this.#isFolded);
    set(this.element, "data-facing", this.faceToFace && (scene.facing ?? view.toMove ?? "red"));
    set(this.element, "data-own", scene.own);
    set(this.element, "data-asking", scene.asking);
    set(this.element, "data-asks", lit.cells.size ? "cell" : lit.leaves.size + lit.groups.size > 0 && "other");
    this.#unpress();
    this.#fillSlots(t, slots);
    const counted = this.#ending.soFar(scene, t("result.counting"));
    for (const player of PLAYERS) this.#sheets[player].show(counted, t, this.#isFolded);
    const isLong = !slots.tray && Boolean(scene.prompt.isLong || view.result);
    set(this.#status.element, "data-long", isLong);
    set(this.#items.element, "hidden", isLong || Boolean(slots.tray));
    this.#status.show(counted, t);
    for (const part of [this.#bar, this.#items, this.#board, this.#ending]) part.show(scene, t);
    this.#showDrawer(scene, t);
    this.#pointAt(next ? this.locate(next) : null);
  }

  /** @param {Words} t @param {Slots} slots */
  #fillSlots(t, slots) {
    const { header, aside, log, clocks, actions } = slots;
    const isBeside = Boolean(aside) && this.#hasSideForAside;
    const wanted = { ...slots, log: this.#fit.side && !isBeside ? log : null };
    for (const name of /** @type {const} */ (["header", "tray", "aside", "log"])) fill(this.#slots[name], wanted[name]);
    set(this.#slots.aside, "data-beside", isBeside);
    set(this.element, "data-third", slots.third);
    set(this.#header, "hidden", !header);
    const hidesSheets = header && this.#fit.size === "phone";
    for (const player of PLAYERS) {
      fill(this.#clocks[player], hidesSheets ? clocks?.[player] : null);
      fill(this.#sheets[player].head.clock, hidesSheets ? null : clocks?.[player]);
    }
    const close = header && actions.find(({ name }) => name === "close");
    const inRow = actions.filter((action) => action !== close);
    // One button stands for the action, so that a script or a pointer finds it in one place.
    if (!close) this.#close.remove();
    else if (!this.#close.parentNode) this.#header.prepend(this.#close);
    set(this.#close, "aria-label", close?.label);
    this.overflow = this.#actions.show(t, inRow, this.#fit.size === "large" ? 4 : 3);
  }

  /** A folded sheet opens when its name is tapped, and shows its crates while one is to be ticked. @param {Scene} scene @param {Words} t */
  #showDrawer({ view, names, lit, next }, t) {
    const ticking = next?.on === "group" ? next.player : lit.groups.size ? view.toMove : null;
    // What a player is asked to tap must not lie under the drawer.
    if (changed(this.#drawer.element, ticking, lit.cells.size + lit.leaves.size > 0)) this.#opened = null;
    const opened = this.#opened;
    const player = opened !== "round" && this.#isFolded ? (opened ?? ticking) : null;
    for (const each of PLAYERS) {
      const { element, body } = this.#sheets[each];
      set(element, "data-open", each === player);
      if (each !== player && body.parentNode !== element) element.append(body);
    }
    if (opened === "round") {
      if (changed(this.#bar, view, t)) this.#roundCard = roundCard(t, view);
      return this.#drawer.show(t, { kind: "round", title: roundTitle(t, view), content: this.#roundCard });
    }
    const kind = opened ? "sheet" : "crates";
    this.#drawer.show(t, player && { kind, player, title: names[player], content: this.#sheets[player].body });
  }

  /** @param {HTMLElement | null} next */
  #pointAt(next) {
    if (next === this.#next) return;
    this.#next?.removeAttribute("data-next");
    next?.setAttribute("data-next", "");
    this.#next = next;
    if (next?.dataset.cell) this.#board.reveal(next);
  }

  /** @param {Player | "round" | null} opened */
  #open(opened) {
    if (opened === this.#opened) return;
    this.#opened = opened;
    this.#redraw();
  }

  /** Closes what a tap has opened in the drawer. */
  settle() {
    this.#open(null);
  }

  /** The element that reports a tap. @param {Tap} tap @returns {HTMLElement | null} */
  locate(tap) {
    return this.element.querySelector(`[data-tap="${tapName(tap)}"]`);
  }

  /** Counts the final score on the board, a region at a time, and then brings the verdict. */
  async countEnding() {
    if (this.#shown) await this.#ending.count(this.#shown[0]);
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

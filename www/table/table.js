// The whole table. It draws a scene and reports taps, and knows no rule.

import { h, set } from "../ui/dom.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { PLAYERS, REGIONS } from "./scene.js";
import { SheetView } from "./sheet.js";
import { listenForTaps, tapName } from "./taps.js";
import { Tray } from "./tray.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene, Tap } from "./scene.js" */

/** The table's style sheets, in order. */
export const TABLE_STYLES = [
  new URL("./theme.css", import.meta.url),
  new URL("./table.css", import.meta.url),
  new URL("./board.css", import.meta.url),
  new URL("./sheet.css", import.meta.url),
  new URL("./tray.css", import.meta.url),
  new URL("./face-to-face.css", import.meta.url),
];

/**
 * The arrangement for a table of this size, and the scale of everything on it.
 * @param {number} width @param {number} height
 */
export function fitFor(width, height) {
  const landscape = width > height * 1.15;
  if (landscape && width >= 860 && height >= 560) return { fit: "wide", unit: Math.min(width / 1024, height / 720) };
  if (landscape && width >= 600) return { fit: "low", unit: 1 };
  if (width >= 600) return { fit: "tall", unit: Math.max(1, Math.min(width / 768, height / 1024)) };
  return { fit: "narrow", unit: 1 };
}

/** @param {HTMLElement} slot @param {HTMLElement | null} content */
function fill(slot, content) {
  if (slot.firstChild !== content) slot.replaceChildren(content ?? "");
  slot.hidden = !content;
}

export class Table {
  #bar = new Bar();
  #board = new Board();
  #sheets = { red: new SheetView("red"), blue: new SheetView("blue") };
  #aside = h("div", { class: "aside", hidden: true });
  #status = h("div", { class: "status", hidden: true });
  #unit = 1;
  /** Whether blue sits across the tablet from red. */
  faceToFace = false;

  /** @param {(tap: Tap) => void} onTap @param {(tap: Tap) => void} onAsk */
  constructor(onTap, onAsk) {
    this.tray = new Tray(onTap);
    const { red, blue } = this.#sheets;
    this.element = h(
      "div",
      { class: "table" },
      this.#bar.element,
      red.element,
      this.#board.element,
      blue.element,
      this.tray.element,
      this.#aside,
      this.#status,
    );
    /** @param {Tap} tap */
    const tapped = (tap) => {
      this.settle("player" in tap ? tap.player : undefined);
      if (tap.on === "sheet" && tap.part === "score") this.#sheets[tap.player].toggle();
      onTap(tap);
    };
    listenForTaps(this.element, tapped, onAsk);
    new ResizeObserver(() => this.#board.arrange(this.#unit)).observe(this.#board.element);
  }

  /** Gives the table's scale. @param {number} width @param {number} height */
  resize(width, height) {
    const { fit, unit } = fitFor(width, height);
    this.#unit = unit;
    set(this.element, "data-fit", fit);
    this.element.style.fontSize = `${16 * unit}px`;
    this.#board.arrange(unit);
    this.tray.fitPrompt();
    return unit;
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const { toMove } = scene.view;
    set(this.element, "data-facing", this.faceToFace && (toMove ?? "red"));
    set(this.element, "data-asking", scene.asking);
    for (const part of [this.#bar, this.tray, this.#sheets.red, this.#sheets.blue, this.#board]) part.show(scene, t);
    this.tray.fitPrompt();
    this.element.querySelector("[data-next]")?.removeAttribute("data-next");
    if (scene.next) this.locate(scene.next)?.setAttribute("data-next", "");
  }

  /** Puts other controls, such as a replay's, where the tray's buttons are. @param {HTMLElement | null} controls */
  setControls(controls) {
    this.tray.setControls(controls);
  }

  /** Puts a panel, such as the result, in place of the whole tray. @param {HTMLElement | null} panel */
  setTray(panel) {
    this.tray.setPanel(panel);
  }

  /** Puts a panel beside or under the board, with the map in view. @param {HTMLElement | null} panel */
  setAside(panel) {
    fill(this.#aside, panel);
  }

  /** Shows one line about the game, such as the state of its connection. @param {HTMLElement | null} line */
  setStatus(line) {
    fill(this.#status, line);
  }

  /** The place for a player's clock. @param {import("../../pkg/marabunta.js").Player} player */
  clockSlot(player) {
    return this.#sheets[player].clock;
  }

  /** Adds a button beside Undo and Hint, until it is removed from the page. @param {HTMLElement} tool */
  addTool(tool) {
    this.tray.addTool(tool);
    return () => tool.remove();
  }

  /** The element that reports a tap. @param {Tap} tap @returns {HTMLElement | null} */
  locate(tap) {
    return this.element.querySelector(`[data-tap="${tapName(tap)}"]`);
  }

  /**
   * Counts the final score on the board, a region at a time, and then brings the ribbon.
   * @param {(region: import("../../pkg/marabunta.js").Region) => void} [onCounted]
   */
  async countEnding(onCounted) {
    for (const region of REGIONS) onCounted?.(region);
  }

  /** Folds any sheet that was opened by a tap. @param {import("../../pkg/marabunta.js").Player} [except] */
  settle(except) {
    for (const player of PLAYERS) if (player !== except) this.#sheets[player].settle();
  }

  /** Leads the keyboard's focus to where the next move is made. */
  focusNext() {
    const wanted = [
      "[data-lit][tabindex='0']",
      ".band[data-lit]",
      ".item[data-draggable][tabindex='0']",
      ".tray .primary",
    ];
    const next = wanted.map((selector) => this.element.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus({ preventScroll: true });
  }
}

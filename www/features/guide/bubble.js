// The guide's speech bubble, and the ring around what it speaks of.

import { head } from "../../art/ants.js";
import { h, picture, set } from "../../ui/dom.js";
import { around, place } from "./place.js";

/** What a learner may want to tap or read next, and so had better not be covered. */
const IN_USE = "[data-lit], [data-mark], .tray [data-tap], .result";
/** A sentence that waits to be read asks for no tap, so if it speaks of the board it may lie over the tray. */
const ON_BOARD = "[data-mark], .result";

/** @param {HTMLElement} element @param {Record<string, number>} lengths In pixels. */
function position(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(name, `${Math.round(length)}px`);
}

export class Bubble {
  text = h("p");
  actions = h("div", { class: "guide-actions" });
  element = h(
    "div",
    { class: "guide", role: "group" },
    picture(head("red", "glad"), "-38 -50 74 76"),
    this.text,
    this.actions,
  );
  #ring = h("div", { class: "guide-ring" });
  /** Lies over the whole table, and takes no tap. */
  layer = h("div", { class: "guide-layer" }, this.#ring, this.element);

  /** @param {Element[]} subject @param {Element} table */
  pointAt(subject, table) {
    const frame = this.layer.getBoundingClientRect();
    // The host page may scale the whole element.
    const scale = frame.width / this.layer.offsetWidth;
    if (!scale) return;
    /** @param {Element} element */
    function boxOf(element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: (x - frame.x) / scale, y: (y - frame.y) / scale, width: width / scale, height: height / scale };
    }
    // A plate's label hangs over its rim.
    const labels = subject.flatMap((element) => [...element.querySelectorAll(".band > span:not(:empty)")]);
    const target = around([...subject, ...labels].map(boxOf));
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const room = { width: this.layer.offsetWidth, height: this.layer.offsetHeight };
    const overTray = this.layer.dataset.kind === "read" && !subject.some((element) => element.closest(".tray"));
    const { box, side, tail, reach } = place(
      room,
      { width, height },
      target,
      [...table.querySelectorAll(overTray ? ON_BOARD : IN_USE)].map(boxOf),
    );
    position(this.#ring, { left: target.x, top: target.y, width: target.width, height: target.height });
    position(this.element, { left: box.x, top: box.y, "--tail": tail, "--reach": reach });
    set(this.element, "data-side", side);
  }
}

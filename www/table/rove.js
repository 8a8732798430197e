// One tab stop for a cluster of controls, with the arrow keys inside it.

import { set } from "../ui/dom.js";

/** @typedef {HTMLElement | SVGElement} Control */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Rove {
  /** @type {Control[]} */
  controls = [];
  current = 0;

  /**
   * @param {Element} container
   * @param {(from: number, key: string) => number | undefined} [find] Where a key leads, if not along the list.
   */
  constructor(container, find) {
    container.addEventListener("focusin", (event) => this.#moveTo(this.#placeOf(event)));
    container.addEventListener("keydown", (raw) => {
      const event = /** @type {KeyboardEvent} */ (raw);
      const from = this.#placeOf(event);
      if (from < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
      const to = find?.(from, event.key) ?? this.#along(from, event.key);
      if (to === undefined) return;
      event.preventDefault();
      this.controls[to]?.focus();
    });
  }

  /** @param {Control[]} controls @param {Control} [stop] The one that Tab reaches. */
  hold(controls, stop = controls[0]) {
    this.controls = controls;
    this.current = Math.max(0, controls.indexOf(stop));
    controls.forEach((control) => set(control, "tabindex", control === stop ? 0 : -1));
  }

  /** Moves the tab stop to the nearest lit control, if it is not on one. */
  preferLit() {
    const away = (/** @type {number} */ index) => Math.abs(index - this.current);
    const [nearest] = this.#lit().sort((a, b) => away(a) - away(b));
    if (nearest !== undefined) this.#moveTo(nearest);
  }

  #lit() {
    return [...this.controls.keys()].filter((index) => this.controls[index].hasAttribute("data-lit"));
  }

  /** @param {Event} event */
  #placeOf(event) {
    return this.controls.indexOf(/** @type {Control} */ (event.target));
  }

  /** @param {number} from @param {string} key */
  #along(from, key) {
    const [lit, count, step] = [this.#lit(), this.controls.length, STEPS[key]];
    if (key === "PageDown") return lit.find((index) => index > from) ?? lit[0];
    if (key === "PageUp") return lit.reverse().find((index) => index < from) ?? lit[0];
    if (key === "Home") return 0;
    if (key === "End") return count - 1;
    return step === undefined ? undefined : (from + step + count) % count;
  }

  /** @param {number} index */
  #moveTo(index) {
    if (index < 0 || index === this.current) return;
    set(this.controls[this.current], "tabindex", -1);
    set(this.controls[index], "tabindex", 0);
    this.current = index;
  }
}

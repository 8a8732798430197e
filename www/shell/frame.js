// The element's inside: the table, the layers over it, the live region, and the screen that it is on.

import { h } from "../ui/dom.js";
import { coveredBands } from "../ui/surroundings.js";
import { InView } from "./in-view.js";
import { loadingSign, sizer, strut } from "./placeholder.js";
import { WakeLock } from "./wake-lock.js";

/** @import { Table } from "../table/table.js" */

/** Older entries of the live region have been read by now. */
const SPOKEN_KEPT = 4;

export class Frame {
  #table;
  #inView;
  /** Holds the panels. */
  shade = h("div", { class: "shade", hidden: true });
  notices = h("div", { class: "notices" });
  #live = h("div", { class: "unseen", "aria-live": "polite" });
  #byKeyboard = false;
  wakeLock = new WakeLock();
  #stage = h("div", { class: "stage" });
  // Focusable, because Safari does not focus a tapped button and the keys must still reach the game.
  element = h("div", { class: "game", tabindex: -1 });

  /** @param {ShadowRoot} root @param {Table} table @param {import("../text/words.js").Words} t */
  constructor(root, table, t) {
    this.root = root;
    this.#table = table;
    this.#inView = new InView(this.element, this.#stage, t);
    this.#stage.append(table.element, this.shade);
    table.element.append(this.notices);
    this.element.append(sizer(), this.#stage, this.#live);
    this.element.addEventListener("keydown", () => (this.#byKeyboard = true), { capture: true });
    this.element.addEventListener("pointerdown", () => (this.#byKeyboard = false), { capture: true });
    root.replaceChildren(strut(), this.element);
    this.#avoidBars();
    this.measure();
  }

  /** Follows the size of the element, in whichever window it is now, until the signal aborts. @param {AbortSignal} signal */
  watch(signal) {
    const home = this.element.ownerDocument.defaultView ?? window;
    const sizes = new home.ResizeObserver(() => this.measure());
    sizes.observe(this.#stage);
    this.#inView.watch(home, signal);
    const notices = new home.ResizeObserver(() =>
      this.shade.style.setProperty("--notices", `${this.notices.offsetHeight}px`),
    );
    notices.observe(this.notices);
    for (const observer of [sizes, notices]) signal.addEventListener("abort", () => observer.disconnect());
    // Many sites pin their header only once the page has been scrolled.
    for (const type of ["resize", "load", "scrollend"])
      home.addEventListener(type, () => this.#avoidBars(type === "scrollend"), { signal });
    this.#avoidBars();
  }

  /** @param {boolean} [onlyMore] A header that comes and goes must not make the table breathe. */
  #avoidBars(onlyMore) {
    const { style } = this.element;
    const least = onlyMore ? parseInt(style.getPropertyValue("--covered")) : 0;
    const { above, below } = coveredBands(this.root.host);
    style.setProperty("--covered", `${Math.max(least, above + below)}px`);
  }

  /**
   * Shows a sign, and takes no tap, until some work is done.
   * @template T
   * @param {string} text @param {Promise<T>} work
   */
  async whileLoading(text, work) {
    const sign = this.element.appendChild(loadingSign(text));
    this.#stage.inert = true;
    try {
      return await work;
    } finally {
      sign.remove();
      this.#stage.inert = this.element.querySelector(":scope > .loading") !== null;
    }
  }

  /** Shows a thin line along the top until some work has ended, one way or the other. @param {Promise<unknown>} work */
  showFetching(work) {
    const line = this.element.appendChild(h("div", { class: "fetching" }));
    void Promise.allSettled([work]).then(() => line.remove());
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.#stage;
    if (!width || !height) return;
    const unit = this.#table.resize(width, height);
    // The table is one picture, at its own scale. All else also follows the browser's size of text.
    this.#stage.style.fontSize = `max(1em, ${16 * unit}px)`;
  }

  get hasFocus() {
    return this.root.activeElement !== null;
  }

  /** For someone at the keyboard, moves the focus to where the next move is made. @param {boolean} [hadFocus] */
  lead(hadFocus = this.hasFocus) {
    if (this.#byKeyboard && hadFocus) this.#table.focusNext();
  }

  /** Speaks through the one live region. @param {string} text */
  announce(text) {
    if (!text) return;
    this.#live.append(h("p", {}, text));
    if (this.#live.children.length > SPOKEN_KEPT) this.#live.firstChild?.remove();
  }

  get isFullScreen() {
    return this.root.fullscreenElement === this.element;
  }

  toggleFullScreen() {
    this.#inView.leave();
    return this.isFullScreen ? this.element.ownerDocument.exitFullscreen() : this.element.requestFullscreen();
  }
}

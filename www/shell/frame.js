// The element's inside: the table, the layers over it, the live region, and the screen that it is on.

import { h } from "../ui/dom.js";

/** @import { Table } from "../table/table.js" */

/** Older entries of the live region have been read by now. */
const SPOKEN_KEPT = 4;

export class Frame {
  #root;
  #table;
  #live = h("div", { class: "unseen", "aria-live": "polite" });
  #byKeyboard = false;
  /** @type {Promise<WakeLockSentinel | void> | null} */
  #wakeLock = null;
  #sizes = new ResizeObserver(() => this.measure());
  // Focusable, because Safari does not focus a tapped button and the keys must still reach the game.
  element = h("div", { class: "game", tabindex: -1 });

  /** @param {ShadowRoot} root @param {Table} table @param {...HTMLElement} layers */
  constructor(root, table, ...layers) {
    this.#root = root;
    this.#table = table;
    this.element.append(
      h("div", { class: "sizer" }),
      h("div", { class: "stage" }, table.element, ...layers),
      this.#live,
    );
    this.element.addEventListener("keydown", () => (this.#byKeyboard = true), { capture: true });
    this.element.addEventListener("pointerdown", () => (this.#byKeyboard = false), { capture: true });
    root.replaceChildren(this.element);
    this.#sizes.observe(this.element);
    this.measure();
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const unit = this.#table.resize(width, height);
    this.element.style.fontSize = `${16 * Math.max(1, unit)}px`;
  }

  get hasFocus() {
    return this.#root.activeElement !== null;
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

  /** @param {boolean} awake */
  keepAwake(awake) {
    if (awake && "wakeLock" in navigator) {
      // The browser drops the lock when the page is hidden; the next move asks again.
      this.#wakeLock ??= navigator.wakeLock.request("screen").then(
        (lock) => Object.assign(lock, { onrelease: () => (this.#wakeLock = null) }),
        () => void (this.#wakeLock = null),
      );
    } else {
      void this.#wakeLock?.then((lock) => lock?.release());
      this.#wakeLock = null;
    }
  }

  get isFullScreen() {
    return this.#root.fullscreenElement === this.element;
  }

  toggleFullScreen() {
    return this.isFullScreen ? document.exitFullscreen() : this.element.requestFullscreen();
  }
}

// A card over the editor. It covers the element only, so the host page stays usable.

import { h } from "../dom.js";
import { iconButton } from "./controls.js";

export class Dialog {
  #under;
  #closeLabel;
  /** @type {(() => void) | null} */
  #close = null;
  element = h("div", { class: "editor-veil", hidden: true });

  /** @param {HTMLElement} under @param {string} closeLabel */
  constructor(under, closeLabel) {
    this.#under = under;
    this.#closeLabel = closeLabel;
    this.element.addEventListener("click", (event) => event.target === this.element && this.close());
  }

  get isOpen() {
    return this.#close !== null;
  }

  /** @param {string} title @param {HTMLElement} content @param {() => void} [onClose] */
  open(title, content, onClose) {
    this.close();
    const opener = /** @type {HTMLElement | null} */ (this.#under.querySelector(":focus"));
    const head = h("div", { class: "editor-row" }, h("h2", {}, title), iconButton("close", this.#closeLabel, () => this.close(), "dismiss"));
    const card = h("div", { class: "editor-card", role: "dialog", "aria-label": title, tabindex: -1 }, head, content);
    this.element.replaceChildren(card);
    [this.element.hidden, this.#under.inert] = [false, true];
    card.focus({ preventScroll: true });
    this.#close = () => {
      this.element.replaceChildren();
      [this.element.hidden, this.#under.inert, this.#close] = [true, false, null];
      (opener ?? this.#under).focus({ preventScroll: true });
      onClose?.();
    };
  }

  close() {
    this.#close?.();
  }
}

// A card over the editor. It covers the element only, so the host page stays usable.

import { h } from "../../ui/dom.js";
import { iconButton } from "./controls.js";

/** A second tap on the same spot within this time is an echo of the first. */
const ECHO_MS = 300;

export class Dialog {
  #under;
  #closeLabel;
  /** @type {(() => void) | null} */
  #close = null;
  /** The tap being handled. @type {MouseEvent | null} */
  #tap = null;
  element = h("div", { class: "editor-veil", hidden: true });

  /** @param {HTMLElement} under @param {string} closeLabel */
  constructor(under, closeLabel) {
    this.#under = under;
    this.#closeLabel = closeLabel;
    for (const area of [under, this.element])
      area.addEventListener("click", (event) => (this.#tap = event), { capture: true });
    this.element.addEventListener("click", (event) => event.target === this.element && this.close());
  }

  get isOpen() {
    return this.#close !== null;
  }

  /** @param {string} title @param {HTMLElement} content @param {() => void} [onClose] */
  open(title, content, onClose) {
    this.close();
    const opener = /** @type {HTMLElement | null} */ (this.#under.querySelector(":focus"));
    const head = h(
      "div",
      { class: "editor-card-head" },
      h("h2", {}, title),
      iconButton("close", this.#closeLabel, () => this.close(), "dismiss"),
    );
    const card = h(
      "div",
      { class: "editor-card", role: "dialog", "aria-label": title, tabindex: -1 },
      head,
      h("div", { class: "editor-card-body" }, content),
    );
    this.element.replaceChildren(card);
    [this.element.hidden, this.#under.inert] = [false, true];
    card.focus({ preventScroll: true });
    this.#shield();
    this.#close = () => {
      this.element.replaceChildren();
      [this.element.hidden, this.#under.inert, this.#close] = [true, false, null];
      (opener ?? this.#under).focus({ preventScroll: true });
      this.#shield();
      onClose?.();
    };
  }

  close() {
    this.#close?.();
  }

  /** Briefly covers the spot just tapped, so that a double tap neither paints under a card nor dismisses it. */
  #shield() {
    const tap = this.#tap;
    if (!tap?.detail || tap.eventPhase === Event.NONE) return;
    const [shield, { left, top }] = [h("div", { class: "editor-shield" }), this.#under.getBoundingClientRect()];
    Object.assign(shield.style, { left: `${tap.clientX - left}px`, top: `${tap.clientY - top}px` });
    shield.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.after(shield);
    setTimeout(() => shield.remove(), ECHO_MS);
  }
}

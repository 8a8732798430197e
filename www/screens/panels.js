// One panel at a time over the table. It covers only the element, never the host page.

import { h, set } from "../ui/dom.js";
import { icon } from "../table/icons.js";

/** @import { Needs } from "./host.js" */

/**
 * @typedef {object} Content
 * @property {string} name
 * @property {string} title
 * @property {(Node | false | null)[]} body
 * @property {(Node | false | null)[]} [actions] They stay in view while the body scrolls.
 * @property {boolean} [isQuestion] It is about the position, and goes when that changes.
 * @property {boolean} [isHome] Closing a panel that was opened from it leads back to it.
 * @property {() => void} [onClose]
 */
/** Builds a panel, and builds it again when the language changes. @typedef {() => Content} Panel */

export class Panels {
  element = h("div", { class: "shade", hidden: true });
  #host;
  /** @type {{ panel: Panel | null, content: Pick<Content, "isQuestion" | "onClose"> } | null} */
  #shown = null;
  /** @type {Element | null} */
  #opener = null;
  /** The panel that others were opened from, and return to. @type {Panel | null} */
  #home = null;
  /** @type {{ destroy(): void } | null} */
  #backWatcher = null;

  /** @param {Needs<["t", "root", "stage", "table", "frame", "guard", "ownPage"]>} host */
  constructor(host) {
    this.#host = host;
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#shown?.panel) return;
      // Else the browser would also take it for Back.
      event.preventDefault();
      this.dismiss();
    });
    // A drag that starts inside the panel and ends on the shade is no tap on the shade.
    let pressed = false;
    this.element.addEventListener("pointerdown", (event) => (pressed = event.target === this.element));
    this.element.addEventListener("click", (event) => pressed && event.target === this.element && this.dismiss());
  }

  get isOpen() {
    return this.#shown !== null;
  }

  /** @param {Panel} panel */
  open(panel) {
    const { t, stage, table, frame } = this.#host;
    const hadFocus = frame.hasFocus;
    const content = panel();
    const { name, title, body, actions } = content;
    const close = h(
      "button",
      { type: "button", class: "button close", "aria-label": t("button.close"), onclick: () => this.dismiss() },
      icon("close"),
    );
    const dialog = h(
      "div",
      { class: "panel", role: "dialog", "aria-label": title, "data-panel": name, tabindex: -1 },
      h("div", { class: "panel-head" }, h("h2", {}, title), (stage.sitting || name !== "new-game") && close),
      h(
        "div",
        { class: "panel-body", tabindex: name === "log" || name === "rules" || name === "result" ? 0 : null },
        ...body,
      ),
      actions && h("div", { class: "panel-actions" }, ...actions),
    );
    if (content.isHome) this.#home = panel;
    else set(dialog, "data-facing", !this.#home && table.element.dataset.facing);
    this.#cover(dialog, { panel, content });
    if (hadFocus)
      /** @type {HTMLElement} */ (dialog.querySelector("[data-focus]") ?? dialog).focus({ preventScroll: true });
  }

  /** Covers the whole element with a layer that is not a panel. @param {HTMLElement} layer @param {() => void} onClose */
  cover(layer, onClose) {
    this.#cover(layer, { panel: null, content: { onClose } });
  }

  /** @param {HTMLElement} element @param {{ panel: Panel | null, content: Pick<Content, "isQuestion" | "onClose"> }} shown */
  #cover(element, shown) {
    this.#host.guard.noteMove();
    this.#host.stage.hold("panel", true);
    if (!this.#shown) this.#opener = this.#host.root.activeElement;
    this.#shown?.content.onClose?.();
    this.#shown = shown;
    this.element.replaceChildren(element);
    this.element.hidden = false;
    this.#host.table.element.inert = true;
    this.#watchBack();
  }

  /** On our own page, a phone's Back gesture closes a panel and not the page. A club's page keeps its Back. */
  #watchBack() {
    const { CloseWatcher } = /** @type {any} */ (globalThis);
    const panel = this.#shown?.panel;
    const canClose = panel && (this.#host.stage.sitting || panel !== this.#home);
    this.#backWatcher?.destroy();
    this.#backWatcher =
      CloseWatcher && canClose && this.#host.ownPage && parent === window
        ? Object.assign(new CloseWatcher(), { onclose: () => this.dismiss() })
        : null;
  }

  /** Builds the open panel again, keeping its scroll and its focus. */
  refresh() {
    const panel = this.#shown?.panel;
    if (!panel) return;
    const body = () => this.element.querySelector(".panel-body");
    const controls = () => [...this.element.querySelectorAll("button, input, select")];
    const [top, focused] = [
      body()?.scrollTop ?? 0,
      controls().findIndex((control) => control === this.#host.root.activeElement),
    ];
    this.open(panel);
    body()?.scrollTo({ top });
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  }

  close() {
    if (!this.#shown) return;
    const { frame, table } = this.#host;
    const hadFocus = frame.hasFocus;
    this.#shown.content.onClose?.();
    this.#shown = null;
    this.element.replaceChildren();
    this.element.hidden = true;
    table.element.inert = false;
    this.#home = null;
    this.#watchBack();
    this.#host.stage.hold("panel", false);
    if (!hadFocus) return;
    /** @type {HTMLElement | null} */ (this.#opener)?.focus({ preventScroll: true });
    if (!frame.hasFocus) frame.element.focus({ preventScroll: true });
  }

  closeQuestion() {
    if (this.#shown?.content.isQuestion) this.close();
  }

  /** The player's own way out. With no game, there is none from the new-game screen. */
  dismiss() {
    if (this.#home && this.#home !== this.#shown?.panel) this.open(this.#home);
    else if (this.#host.stage.sitting) this.close();
  }
}

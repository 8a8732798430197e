// One panel at a time over the table. It covers only the element, never the host page.

import { h, set } from "../ui/dom.js";
import { icon } from "../table/icons.js";

/** @import { Needs } from "../features/feature.js" */

/**
 * @typedef {object} Content
 * @property {string} name
 * @property {string} title
 * @property {(Node | false | null)[]} body
 * @property {(Node | false | null)[]} [actions] They stay in view while the body scrolls.
 * @property {HTMLElement} [page] Fills the element in place of a dialog, and stays behind the panels opened from it.
 * @property {() => void} [back] Where closing it leads, if not home or to the table.
 * @property {boolean} [isQuestion] It is about the position, and goes when that changes.
 * @property {boolean} [isHome] Closing a panel that was opened from it leads back to it.
 * @property {() => void} [onClose]
 */
/** Builds a panel, and builds it again when the language changes. @typedef {() => Content} Panel */

/** Panels whose body may scroll with no control in it, and so needs a stop for the keyboard. */
const READ_ONLY = ["log", "rules", "details"];

export class Panels {
  element = h("div", { class: "shade", hidden: true });
  #host;
  /** @type {{ panel: Panel | null, content: Pick<Content, "isQuestion" | "onClose" | "back"> } | null} */
  #shown = null;
  /** @type {Element | null} */
  #opener = null;
  /** The panel that others were opened from, and return to. @type {Panel | null} */
  #home = null;
  /** @type {HTMLElement | null} */
  #page = null;
  /** @type {{ destroy(): void } | null} */
  #backWatcher = null;

  /** @param {Needs<["t", "root", "stage", "table", "frame", "guard", "ownPage"]>} host */
  constructor(host) {
    this.#host = host;
    const table = host.table.element;
    host.root.addEventListener("keydown", () => (table.inert = this.isOpen), { capture: true });
    table.addEventListener("focusin", () => {
      if (!this.isOpen) return;
      table.inert = true;
      /** @type {HTMLElement | null} */ (this.element.lastElementChild)?.focus({ preventScroll: true });
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#shown?.panel || !this.#canClose) return;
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

  get #canClose() {
    return this.#shown && (this.#host.stage.sitting || this.#shown.panel !== this.#home);
  }

  /** @param {Panel} panel */
  open(panel) {
    const { table, frame } = this.#host;
    const hadFocus = frame.hasFocus;
    const content = panel();
    const element = content.page ?? this.#dialog(content);
    const attributes = { role: "dialog", "aria-label": content.title, "data-panel": content.name, tabindex: -1 };
    for (const [name, value] of Object.entries(attributes)) set(element, name, value);
    this.#page = content.page ?? this.#page;
    if (content.isHome) this.#home = panel;
    else set(element, "data-facing", !this.#home && table.element.dataset.facing);
    this.#cover(element, { panel, content });
    if (hadFocus)
      /** @type {HTMLElement} */ (element.querySelector("[data-focus]") ?? element).focus({ preventScroll: true });
  }

  /** @param {Content} content */
  #dialog({ name, title, body, actions }) {
    const label = this.#host.t("button.close");
    const close = h(
      "button",
      { type: "button", class: "button close", "aria-label": label, onclick: () => this.dismiss() },
      icon("close"),
    );
    return h(
      "div",
      { class: "panel" },
      h("div", { class: "panel-head" }, h("h2", {}, title), close),
      h("div", { class: "panel-body", tabindex: READ_ONLY.includes(name) ? 0 : null }, ...body),
      actions && h("div", { class: "panel-actions" }, ...actions),
    );
  }

  /** Covers the whole element with a layer that is not a panel. @param {HTMLElement} layer @param {Pick<Content, "onClose" | "back">} content */
  cover(layer, content) {
    this.#cover(layer, { panel: null, content });
  }

  /** @param {HTMLElement} element @param {{ panel: Panel | null, content: Pick<Content, "isQuestion" | "onClose" | "back"> }} shown */
  #cover(element, shown) {
    const page = this.#page;
    this.#host.guard.noteMove();
    this.#host.stage.hold("panel", true);
    if (page || !shown.panel) this.#host.stage.turnedAway.tell();
    if (!this.#shown) this.#opener = this.#host.root.activeElement;
    this.#shown?.content.onClose?.();
    this.#shown = shown;
    // The page is left in place, or its picture would be painted and set in motion again.
    for (const child of [...this.element.children]) if (child !== page) child.remove();
    if (!element.parentNode) this.element.append(element);
    if (page) page.inert = page !== element;
    this.element.hidden = false;
    this.#coverTable(true);
    this.#watchBack();
  }

  /** Making the table inert restyles all of its art, so that waits until the keyboard is used. @param {boolean} covered */
  #coverTable(covered) {
    const { table, root, frame } = this.#host;
    if (covered && table.element.contains(root.activeElement)) frame.element.focus({ preventScroll: true });
    set(table.element, "aria-hidden", covered && "true");
    table.element.inert &&= covered;
  }

  /** On our own page, a phone's Back gesture closes a panel and not the page. A club's page keeps its Back. */
  #watchBack() {
    const { CloseWatcher } = /** @type {any} */ (globalThis);
    this.#backWatcher?.destroy();
    this.#backWatcher =
      CloseWatcher && this.#canClose && this.#host.ownPage && parent === window
        ? Object.assign(new CloseWatcher(), { onclose: () => (this.dismiss(), this.#watchBack()) })
        : null;
  }

  /** Builds the open panel again, keeping its scroll and its focus. */
  refresh() {
    const panel = this.#shown?.panel;
    if (!panel) return;
    const body = () => this.element.querySelector(".panel-body");
    const controls = () => [...(this.element.lastElementChild?.querySelectorAll("button, input, select") ?? [])];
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
    const { frame } = this.#host;
    const hadFocus = frame.hasFocus;
    this.#shown.content.onClose?.();
    this.#shown = null;
    this.element.replaceChildren();
    this.element.hidden = true;
    this.#coverTable(false);
    this.#home = this.#page = null;
    this.#watchBack();
    this.#host.stage.hold("panel", false);
    if (!hadFocus) return;
    /** @type {HTMLElement | null} */ (this.#opener)?.focus({ preventScroll: true });
    if (!frame.hasFocus) frame.element.focus({ preventScroll: true });
  }

  closeQuestion() {
    if (this.#shown?.content.isQuestion) this.close();
  }

  /** The player's own way out. With no game, there is none from the title. */
  dismiss() {
    const back = this.#shown?.content.back;
    if (back) back();
    else if (this.#home && this.#home !== this.#shown?.panel) this.open(this.#home);
    else if (this.#host.stage.sitting) this.close();
  }
}

// A stack of panels over the table, of which the top one is shown. They cover only the element, never the host page.

import { h, set } from "../ui/dom.js";
import { closeButton } from "./controls.js";

/** @import { Services, Ui } from "../features/feature.js" */

/**
 * @typedef {object} Content
 * @property {string} name Opening a panel whose name is in the stack goes back to that place.
 * @property {string} title
 * @property {Node | false} [corner] It stands in the heading, before the button that closes it.
 * @property {(Node | false | null)[]} [body]
 * @property {(Node | false | null)[]} [actions] They stay in view while the body scrolls.
 * @property {HTMLElement} [page] Fills the element in place of a dialog, and stays behind the dialogs opened from it.
 * @property {() => void} [back] What Escape and Back do, if not close it.
 * @property {boolean} [isQuestion] It is about the position, and goes when that changes.
 * @property {boolean} [isReadOnly] Its body may scroll with no control in it, and so needs a stop for the keyboard.
 * @property {() => void} [onClose] Called when it is closed, covered or built again.
 * @property {() => void} [onRemove] Called once, when it leaves the stack.
 */
/** Builds a panel, and builds it again when it is uncovered or the language changes. @typedef {() => Content} Panel */

/** Coming back to a panel, the keyboard finds itself on the control that it left. @param {HTMLElement} panel @param {HTMLElement | null} [leftAt] */
function firstFocus(panel, leftAt) {
  if (leftAt && panel.contains(leftAt)) return leftAt;
  const twin = leftAt?.dataset.action && panel.querySelector(`[data-action="${leftAt.dataset.action}"]`);
  return /** @type {HTMLElement} */ (twin || panel.querySelector("[data-focus]") || panel);
}

export class Panels {
  /** @type {{ panel: Panel, content: Content, leftAt?: HTMLElement | null }[]} `leftAt` had the focus when it was covered. */
  #stack = [];
  /** What had the focus before the first panel opened. @type {Element | null} */
  #opener = null;
  /** @type {{ destroy(): void } | null} */
  #backWatcher = null;
  #parts;
  element;

  /** @param {Pick<Services, "t" | "stage" | "site"> & Pick<Ui, "frame" | "guard"> & { table: HTMLElement }} parts */
  constructor(parts) {
    this.#parts = parts;
    const { table, frame } = parts;
    this.element = frame.shade;
    frame.element.addEventListener("keydown", () => (table.inert = this.isOpen), { capture: true });
    table.addEventListener("focusin", () => {
      if (!this.isOpen) return;
      table.inert = true;
      /** @type {HTMLElement | null} */ (this.element.lastElementChild)?.focus({ preventScroll: true });
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#canDismiss) return;
      // Else the browser would also take it for Back.
      event.preventDefault();
      this.dismiss();
    });
    // A drag that starts inside the panel and ends on the shade is no tap on the shade.
    let pressed = false;
    this.element.addEventListener("pointerdown", (event) => (pressed = event.target === this.element));
    this.element.addEventListener("click", (event) => pressed && event.target === this.element && this.dismiss());
  }

  get #top() {
    return this.#stack.at(-1);
  }

  get isOpen() {
    return this.#stack.length > 0;
  }

  /** The name of the panel that is shown. */
  get shown() {
    return this.#top?.content.name;
  }

  /** With nothing on the table, the last panel stays. */
  get #canDismiss() {
    return this.#stack.length > (this.#parts.stage.main ? 0 : 1);
  }

  /** Puts a panel on the stack. @param {Panel} panel */
  open(panel) {
    const { frame, guard, stage, table } = this.#parts;
    const hadFocus = frame.hasFocus;
    if (!this.isOpen) this.#opener = frame.root.activeElement;
    if (this.#top) this.#top.leftAt = this.element.querySelector(":focus");
    this.#top?.content.onClose?.();
    const content = panel();
    const known = this.#stack.findIndex((each) => each.content.name === content.name);
    const [before, ...above] = known < 0 ? [] : this.#stack.splice(known);
    this.#stack.push({ panel, content });
    for (const each of above) each.content.onRemove?.();
    if (before && before.panel !== panel) before.content.onRemove?.();

    const page = this.#stack.findLast((each) => each.content.page)?.content.page;
    const element = content.page ?? this.#dialog(content);
    const attributes = { role: "dialog", "aria-label": content.title, "data-panel": content.name, tabindex: -1 };
    for (const [name, value] of Object.entries(attributes)) set(element, name, value);
    set(element, "data-facing", !page && table.dataset.facing);
    guard.noteMove();
    stage.hold("panel", true);
    if (page) stage.turnedAway.tell();
    // The page is left in place, or its picture would be painted and set in motion again.
    for (const child of [...this.element.children]) if (child !== page) child.remove();
    for (const part of [page, element]) if (part && !part.parentNode) this.element.append(part);
    if (page) page.inert = page !== element;
    this.#follow();
    if (hadFocus) firstFocus(element, before?.leftAt).focus({ preventScroll: true });
  }

  /** @param {Content} content */
  #dialog({ title, corner, body = [], actions, isReadOnly }) {
    const close = closeButton(this.#parts.t, () => this.dismiss());
    return h(
      "div",
      { class: "panel" },
      h("div", { class: "panel-head" }, h("h2", {}, title), corner, close),
      h("div", { class: "panel-body", tabindex: isReadOnly && 0 }, ...body),
      actions && h("div", { class: "panel-actions" }, ...actions),
    );
  }

  /** Covers or uncovers the table. Making it inert restyles all of its art, so that waits until the keyboard is used. */
  #follow() {
    const { table, frame } = this.#parts;
    this.element.hidden = !this.isOpen;
    if (this.isOpen) this.element.after(frame.notices);
    else table.append(frame.notices);
    if (this.isOpen && table.contains(frame.root.activeElement)) frame.element.focus({ preventScroll: true });
    set(table, "aria-hidden", this.isOpen && "true");
    table.inert &&= this.isOpen;
    this.#watchBack();
  }

  /** On our own page, a phone's Back gesture closes a panel and not the page. A club's page keeps its Back. */
  #watchBack() {
    const { CloseWatcher } = /** @type {any} */ (globalThis);
    const onclose = () => {
      this.dismiss();
      this.#watchBack();
    };
    this.#backWatcher?.destroy();
    const isWanted = CloseWatcher && this.#canDismiss && this.#parts.site.isOwnPage && parent === window;
    this.#backWatcher = isWanted ? Object.assign(new CloseWatcher(), { onclose }) : null;
  }

  /** Builds the top panel again, keeping its scroll and its focus. */
  refresh() {
    const top = this.#top;
    if (!top) return;
    const body = () => this.element.lastElementChild?.querySelector(".panel-body");
    const controls = () => [...(this.element.lastElementChild?.querySelectorAll("button, input, select") ?? [])];
    const scrolled = body()?.scrollTop ?? 0;
    const focused = controls().findIndex((control) => control === this.#parts.frame.root.activeElement);
    this.open(top.panel);
    body()?.scrollTo({ top: scrolled });
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  }

  /** Closes every panel. */
  close() {
    if (!this.isOpen) return;
    const { frame, stage } = this.#parts;
    const hadFocus = frame.hasFocus;
    this.#top?.content.onClose?.();
    for (const each of this.#stack.splice(0)) each.content.onRemove?.();
    this.element.replaceChildren();
    this.#follow();
    stage.hold("panel", false);
    if (!hadFocus) return;
    /** @type {HTMLElement | null} */ (this.#opener)?.focus({ preventScroll: true });
    if (!frame.hasFocus) frame.element.focus({ preventScroll: true });
  }

  closeQuestion() {
    if (this.#top?.content.isQuestion) this.close();
  }

  /** Closes the top panel, and shows what was beneath it. */
  pop() {
    const beneath = this.#stack.at(-2);
    if (beneath) this.open(beneath.panel);
    else if (this.#canDismiss) this.close();
  }

  /** The player's own way out. */
  dismiss() {
    const back = this.#top?.content.back;
    if (back) back();
    else this.pop();
  }
}

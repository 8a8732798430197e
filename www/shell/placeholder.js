// What the element shows while the engine is on its way: a sign, or the title.

import { TitlePage, firstVisit } from "../features/title/page.js";
import { fitFor } from "../table/fit.js";
import { h, set } from "../ui/dom.js";

/** @param {string} text */
export const loadingSign = (text) => h("p", { class: "loading", role: "status" }, text);
/** The first gives the element its width in a parent that has none to give, and the second its height. */
export const strut = () => h("div", { class: "strut" });
export const sizer = () => h("div", { class: "sizer" });

/** Holds the element's place. @param {import("../text/words.js").Words} t */
export const emptyFrame = (t) => [
  strut(),
  h("div", { class: "game", lang: t.lang }, sizer(), loadingSign(t("notice.loading"))),
];

/** A first visitor's title, which remembers what was tapped on it and hands that to the real one. */
export class EarlyTitle {
  #root;
  #cover = h("div", { class: "stage early" });
  #chosen = "";
  /** Settles once no finger or mouse button is down on it. */
  lifted = Promise.resolve();

  /** @param {ShadowRoot} root @param {import("../text/words.js").Words} t */
  constructor(root, t) {
    this.#root = root;
    const page = new TitlePage().show(
      t,
      firstVisit(t, (name) => this.#choose(name)),
    );
    const { clientWidth, clientHeight } = root.host;
    this.#cover.style.fontSize = `max(1em, ${16 * fitFor(clientWidth, clientHeight).unit}px)`;
    this.#cover.append(page);
    this.#cover.addEventListener("pointerdown", () => {
      this.lifted = new Promise((resolve) => {
        // A click comes just after its `pointerup`.
        for (const type of ["pointerup", "pointercancel"])
          root.ownerDocument.addEventListener(type, () => setTimeout(resolve, 50), { once: true, capture: true });
      });
    });
    this.show();
  }

  /** @param {string} name */
  #choose(name) {
    this.#chosen = name;
    for (const button of this.#cover.querySelectorAll("button"))
      set(button, "aria-busy", button.dataset.action === name && "true");
  }

  /** Lies over whatever frame the element has now. */
  show() {
    this.#root.querySelector(".game")?.append(this.#cover);
  }

  /** The name of the button that has the keyboard's focus. */
  get focused() {
    return /** @type {HTMLElement | null} */ (this.#root.activeElement)?.dataset.action;
  }

  /** @param {string | undefined} focused */
  handOver(focused) {
    this.#cover.remove();
    const real = (/** @type {string | undefined} */ name) =>
      /** @type {HTMLElement | null} */ (this.#root.querySelector(`.home [data-action="${name}"]`));
    real(focused)?.focus({ preventScroll: true });
    real(this.#chosen)?.click();
  }
}

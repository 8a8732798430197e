// Messages that stay until they are dismissed: a bad attribute, full storage, a damaged save.

import { button, h } from "../ui/dom.js";
import { icon } from "../table/icons.js";

/** @import { Words } from "../text/words.js" */
/** @typedef {{ label: string, run: () => unknown }} Remedy `label` is a key. */

export class Notices {
  element = h("div", { class: "notices" });
  /** @type {Map<string, { words: (t: Words) => string, remedy?: Remedy }>} */
  #shown = new Map();
  #host;

  /** @param {import("../features/feature.js").Needs<["t", "announce"]>} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} topic It replaces an earlier notice on that topic. @param {(t: Words) => string} words @param {Remedy} [remedy] */
  show(topic, words, remedy) {
    this.#shown.set(topic, { words, remedy });
    this.draw();
    this.#host.announce(words(this.#host.t));
  }

  /** @param {string} topic */
  hide(topic) {
    if (this.#shown.delete(topic)) this.draw();
  }

  draw() {
    const { t } = this.#host;
    const notices = [...this.#shown].map(([topic, { words, remedy }]) =>
      h(
        "div",
        { class: "notice", "data-notice": topic },
        h("p", {}, words(t)),
        remedy && button(t(remedy.label), remedy.run),
        h(
          "button",
          { type: "button", class: "button close", "aria-label": t("button.close"), onclick: () => this.hide(topic) },
          icon("close"),
        ),
      ),
    );
    this.element.replaceChildren(...notices);
  }
}

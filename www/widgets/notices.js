// Messages that stay until they are dismissed: a bad attribute, full storage, a damaged save.

import { reloadPage } from "../ui/reload.js";
import { explainFailure } from "../text/failure.js";
import { button, h } from "../ui/dom.js";
import { closeButton } from "./controls.js";

/** @import { Words } from "../text/words.js" */
/** @typedef {{ label: string, run: () => unknown }} Remedy `label` is a key. */

export class Notices {
  /** @type {Map<string, { words: (t: Words) => string, remedy?: Remedy }>} */
  #shown = new Map();
  #t;
  #frame;

  /** @param {Words} t @param {{ notices: HTMLElement, announce(text: string): void }} frame */
  constructor(t, frame) {
    this.#t = t;
    this.#frame = frame;
  }

  /** @param {string} topic It replaces an earlier notice on that topic. @param {(t: Words) => string} words @param {Remedy} [remedy] */
  show(topic, words, remedy) {
    this.#shown.set(topic, { words, remedy });
    this.draw();
    this.#frame.announce(words(this.#t));
  }

  /** @param {string} topic */
  hide(topic) {
    if (this.#shown.delete(topic)) this.draw();
  }

  /** Does something that may need a download, and says so if it fails. @param {() => unknown} work */
  async attempt(work) {
    try {
      await work();
      this.hide("load");
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    this.show("load", (t) => explainFailure(t, error), { label: "button.reload", run: reloadPage });
  }

  draw() {
    const t = this.#t;
    const notices = [...this.#shown].map(([topic, { words, remedy }]) =>
      h(
        "div",
        { class: "notice", "data-notice": topic },
        h("p", {}, words(t)),
        remedy && button(t(remedy.label), remedy.run),
        closeButton(t, () => this.hide(topic)),
      ),
    );
    this.#frame.notices.replaceChildren(...notices);
  }
}

// The top band of a layer that has its own: a title, a line under it, and room for one thing beside them.

import { h, setText } from "../ui/dom.js";

export class Heading {
  #title = h("h2");
  #about = h("p");
  #element = h("div", { class: "heading" }, h("div", {}, this.#title, this.#about));

  /** Gives the same element every time. @param {string} title @param {string} about @param {HTMLElement} [beside] */
  show(title, about, beside) {
    setText(this.#title, title);
    setText(this.#about, about);
    const before = this.#element.children[1];
    if (before !== beside) before?.remove();
    if (before !== beside && beside) this.#element.append(beside);
    return this.#element;
  }
}

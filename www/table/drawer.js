// A card that a tap opens over the board: a folded sheet, or what is to come in the game.

import { changed, h, set, setText } from "../ui/dom.js";
import { icon } from "./icons.js";

/** @import { Words } from "../text/words.js" */

export class Drawer {
  #title = h("bdi");
  #close;
  #body = h("div");

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.#close = h("button", { type: "button", onclick: onClose }, icon("close"));
    this.element = h("div", { hidden: true }, h("header", {}, this.#title, this.#close), this.#body);
  }

  /**
   * @param {Words} t
   * @param {{ kind: "sheet" | "crates" | "round", title: string, content: HTMLElement, player?: string } | null} shown
   */
  show(t, shown) {
    set(this.element, "hidden", !shown);
    if (changed(this, shown?.content)) this.#body.replaceChildren(shown?.content ?? "");
    if (!shown) return;
    set(this.element, "class", `drawer ${shown.player ?? ""}`);
    set(this.element, "data-shows", shown.kind);
    setText(this.#title, shown.title);
    set(this.#close, "aria-label", t("button.close"));
  }
}

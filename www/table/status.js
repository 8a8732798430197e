// The one status line. What does not fit in it is behind a tap.

import { changed, draw, h, picture, set } from "../ui/dom.js";
import { at } from "../art/brushes.js";
import { reach } from "../art/pieces.js";
import { capital } from "./describe.js";
import { icon } from "./icons.js";
import { withIcons } from "./region-icons.js";
import { portrait } from "./sheet-head.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

const REACHES = /** @type {const} */ (["freely", "anthill", "no"]);
/** With more letters than this, an answer to a tap stands alone on a phone, without the prompt before it. */
const LONG = 72;

/** What the marks under the dice mean. @param {Words} t */
const legend = (t) =>
  REACHES.map((how) => {
    const marks = at(-12, 0, 1, reach("red", how)) + at(12, 0, 1, reach("blue", how));
    return h("span", {}, picture(marks, "-25 -13 50 26"), t(`legend.${how}`));
  });

export class StatusLine {
  #face = picture("");
  #sign = h("span", { class: "prompt-sign" });
  #line = h("b", { class: "line" });
  #note = h("span", { class: "note" });
  #legend = h("span", { class: "legend", "aria-hidden": "true" });
  #words = h("p", {}, this.#line, " ", this.#note, this.#legend);
  #room = h("div", { class: "prompt-words" }, this.#words);
  /** `measure` is to be called when one of these changes its size. */
  measured = [this.#words, this.#room];
  #more = h("button", { type: "button", class: "prompt-more", hidden: true }, icon("up"));
  element = h(
    "div",
    { class: "prompt", onclick: () => this.#expand(!this.#more.hidden && !this.#isExpanded) },
    this.#sign,
    this.#room,
    this.#more,
  );
  #isExpanded = false;

  /** @param {boolean} expanded */
  #expand(expanded) {
    this.#isExpanded = expanded;
    set(this.element, "data-expanded", expanded);
    set(this.#more, "aria-expanded", String(expanded));
  }

  /** Offers the rest if the words are taller than their room. It is called after a layout, and so forces none. */
  measure() {
    if (!this.#isExpanded) set(this.#more, "hidden", this.#words.offsetHeight <= this.#room.clientHeight + 2);
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const { view, called, active } = scene;
    const { player, line, note = "", tone, icon: sign } = scene.prompt;
    const isVerdict = Boolean(view.result && !sign && !tone && !player);
    const about = isVerdict ? view.result?.winner : !sign && player;
    set(this.element, "class", `prompt ${isVerdict ? "ribbon" : ""} ${about || ""}`);
    set(this.element, "data-tone", tone);
    if (about) draw(this.#face, portrait(scene, about));
    if (changed(this.#sign, sign, Boolean(about)))
      this.#sign.replaceChildren(sign ? icon(sign) : about ? this.#face : "");

    const name = player && called[player] !== t("player.you") && called[player];
    if (changed(this.#line, name, line, t)) {
      const said = name ? `: ${line}` : capital(line);
      this.#line.replaceChildren(name ? h("bdi", {}, name) : "", ...withIcons(t, said));
    }
    if (changed(this.#note, note, t)) this.#note.replaceChildren(...withIcons(t, note));
    set(this.#line, "data-stop", /[\p{L}\p{N})]$/u.test(line) && note !== "");
    set(this.#line, "data-spare", Boolean(player && tone && !sign) && `${name || ""}${line}${note}`.length > LONG);
    if (changed(this, name, line, note)) this.#expand(false);

    const isWeighing = active && player && !tone && (view.phase === "split" || view.phase === "choose");
    set(this.#legend, "hidden", !isWeighing);
    if (!changed(this.#legend, t)) return;
    this.#legend.replaceChildren(...legend(t));
    set(this.#more, "aria-label", t("button.readAll"));
  }
}

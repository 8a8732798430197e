// The tray's buttons. The biggest is never one that throws something usable away: while there is
// anything to use, its place goes to the anthill switch, and End turn is one of the small ones.

import { draw, h, picture, set, setText } from "../ui/dom.js";
import { ant } from "../art/ants.js";
import { mirror } from "../art/brushes.js";
import { anthill } from "../art/things.js";
import { icon } from "./icons.js";
import { tappable } from "./taps.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {"none" | "off" | "on" | "only"} Anthills Whether cells cost an anthill, are shown, and are all that there is. */

/** @param {"primary" | "undo" | "hint" | "anthill"} name @param {string} classes @param {...Node} children */
const part = (name, classes, ...children) =>
  tappable(h("button", { type: "button", class: `button ${classes}` }, ...children), { on: "button", name });

export class Buttons {
  #switchWords = [h("b"), h("small")];
  #switch = part("anthill", "anthill-switch", picture(anthill), h("span", {}, ...this.#switchWords), h("i"));
  #tools = { undo: part("undo", "tool", icon("undo"), h("span")), hint: part("hint", "tool", icon("hint"), h("span")) };
  #primary = part("primary", "primary", icon("skip"), h("span"));
  /** While a plate is to be taken, or with no anthill left, there is no big button, and the mover's ant stands in its place. */
  #chooser = h("span", { class: "chooser" }, picture("", "-60 -126 140 132"));
  element = h(
    "div",
    { class: "buttons" },
    this.#chooser,
    this.#switch,
    this.#tools.undo,
    this.#tools.hint,
    this.#primary,
  );

  constructor() {
    set(this.#switch, "role", "switch");
    // Taking back several actions is a run of quick taps.
    set(this.#tools.undo, "data-repeats", true);
  }

  /** @param {HTMLElement} tool */
  add(tool) {
    tool.classList.add("button", "tool");
    this.#primary.before(tool);
  }

  /** @param {Scene} scene @param {Words} t @param {Anthills} anthills */
  show({ view, active, primary, canUndo, canHint, without }, t, anthills) {
    const using = active && view.phase === "resolve" && primary.quiet ? view.toMove : null;
    const choosing = active && view.phase === "choose" && !primary.ready ? view.toMove : null;
    set(this.#primary, "hidden", Boolean(choosing));
    const hasAnthill = using && view.sheets[using].anthills > 0;
    const idle = choosing ?? (hasAnthill ? null : using);
    set(this.#chooser, "hidden", !idle);
    if (idle) draw(this.#chooser.children[0], mirror(ant(idle)));
    setText(this.#primary.children[1], primary.label);
    set(this.#primary, "class", using ? "button primary tool" : "button primary");
    set(this.#primary, "data-quiet", primary.quiet);
    // These stay focusable and tappable, so that a tap can be answered with a reason.
    set(this.#primary, "aria-disabled", String(!primary.ready));
    for (const name of /** @type {const} */ (["undo", "hint"])) {
      set(this.#tools[name], "aria-disabled", String(!(name === "undo" ? canUndo : canHint)));
      set(this.#tools[name], "hidden", without?.includes(name));
      setText(this.#tools[name].children[1], t(`button.${name}`));
    }
    set(this.#switch, "hidden", !hasAnthill);
    if (!hasAnthill) return;
    set(this.#switch, "aria-disabled", String(anthills === "none"));
    set(this.#switch, "aria-checked", String(anthills === "on" || anthills === "only"));
    setText(this.#switchWords[0], t("button.anthill"));
    setText(this.#switchWords[1], t("button.anthill.left", { count: view.sheets[using].anthills }));
  }
}

// The tray: who acts and what to do, the round's items, and the buttons.

import { h, set, setText } from "../ui/dom.js";
import { icon } from "./icons.js";
import { ItemsView } from "./items.js";
import { tappable } from "./taps.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene, Tap } from "./scene.js" */

/** @param {"undo" | "hint"} name */
const tool = (name) =>
  tappable(h("button", { type: "button", class: "button tool" }, icon(name), h("span")), { on: "button", name });

export class Tray {
  #name = h("span", { class: "name" });
  #line = h("span");
  #note = h("p", { class: "note" });
  #prompt = h("div", { class: "prompt" }, h("p", { class: "line" }, this.#name, this.#line), this.#note);
  #tools = { undo: tool("undo"), hint: tool("hint") };
  #primary = tappable(h("button", { type: "button", class: "button primary" }), { on: "button", name: "primary" });
  #buttons = h("div", { class: "buttons" }, this.#tools.undo, this.#tools.hint, this.#primary);
  /** @type {HTMLElement} */
  #controls = this.#buttons;

  /** @param {(tap: Tap) => void} onTap */
  constructor(onTap) {
    this.items = new ItemsView(onTap);
    this.element = h("div", { class: "tray", "data-tray": true }, this.#prompt, this.items.element, this.#buttons);
    // Taking back several actions is a run of quick taps.
    set(this.#tools.undo, "data-repeats", true);
  }

  /** Puts other controls, such as a replay's, where the buttons are. @param {HTMLElement | null} controls */
  setControls(controls) {
    const shown = controls ?? this.#buttons;
    if (shown !== this.#controls) this.#controls.replaceWith(shown);
    this.#controls = shown;
  }

  /** @param {HTMLElement | null} panel */
  setPanel(panel) {
    this.element.querySelector(":scope > .tray-panel")?.remove();
    if (panel) this.element.append(h("div", { class: "tray-panel" }, panel));
  }

  /** @param {HTMLElement} tool */
  addTool(tool) {
    tool.classList.add("button", "tool");
    this.#primary.before(tool);
  }

  /** @param {HTMLElement} element */
  addToPrompt(element) {
    this.#prompt.append(element);
  }

  /** Shrinks a long prompt until it fits, since the tray cannot grow and fonts differ. */
  fitPrompt() {
    const prompt = this.#prompt;
    for (const squeeze of [1, 0.92, 0.85, 0.78, 0.7]) {
      prompt.style.setProperty("--squeeze", String(squeeze));
      // A short prompt always fits, which spares most taps a forced layout.
      if (String(prompt.textContent).length < 80 || prompt.scrollHeight <= prompt.clientHeight) return;
    }
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const { prompt, primary, names } = scene;
    set(this.element, "class", `tray ${prompt.player ?? ""}`);
    setText(this.#name, prompt.player ? names[prompt.player] : "");
    setText(this.#line, prompt.player ? `: ${prompt.line}` : prompt.line);
    setText(this.#note, prompt.note);
    set(this.#note, "data-tone", prompt.tone);
    setText(this.#primary, primary.label);
    // These stay focusable and tappable, so that a tap can be answered with a reason.
    set(this.#primary, "aria-disabled", String(!primary.ready));
    set(this.#primary, "data-quiet", primary.quiet);
    set(this.#tools.undo, "aria-disabled", String(!scene.canUndo));
    set(this.#tools.hint, "aria-disabled", String(!scene.canHint));
    for (const [name, element] of Object.entries(this.#tools)) setText(element.children[1], t(`button.${name}`));
    for (const name of /** @type {const} */ (["undo", "hint"]))
      set(this.#tools[name], "hidden", scene.without?.includes(name));
    this.items.show(scene, t);
  }
}

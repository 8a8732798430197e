// A guided first round on the real table. It never takes a tap away: it explains whatever is due.

import { button, h, set, setText } from "../ui/dom.js";
import { loadWords } from "../text/words.js";
import { shortNames } from "./prompt.js";

/** @import { App } from "./app.js" */

export class Guide {
  /** One of each kind of die, and a tile that needs no neighbour. */
  roll = "roll 2 3 totem 1 crate 0 white-0";
  #app;
  #t;
  #text = h("p");
  #close = button("", () => this.#app.endGuide(), { "data-action": "end-guide" });
  element = h("div", { class: "guide" }, this.#text, this.#close);

  /** @param {App} app @param {import("../text/words.js").Words} t */
  constructor(app, t) {
    this.#app = app;
    this.#t = t;
  }

  /** @param {App} app */
  static async load(app) {
    return new Guide(app, await loadWords(app.t.lang, "guide"));
  }

  #lesson() {
    const { view, turn } = this.#app;
    if (view.round > 1) return "done";
    if (view.phase === "split") return (turn?.lower.size ?? 0) > 2 ? "offer" : "split";
    if (view.phase !== "resolve") return view.phase;
    const effect = turn?.effect;
    if (turn?.leaf) return "totem";
    if (!effect) return "end";
    if (effect.name === "crate") return "crate";
    if (view.effect) return "bonus";
    if (effect.name === "white-0") return "tile";
    if (![...(turn?.lit().cells.values() ?? [])].includes("free")) return "anthill";
    return effect.name === "0" ? "zero" : "adjacent";
  }

  /** Gives the lesson's words if they are new. */
  show() {
    const app = this.#app;
    if (this.#t.lang !== app.t.lang) {
      void app.attempt(async () => {
        this.#t = await loadWords(app.t.lang, "guide");
        app.say("");
      });
    }
    const [t, lesson, names, player] = [this.#t, this.#lesson(), shortNames(app.names), app.view.toMove ?? "red"];
    const text = t(`guide.${lesson}`, { name: names[player], other: names[player === "red" ? "blue" : "red"] });
    const isNew = this.#text.textContent !== text;
    setText(this.#text, text);
    setText(this.#close, t(lesson === "done" ? "guide.finish" : "guide.skip"));
    set(this.element, "data-lesson", lesson);
    return isNew && text;
  }
}

// Cells that cost an anthill stay quiet while free ones exist, until the player asks for them.

import { changed } from "../ui/dom.js";

/** @import { Scene, Tap } from "./scene.js" */

export class AnthillSwitch {
  /** @type {import("./buttons.js").Anthills} */
  state = "none";
  #asked = false;
  /** The cells in reach of an anthill that are not lit. @type {Set<string>} */
  #quiet = new Set();

  /** The scene with only those cells lit that are to be shown. @param {Scene} scene @returns {Scene} */
  quieten(scene) {
    const { view, lit, selected, next, suggested } = scene;
    if (changed(this, view.moves, selected.join())) this.#asked = false;
    const far = [...lit.cells.keys()].filter((cell) => lit.cells.get(cell) === "anthill");
    this.state = !far.length ? "none" : far.length === lit.cells.size ? "only" : this.#asked ? "on" : "off";
    // A cell that a hint or the guide points to can be tapped at once.
    const pointed = [next, ...suggested].map((step) => step && "cell" in step && step.cell);
    this.#quiet = new Set(this.state === "off" ? far.filter((cell) => !pointed.includes(cell)) : []);
    const cells = new Map([...lit.cells].filter(([cell]) => !this.#quiet.has(cell)));
    return { ...scene, lit: { ...lit, cells } };
  }

  /** Whether a tap is for the switch: one on itself, or on a quiet cell, which offers an anthill and spends none. @param {Tap} tap */
  takes(tap) {
    const taken = tap.on === "cell" ? this.#quiet.has(tap.cell) : tap.on === "button" && tap.name === "anthill";
    if (taken) this.#asked = !this.#asked;
    return taken;
  }
}

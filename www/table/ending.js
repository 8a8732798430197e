// The end of a game on the board: a flag in each region, and the count that leads to the verdict.

import { changed, h, picture, set } from "../ui/dom.js";
import { PLAYERS as PAINTS, REGIONS as TONES, at, flat, hexagon, line } from "../art/brushes.js";
import { flag } from "../art/ants.js";
import { mound } from "../art/things.js";
import { CELL_BOX } from "./cell-art.js";
import { isCounted } from "./describe.js";
import { centre, distance } from "./hex.js";
import { fly, petals, pop, wantsMotion } from "./motion.js";
import { bed, shores } from "./outline.js";
import { REGIONS } from "./scene.js";

/** @import { CellView, Region } from "../../pkg/marabunta.js" */
/** @import { Scene } from "./scene.js" */

const COUNT_MS = 620;

/** The cell where a region's flag hides least: a free one near its middle. @param {CellView[]} own */
function flagCell(own) {
  const cost = (/** @type {CellView} */ cell) =>
    own.reduce((sum, other) => sum + distance(centre(cell), centre(other)), 0) / own.length +
    (cell.mark ? 999 : cell.icon ? 30 : 0);
  return own.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}

export class Ending {
  #table;
  #map;
  #redraw;
  /** The regions still to be counted. @type {Region[]} */
  #uncounted = [];
  /** Ends the pause of a count that is under way. @type {(() => void) | null} */
  #hurry = null;

  /** @param {HTMLElement} table @param {import("./map.js").MapView} map @param {() => void} redraw */
  constructor(table, map, redraw) {
    this.#table = table;
    this.#map = map;
    this.#redraw = redraw;
    // The tap that ends the count must not also press Rematch.
    let endedCount = false;
    const interrupt = () => {
      endedCount = this.#hurry !== null;
      this.#stop();
    };
    for (const name of ["pointerdown", "keydown"]) table.addEventListener(name, interrupt, { capture: true });
    table.addEventListener("click", (event) => endedCount && event.detail && event.stopPropagation(), {
      capture: true,
    });
  }

  #stop() {
    this.#uncounted = [];
    this.#hurry?.();
  }

  /**
   * A scene as the sheets and the status line show it: during the count, without the result and the regions to come.
   * @param {Scene} scene @param {string} counting The words for that. @returns {Scene}
   */
  soFar(scene, counting) {
    const { view } = scene;
    if (!view.result) this.#stop();
    if (!this.#hurry || !view.result) return scene;
    const score = { ...view.score };
    for (const { leader, worth } of this.#uncounted.map((region) => view.regions[region]))
      if (leader) score[leader] -= worth;
    return { ...scene, prompt: { line: counting, icon: "flag" }, view: { ...view, score, result: null } };
  }

  /** @param {Scene} scene */
  show({ view }) {
    const { result, regions, cells } = view;
    set(this.#table, "data-counting", Boolean(result && this.#hurry));
    if (changed(this, result && JSON.stringify([regions, cells])))
      this.#map.flags.replaceChildren(...(isCounted(view) ? REGIONS.map((region) => this.#claim(view, region)) : []));
    [...this.#map.flags.children].forEach((claim, index) =>
      set(claim, "hidden", this.#uncounted.includes(REGIONS[index])),
    );
  }

  /** A region in its leader's colours. @param {Scene["view"]} view @param {Region} region */
  #claim({ cells, regions }, region) {
    const { leader, worth } = regions[region];
    if (!leader) return h("div");
    const own = cells.filter((cell) => cell.region === region);
    const cell = flagCell(own);
    // In a full region the pole stands between two numbers.
    const pennant = cell.mark
      ? at(20, 8, 0.8, flag(leader, `+${worth}`))
      : flat(hexagon(20.5), TONES[region][1]) +
        at(-6, 12, 0.66, mound(2, 0)) +
        at(-12, 19, 0.86, flag(leader, `+${worth}`), -2);
    const edge = picture(line(bed(shores(own), 1.5), PAINTS[leader].body, 3.4), this.#map.box.viewBox);
    return h("div", {}, edge, this.#map.put(h("span", {}, picture(pennant, CELL_BOX)), centre(cell)));
  }

  /** Counts the regions one by one. A tap or a key ends the count. @param {Scene} scene */
  async count({ view, own }) {
    if (!view.result || this.#hurry) return;
    const moving = wantsMotion();
    const pause = (/** @type {number} */ millis) =>
      new Promise((resolve) => {
        this.#hurry = () => resolve(null);
        this.#redraw();
        setTimeout(resolve, millis);
      });
    this.#uncounted = moving && isCounted(view) ? [...REGIONS] : [];
    if (this.#uncounted.length) await pause(COUNT_MS);
    for (const [index, region] of REGIONS.entries()) {
      if (!this.#uncounted.shift()) break;
      const { leader, worth } = view.regions[region];
      const paused = pause(leader ? COUNT_MS : COUNT_MS / 2);
      const pennant = this.#map.flags.children[index]?.lastElementChild;
      pop(this.#table.querySelector(`[data-tap="leaf:${region}"]`), 1.15);
      pennant?.animate(
        { transform: ["translateY(-70%) scale(1.8)", "none"], opacity: [0, 1] },
        { duration: 260, easing: "ease-in" },
      );
      if (leader && pennant) fly(this.#table, leader, worth, pennant, 0);
      await paused;
    }
    this.#hurry = null;
    this.#redraw();
    const ribbon = this.#table.querySelector(".ribbon");
    if (!moving || !ribbon) return;
    ribbon.animate({ transform: ["scale(.2, .6)", "scale(1.05)", "none"] }, { duration: 520, easing: "ease-out" });
    const { winner } = view.result;
    if (winner && winner === (own ?? winner)) petals(this.#table, winner);
  }
}

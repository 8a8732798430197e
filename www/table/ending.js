// The end of a game on the board: a flag in each region, the ribbon, and the count that leads to them.

import { changed, h, picture, set, setText } from "../ui/dom.js";
import { PLAYERS as PAINTS, REGIONS as TONES, at, flat, hexagon, line } from "../art/brushes.js";
import { flag } from "../art/ants.js";
import { mound } from "../art/things.js";
import { CELL_BOX } from "./cell-art.js";
import { centre, distance } from "./hex.js";
import { fly, petals, pop, wantsMotion } from "./motion.js";
import { bed, shores } from "./outline.js";
import { PLAYERS, REGIONS } from "./scene.js";
import { isolated } from "../text/words.js";

/** @import { CellView, Region } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

const COUNT_MS = 620;

/** Whether the score decided the game, and not a resignation or the clock. @param {Scene["view"]} view */
const isCounted = ({ result }) => result?.reasons.every((reason) => reason !== "resigned" && reason !== "time");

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
  #ribbon;
  #redraw;
  /** The regions still to be counted. @type {Region[]} */
  #uncounted = [];
  /** Ends the pause of a count that is under way. @type {(() => void) | null} */
  #hurry = null;

  /** @param {HTMLElement} table @param {import("./map.js").MapView} map @param {HTMLElement} ribbon @param {() => void} redraw */
  constructor(table, map, ribbon, redraw) {
    this.#table = table;
    this.#map = map;
    this.#ribbon = ribbon;
    this.#redraw = redraw;
    // The tap that ends the count must not also press Rematch.
    let spent = false;
    for (const name of ["pointerdown", "keydown"])
      table.addEventListener(name, () => ((spent = Boolean(this.#hurry)), this.#stop()), { capture: true });
    ribbon.parentElement?.addEventListener("click", (event) => spent && event.detail && event.stopPropagation(), true);
  }

  #stop() {
    this.#uncounted = [];
    this.#hurry?.();
  }

  /** A scene as the sheets' heads show it: during the count, without the result and the regions to come. @param {Scene} scene */
  soFar(scene) {
    const { view } = scene;
    if (!view.result) this.#stop();
    if (!this.#hurry || !view.result) return scene;
    const score = { ...view.score };
    for (const { leader, worth } of this.#uncounted.map((region) => view.regions[region]))
      if (leader) score[leader] -= worth;
    return { ...scene, view: { ...view, score, result: null } };
  }

  /** @param {Scene} scene @param {Words} t */
  show({ view, names, ribbon }, t) {
    const { result, score, regions, cells } = view;
    set(this.#ribbon, "hidden", !result);
    set(this.#table, "data-counting", Boolean(result && this.#hurry));
    if (result) {
      const [low, high] = PLAYERS.map((player) => score[player]).sort((a, b) => a - b);
      const name = result.winner ? isolated(names[result.winner]) : "";
      const key = !isCounted(view) ? `result.wins.${result.reasons[0]}` : result.winner ? "ribbon.wins" : "ribbon.draw";
      const words = ribbon ?? t(key, { name, high, low });
      set(this.#ribbon, "class", `ribbon ${result.winner ?? ""}`);
      set(this.#ribbon, "data-long", words.length > 25);
      setText(this.#ribbon.children[0], words);
    }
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

  /** Counts the regions one by one. A tap or a key ends the count. @param {Scene} scene @param {(region: Region) => void} [onCounted] */
  async count({ view, faces }, onCounted) {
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
      onCounted?.(region);
      if (!this.#uncounted.shift()) continue;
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
    if (!moving || this.#ribbon.hidden) return;
    this.#ribbon.animate(
      { transform: ["scale(.2, .6)", "scale(1.15)", "none"] },
      { duration: 520, easing: "ease-out" },
    );
    const { winner } = view.result;
    // Only the computer has a face of its own, and its win is no cause for petals.
    if (winner && !faces?.[winner]) petals(this.#table, winner);
  }
}

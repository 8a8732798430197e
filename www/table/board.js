// The middle of the table: the map, with the six leaves around it.

import { changed, draw, h, set } from "../ui/dom.js";
import { each } from "../art/brushes.js";
import { WIDTH } from "./hex.js";
import { icon } from "./icons.js";
import { flowers } from "./lawn.js";
import { LeafView } from "./leaf.js";
import { MapView } from "./map.js";
import { EASY_CELL, place } from "./placement.js";
import { Rove } from "./rove.js";
import { REGIONS } from "./scene.js";
import { stem, waysOut } from "./stems.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

/** @param {HTMLElement} element @param {import("./placement.js").Box} box */
function position(element, { x, y, width, height }) {
  const [left, top] = [`calc(50% + ${x - width / 2}px)`, `calc(50% + ${y - height / 2}px)`];
  Object.assign(element.style, { left, top, width: `${width}px`, height: `${height}px` });
}

export class Board {
  map = new MapView();
  #port = h("div", { class: "map-port" }, this.map.element);
  leaves = REGIONS.map((region) => new LeafView(region));
  #leaves = this.leaves.map((leaf) => leaf.element);
  #leafGroup = h("div", { role: "group" }, ...this.#leaves);
  #zoom = h("button", { type: "button", class: "button zoom", hidden: true, onclick: () => this.#toggleZoom() });
  element = h("div", { class: "board" }, this.#port, this.#leafGroup, this.#zoom);
  #rove = new Rove(this.#leafGroup);
  /** @type {import("./stems.js").Way[][]} */
  #ways = [];
  /** @type {[Scene, Words] | null} */
  #shown = null;
  #zoomed = false;
  #unit = 1;

  constructor() {
    this.#rove.hold(this.#leaves);
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const [{ cells }, printed] = [scene.view, this.map.cells];
    const same = (/** @type {(typeof cells)[0]} */ { name, region, icon }, /** @type {number} */ index) =>
      name === printed[index].name && region === printed[index].region && icon === printed[index].icon;
    this.#shown = [scene, t];
    if (cells.length !== printed.length || !cells.every(same)) {
      this.#zoomed = false;
      this.#ways = waysOut(cells);
      this.map.build(cells);
      this.arrange(this.#unit);
    }
    this.map.show(scene, t);
    this.#showLeaves(scene, t);
    set(this.#leafGroup, "aria-label", t("leaves.label"));
    set(this.#zoom, "aria-label", t("button.zoom"));
  }

  /** @param {Scene} scene @param {Words} t */
  #showLeaves(scene, t) {
    for (const leaf of this.leaves) leaf.show(scene, t);
    this.#rove.preferLit();
  }

  /** Fits the map and the leaves to the room that the board has. @param {number} unit */
  arrange(unit) {
    this.#unit = unit;
    const board = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (!this.#shown || !board.width || !board.height) return;
    if (!changed(this, board.width, board.height, unit, this.#zoomed, this.#ways)) return;
    const { scale, map, leaves, stems, clear, zoom, lawnAt } = place(this.map.cells, this.#ways, board, unit);
    this.#zoomed &&= Boolean(zoom);
    const shown = this.#zoomed ? (EASY_CELL * 1.1) / WIDTH : scale;
    const size = { width: map.width * shown, height: map.height * shown };
    Object.assign(this.map.element.style, { width: `${size.width}px`, height: `${size.height}px` });
    position(this.#port, { x: 0, y: 0, ...(this.#zoomed ? clear : size) });
    const drawn = this.#zoomed
      ? []
      : stems.map(({ way, end }, index) => stem(REGIONS[index], way, end, this.map.cells));
    draw(this.map.under, (this.#zoomed ? "" : flowers(board, lawnAt, scale)) + each(drawn, ({ under }) => under));
    draw(
      this.map.over,
      each(drawn, ({ over }) => over),
    );
    this.leaves.forEach((leaf, index) => {
      leaf.pose = leaves[index].pose;
      position(leaf.element, leaves[index]);
    });
    this.#showLeaves(...this.#shown);
    if (zoom) position(this.#zoom, zoom);
    this.#zoom.replaceChildren(icon(this.#zoomed ? "zoomOut" : "zoomIn"));
    set(this.#zoom, "hidden", !zoom);
    set(this.#zoom, "aria-pressed", String(this.#zoomed));
    set(this.#port, "data-zoomed", this.#zoomed);
  }

  /** Scrolls a zoomed map to a cell. @param {HTMLElement} cell */
  reveal(cell) {
    const port = this.#port;
    if (this.#zoomed)
      port.scrollTo(cell.offsetLeft - port.clientWidth / 2 + 70, cell.offsetTop - port.clientHeight / 2 + 70);
  }

  #toggleZoom() {
    this.#zoomed = !this.#zoomed;
    this.arrange(this.#unit);
    const port = this.#port;
    port.scrollTo((port.scrollWidth - port.clientWidth) / 2, (port.scrollHeight - port.clientHeight) / 2);
  }
}

// The middle of the table: the map, with the six leaves around it.

import { caption, draw, h, picture, set } from "../ui/dom.js";
import { describeLeaf, hinted } from "./describe.js";
import { garden } from "./garden.js";
import { WIDTH } from "./hex.js";
import { icon } from "./icons.js";
import { LEAF, leafArt } from "./leaf.js";
import { MapView } from "./map.js";
import { EASY_CELL, place, zoomTop } from "./placement.js";
import { Rove } from "./rove.js";
import { REGIONS } from "./scene.js";
import { tappable } from "./taps.js";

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
  #leaves = REGIONS.map((region) =>
    tappable(h("button", { type: "button", class: "leaf" }, picture("", LEAF.viewBox)), { on: "leaf", region }),
  );
  #leafGroup = h("div", { role: "group" }, ...this.#leaves);
  #zoom = h(
    "button",
    { type: "button", class: "button zoom", hidden: true, onclick: () => this.#toggleZoom() },
    icon("zoomIn"),
  );
  element = h("div", { class: "board" }, ...garden(), this.#port, this.#leafGroup, this.#zoom);
  #rove = new Rove(this.#leafGroup);
  #printed = "";
  #zoomed = false;
  #unit = 1;

  constructor() {
    this.#rove.hold(this.#leaves);
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const { view, lit, names, suggested, recent } = scene;
    const printed = view.cells.map((cell) => cell.name + cell.region + cell.icon).join();
    if (printed !== this.#printed) {
      this.#printed = printed;
      this.#zoomed = false;
      this.map.build(view.cells);
      this.arrange(this.#unit);
    }
    this.map.show(scene, t);
    set(this.#leafGroup, "aria-label", t("leaves.label"));
    set(this.#zoom, "aria-label", t("button.zoom"));
    REGIONS.forEach((region, index) => {
      const leaf = this.#leaves[index];
      draw(leaf.children[0], leafArt(region, view));
      set(leaf, "data-lit", lit.leaves.has(region));
      const coloured = (/** @type {Scene["recent"]} */ events) =>
        events.find((event) => event.kind === "totem" && event.region === region);
      caption(leaf, hinted(t, Boolean(coloured(suggested)), describeLeaf(t, view, names, region)));
      set(leaf, "data-suggested", Boolean(coloured(suggested)));
      set(leaf, "data-recent", coloured(recent)?.player);
    });
    this.#rove.preferLit();
  }

  /** Fits the map and the leaves to the room that the board has. @param {number} unit */
  arrange(unit) {
    this.#unit = unit;
    const board = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (!this.map.cells.length || !board.width || !board.height) return;
    const { scale, map, leaves, edge, clear, zoomable } = place(this.map.cells, board, unit);
    this.#zoomed &&= zoomable;
    const shown = this.#zoomed ? (EASY_CELL * 1.1) / WIDTH : scale;
    const size = { width: map.width * shown, height: map.height * shown };
    Object.assign(this.map.element.style, { width: `${size.width}px`, height: `${size.height}px` });
    position(this.#port, { x: 0, y: 0, ...(this.#zoomed ? clear : size) });
    const lying = this.#zoomed ? edge : leaves;
    this.#leaves.forEach((leaf, index) => position(leaf, lying[index]));
    this.#zoom.style.top = `${zoomTop(lying, board, unit)}px`;
    this.#zoom.replaceChildren(icon(this.#zoomed ? "zoomOut" : "zoomIn"));
    set(this.#zoom, "hidden", !zoomable);
    set(this.#zoom, "aria-pressed", String(this.#zoomed));
    set(this.#port, "data-zoomed", this.#zoomed);
  }

  #toggleZoom() {
    this.#zoomed = !this.#zoomed;
    this.arrange(this.#unit);
    const port = this.#port;
    port.scrollTo((port.scrollWidth - port.clientWidth) / 2, (port.scrollHeight - port.clientHeight) / 2);
  }
}

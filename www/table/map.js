// The map in play. What is printed is drawn once, in a layer of its own; each cell is a small element above it.

import { changed, draw, h, picture, set, shape } from "../ui/dom.js";
import { CELL_BOX, PRESS, cellNames, glow, pencilling, suggestion, written } from "./cell-art.js";
import { describeCell, describePlan, joined } from "./describe.js";
import { RIM, coordinates, ground } from "./ground.js";
import { RADIUS, WIDTH, bounds, centre } from "./hex.js";
import { Rove } from "./rove.js";
import { tappable } from "./taps.js";
import { Trails } from "./trails.js";

/** @import { CellView, GameEvent } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Point } from "./hex.js" */
/** @import { Scene } from "./scene.js" */

/** @param {GameEvent[]} [events] */
const byCell = (events = []) => new Map(events.flatMap((event) => ("cell" in event ? [[event.cell, event]] : [])));

export class MapView {
  /** What lies under the map and over its rim depends on where the leaves are. */
  under = picture("");
  over = picture("");
  #ground = picture("");
  #coordinates = picture("");
  #trails = new Trails();
  #glow = picture("");
  #names = picture("");
  #group = h("div", { class: "cells", role: "group" });
  /** For what is planted on the map at the end. */
  flags = h("div", { class: "flags" });
  element = h(
    "div",
    { class: "map" },
    h("div", { class: "printed" }, this.under, this.#ground, this.over, this.#coordinates),
    h("div", { class: "marks" }, this.#trails.element, this.#glow, this.#group, this.#names, this.flags),
  );
  /** @type {CellView[]} */
  cells = [];
  /** @type {HTMLElement[]} */
  #cells = [];
  /** What each cell shows. @type {SVGGElement[]} */
  #faces = [];
  box = { x: 0, y: 0, width: 1, height: 1, viewBox: "" };
  #rove = new Rove(this.#group, (from, key) => this.#vertical(from, key));

  /** Draws a new map. @param {CellView[]} cells */
  build(cells) {
    this.cells = cells;
    this.box = bounds(cells, RIM);
    this.#faces = cells.map(() => shape("g"));
    this.#cells = cells.map((cell, index) => {
      const art = picture(PRESS, CELL_BOX);
      art.append(this.#faces[index]);
      const element = h("div", { "data-cell": cell.name, role: "button" }, art);
      return tappable(this.put(element, centre(cell)), { on: "cell", cell: cell.name });
    });
    const layers = [
      this.under,
      this.#ground,
      this.over,
      this.#coordinates,
      this.#trails.element,
      this.#glow,
      this.#names,
    ];
    for (const layer of layers) set(layer, "viewBox", this.box.viewBox);
    draw(this.#ground, ground(cells));
    draw(this.#coordinates, coordinates(cells));
    this.#trails.build(cells);
    this.#group.replaceChildren(...this.#cells);
    this.#rove.hold(this.#cells);
  }

  /** Gives an element a cell's size, around a point of the map. @param {HTMLElement} element @param {Point} point */
  put(element, point) {
    const { x, y, width, height } = this.box;
    const shares = [
      (point.x - WIDTH / 2 - x) / width,
      (point.y - RADIUS - y) / height,
      WIDTH / width,
      (2 * RADIUS) / height,
    ];
    ["left", "top", "width", "height"].forEach((name, index) =>
      element.style.setProperty(name, `${shares[index] * 100}%`),
    );
    return element;
  }

  /** @param {Scene} scene @param {Words} t */
  show({ view, lit, names, suggested, recent, pencilled, cellNames: named }, t) {
    const [plans, lasts, pencils] = [suggested, recent, pencilled].map(byCell);
    const orders = [...plans.keys()];
    const reworded = changed(this.#group, t, names.red, names.blue);
    let marked = false;
    view.cells.forEach((cell, index) => {
      const element = this.#cells[index];
      const { name, mark } = cell;
      const [how, last, plan, pencil] = [
        lit.cells.get(name),
        lasts.get(name)?.player,
        plans.get(name),
        pencils.get(name),
      ];
      const order = orders.indexOf(name) + 1;
      const made = mark?.kind === "number" ? `${mark.player}${mark.value}${cell.anthill}${cell.trailFrom}` : mark?.kind;
      const planned = (plan || pencil) && JSON.stringify([plan, pencil, order, orders.length]);
      if (!changed(element, made, how, last, planned) && !reworded) return;
      set(element, "data-lit", how);
      set(element, "data-recent", last);
      set(element, "data-suggested", Boolean(plan));
      const sketched =
        pencil && t("cell.pencilled", { mark: pencil.kind === "write" ? pencil.value : t("cell.cross") });
      const words = joined([describeCell(t, cell, names, how), sketched], ", ");
      set(element, "aria-label", plan ? describePlan(t, plan, order, words) : words);
      const face = this.#faces[index];
      if (!changed(face, made, last, planned)) return;
      marked = true;
      set(element, "data-mark", mark?.kind);
      if (plan && !mark) draw(face, suggestion(cell, plan, orders.length > 1 ? order : 0));
      else draw(face, pencil && !mark ? pencilling(cell, pencil) : written(cell, last));
    });
    if (marked) this.#trails.show(view.cells);
    const litAs = (/** @type {string} */ how) => view.cells.filter(({ name }) => lit.cells.get(name) === how);
    draw(this.#glow, lit.cells.size && view.toMove ? glow(view.toMove, litAs("free"), litAs("anthill")) : "");
    if (changed(this.#names, named, this.cells)) draw(this.#names, named ? cellNames(view.cells) : "");
    set(this.#group, "aria-label", t("map.label"));
    this.#rove.preferLit();
  }

  /** Draws one cell's new mark, ahead of the next `show`. @param {Scene["view"]} view @param {string} name */
  ink({ cells }, name) {
    const index = cells.findIndex((cell) => cell.name === name);
    draw(this.#faces[index], written(cells[index]));
    for (const stale of [this.#cells[index], this.#faces[index]]) changed(stale);
  }

  /** Up and down keep to the column where they can, and step over holes. @param {number} from @param {string} key */
  #vertical(from, key) {
    if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
    const here = this.cells[from];
    const rowsAway = (/** @type {CellView} */ cell) => (cell.row - here.row) * (key === "ArrowUp" ? -1 : 1);
    const cost = (/** @type {CellView} */ cell) => rowsAway(cell) * 100 + Math.abs(cell.column - here.column);
    const [nearest = here] = this.cells.filter((cell) => rowsAway(cell) > 0).sort((a, b) => cost(a) - cost(b));
    return this.cells.indexOf(nearest);
  }
}

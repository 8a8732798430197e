// The ant trails between each player's numbers, and the workers that walk beside them.

import { changed, draw, picture, shape } from "../ui/dom.js";
import { at, each } from "../art/brushes.js";
import { worker } from "../art/ants.js";
import { trail } from "./cell-art.js";
import { around, centre, placeKey, toward } from "./hex.js";
import { PLAYERS } from "./scene.js";

/** @import { CellView } from "../../pkg/marabunta.js" */

export class Trails {
  #links = shape("g");
  /** @type {SVGGElement[]} */
  #workers = [];
  /** Each cell's neighbours, by their place in the list. @type {number[][]} */
  #near = [];
  element = picture("");

  /** @param {CellView[]} cells */
  build(cells) {
    const places = new Map(cells.map((cell, index) => [placeKey(cell), index]));
    this.#near = cells.map((cell) => around(cell).flatMap((place) => places.get(placeKey(place)) ?? []));
    this.#workers = cells.map(() => shape("g"));
    this.element.replaceChildren(this.#links, ...this.#workers);
  }

  /** @param {CellView[]} cells */
  show(cells) {
    draw(
      this.#links,
      each(PLAYERS, (player) => trail(cells, player)),
    );
    const walked = new Set();
    cells.forEach((cell, index) => {
      const from = cell.trailFrom ?? -1;
      const player = cell.mark?.kind === "number" && cell.mark.player;
      // A worker needs an empty cell to itself, within its own region, so that it crowds no number and no border.
      const isRoom = (/** @type {number} */ other) =>
        !cells[other].mark && !cells[other].icon && cells[other].region === cell.region && !walked.has(other);
      const room =
        from < 0 ? undefined : this.#near[index].find((other) => this.#near[from].includes(other) && isRoom(other));
      walked.add(room);
      if (!changed(this.#workers[index], from, room, player)) return;
      if (room === undefined || !player) return draw(this.#workers[index], "");
      const [start, end] = [centre(cells[from]), centre(cell)];
      const { x, y } = toward(toward(start, end, 0.5), centre(cells[room]), 0.55);
      const heading = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
      draw(this.#workers[index], at(x, y, 0.56, worker(player), heading));
    });
  }
}

// The map in play: what is lit, what is written, and the ant trails.

import { draw, set, shape } from "../ui/dom.js";
import { anthill, at, colour, cross, disc, figure, flat, line, number } from "./art.js";
import { describeCell, describePlan } from "./describe.js";
import { ICONS, ground, printed } from "./ground.js";
import { RADIUS, bounds, centre, hexagon } from "./hex.js";
import { Rove } from "./rove.js";
import { PLAYERS } from "./scene.js";
import { tappable } from "./taps.js";

/** @import { CellView, GameEvent } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

/** With more lit cells than this they are lit softly, or the regions could not be told apart. */
const MANY_LIT = 20;

/** A mark, tilted a little as a hand would write it. @param {CellView} cell */
function written(cell) {
  if (!cell.mark) return "";
  const tilt = ((cell.column * 7 + cell.row * 11) % 13) - 6;
  if (cell.mark.kind === "cross") return (cell.icon ? `<g opacity=".45">${printed(cell)}</g>` : "") + cross();
  return (
    at(0, 0, 1, number(cell.mark.player, cell.mark.value), tilt) +
    (cell.anthill ? at(-13, 11, 0.44, anthill) : "") +
    (cell.icon ? at(13, 11, 0.4, ICONS[cell.icon]) : "")
  );
}

/** A suggested mark, with its place among them if there are several. @param {GameEvent[]} planned @param {number} order */
function ghost(planned, order) {
  const plan = planned[order];
  const mark = plan.kind === "write" ? number(plan.player, plan.value) : cross();
  const badge = flat(disc(7.5, -12, -14), "var(--hint)") + figure(-12, -14, 11, order + 1, "#fff");
  return `<g opacity=".6">${mark}</g>${planned.length > 1 ? `<g aria-hidden="true">${badge}</g>` : ""}`;
}

export class MapView {
  element = shape("svg", { class: "map art", role: "group" });
  #trails = shape("g");
  /** @type {CellView[]} */
  cells = [];
  /** @type {{ group: SVGGElement, face: SVGGElement }[]} */
  #parts = [];
  rove = new Rove(this.element, (from, key) => this.#vertical(from, key));

  /** Draws a new map. @param {CellView[]} cells */
  build(cells) {
    this.cells = cells;
    this.#parts = cells.map((cell) => {
      const { x, y } = centre(cell);
      const frame = `<path class="hit" d="${hexagon()}"/><path class="glow" d="${hexagon(RADIUS - 4)}"/>`;
      const group = shape("g", { "data-cell": cell.name, role: "button", transform: `translate(${x} ${y})` }, frame);
      const face = group.appendChild(shape("g", { class: "face" }));
      return { group: tappable(group, { on: "cell", cell: cell.name }), face };
    });
    const groups = this.#parts.map(({ group }) => group);
    set(this.element, "viewBox", bounds(cells).viewBox);
    this.element.replaceChildren(shape("g", {}, ground(cells)), this.#trails, ...groups);
    this.rove.hold(groups);
  }

  /** @param {Scene} scene @param {Words} t */
  show({ view, lit, names, suggested, recent }, t) {
    const planned = suggested.filter((event) => "cell" in event);
    set(this.element, "aria-label", t("map.label"));
    set(this.element, "data-mover", view.toMove);
    set(this.element, "data-wide-open", [...lit.cells.values()].filter((how) => how === "free").length > MANY_LIT);
    view.cells.forEach((cell, index) => {
      const { group, face } = this.#parts[index];
      const isHere = (/** @type {GameEvent} */ event) => "cell" in event && event.cell === cell.name;
      const last = recent.find(isHere);
      const order = planned.findIndex(isHere);
      set(group, "data-lit", lit.cells.get(cell.name));
      set(group, "data-recent", last?.player);
      set(group, "data-suggested", order >= 0);
      const name = describeCell(t, cell, names, lit.cells.get(cell.name));
      set(group, "aria-label", order < 0 ? name : describePlan(t, planned[order], order + 1, name));
      draw(face, written(cell) || (order < 0 ? printed(cell) : ghost(planned, order)));
    });
    draw(this.#trails, PLAYERS.map((player) => trail(view.cells, player)).join(""));
    this.rove.preferLit();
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

/** @param {CellView[]} cells @param {import("../../pkg/marabunta.js").Player} player */
function trail(cells, player) {
  const steps = cells.map((cell) => {
    if (cell.trailFrom === null || cell.mark?.kind !== "number" || cell.mark.player !== player) return "";
    const [from, to] = [centre(cells[cell.trailFrom]), centre(cell)];
    return `M${from.x} ${from.y} ${to.x} ${to.y}`;
  });
  const path = steps.join("");
  return path && line(path, "#fffdf7", 7) + line(path, colour(player), 3.6, 'stroke-dasharray="0 4.5"');
}

// The grid on the cutting mat: the map as it will be printed, over a photo if there is one.

import { at, figure, flat, inked, line, oval } from "../../art/brushes.js";
import { terrain } from "../../art/plants.js";
import { joined } from "../../table/describe.js";
import { ground, on, printed } from "../../table/ground.js";
import { RADIUS, WIDTH, bounds, centre, distance, hexagon, xy } from "../../table/hex.js";
import { Rove } from "../../table/rove.js";
import { div, draw, set, shape } from "../../ui/dom.js";
import { arrowOf, iconButton } from "./controls.js";
import { blankGrid, landOf, spotAt } from "./grid.js";
import { nameBrush } from "./palette.js";
import { apply } from "./warp.js";

/** @import { Point } from "../../table/hex.js" */
/** @import { Grid, Spot } from "./grid.js" */
/** @import { Underlay } from "./photo.js" */

/** A cell's width in pixels: what a finger needs, and the most that looks well. */
const CELL = { finger: 44, largest: 110 };
/** Room for the names of columns and rows, in map units. */
const MARGIN = 13;

const FAULT =
  line(hexagon(RADIUS - 3), "#fff", 8) +
  line(hexagon(RADIUS - 3), "var(--red)", 4.5) +
  at(13, -13, 1, flat(oval(0, 0, 9), "var(--red)") + figure(0, 0, 14, "!", "#fff"));
const PIN =
  line(oval(0, 0, 11), "#fff", 6) + line(oval(0, 0, 11), "var(--ink)", 2.5) + inked(oval(0, 0, 4), "var(--accent)");

/** @param {Grid} grid */
function rulers({ spots }) {
  const letters = spots
    .filter(({ row }) => row === 0)
    .map((spot) => figure(centre(spot).x, -RADIUS - 10, 10, spot.name[0], "currentColor"));
  const numbers = spots
    .filter(({ column }) => column === 0)
    .map((spot) => figure(centre(spot).x - WIDTH / 2 - 10.5, centre(spot).y, 10, spot.row + 1, "currentColor"));
  return letters.join("") + numbers.join("");
}

/** Over a photo it must show on any colour. @param {Grid} grid @param {boolean} overPhoto */
function mesh({ spots }, overPhoto) {
  const path = spots.map((spot) => hexagon(RADIUS, centre(spot))).join("");
  if (overPhoto) return line(path, "#0008", 2.2) + line(path, "#fff", 0.9);
  return flat(path, "#ffffff0d") + line(path, "#fdf6e34d", 1);
}

export class GridView {
  #t;
  #mesh = shape("g");
  #ground = shape("g", { class: "editor-ground" });
  #rulers = shape("g", { class: "editor-rulers", "aria-hidden": "true" });
  #cells = shape("g");
  #fault = shape("g", { "aria-hidden": "true" });
  #pins = shape("g", { class: "editor-pins" });
  #svg = shape("svg", { class: "art", role: "group" });
  #zoomed = false;
  /** From map units to the surface's pixels. */
  #toPixels = new DOMMatrix();
  grid = blankGrid({ columns: 0, rows: 0 });
  /** @type {Underlay | undefined} */
  underlay;
  /** Whether the pointer moves the photo rather than paints. */
  isAligning = false;
  surface = div("editor-surface", this.#svg);
  rove = new Rove(this.#cells, (from, key) => this.#neighbour(from, key));

  /** @param {import("./editor.js").Desk} desk @param {AbortSignal} signal */
  constructor({ t, say }, signal) {
    this.#t = t;
    set(this.#svg, "aria-label", t("editor.grid.label"));
    this.#svg.append(this.#mesh, this.#ground, this.#rulers, this.#cells, this.#fault, this.#pins);
    this.zoom = iconButton("zoom", "zoomIn", t("editor.zoom"), () => {
      this.#zoomed = !this.#zoomed;
      this.#fit();
      if (this.#zoomed) say(t("editor.zoomed"));
    });
    this.element = div("editor-map", this.surface);
    const watcher = new ResizeObserver(() => this.#fit());
    watcher.observe(this.element);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** The grid and its rulers, in map units. */
  get box() {
    const { x, y, width, height } = bounds(this.grid.spots);
    return { x: x - MARGIN, y: y - MARGIN, width: width + MARGIN, height: height + MARGIN };
  }

  /** @param {Grid} grid @param {Spot} [faulty] */
  show(grid, faulty) {
    const [t, before] = [this.#t, this.grid];
    this.grid = grid;
    if (grid.columns !== before.columns || grid.rows !== before.rows) this.#build();
    draw(this.#mesh, mesh(grid, Boolean(this.underlay)));
    // Plants are drawn cell by cell, so that a stroke redraws only those that it touches.
    draw(this.#ground, ground(landOf(grid), false));
    grid.spots.forEach((spot, index) => {
      const [cell, { name, region, icon }] = [this.rove.controls[index], spot];
      const holds = [nameBrush(t, region ?? "hole"), icon && nameBrush(t, icon)];
      set(cell, "aria-label", joined([name, ...holds, spot === faulty && t("editor.cell.faulty")], ", "));
      set(cell, "data-fault", spot === faulty);
      const plants = region && !this.underlay ? at(0, 0, 0.94, terrain(region, (index % 7) / 7, Boolean(icon))) : "";
      draw(cell.children[1], plants + printed({ icon }));
    });
    draw(this.#fault, faulty ? on(faulty, FAULT) : "");
  }

  /** @param {Underlay | undefined} underlay */
  showPhoto(underlay, isAligning = this.isAligning) {
    if (underlay?.canvas !== this.underlay?.canvas) {
      this.underlay?.canvas.remove();
      if (underlay) this.surface.prepend(underlay.canvas);
    }
    this.underlay = underlay;
    this.isAligning = isAligning && Boolean(underlay);
    set(this.element, "data-aligning", this.isAligning);
    draw(this.#pins, underlay?.pins.map(({ x, y }) => at(x, y, 1, PIN)).join("") ?? "");
    if (underlay) underlay.canvas.style.transform = String(this.#toPixels.multiply(underlay.warp));
  }

  /** Where a pointer is, in map units. @param {MouseEvent} event */
  pointOf(event) {
    const { left, top, width } = this.surface.getBoundingClientRect();
    // The host page may scale the whole element.
    const scale = this.surface.offsetWidth / width;
    return apply(this.#toPixels.inverse(), { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale });
  }

  /** The spot whose middle is nearest to a point, if it is within reach. @param {Point} point */
  spotNear(point, reach = RADIUS) {
    const away = (/** @type {Spot} */ spot) => distance(centre(spot), point);
    return this.grid.spots
      .filter((spot) => away(spot) <= reach)
      .sort((a, b) => away(a) - away(b))
      .at(0);
  }

  /** @param {Event} event */
  spotOf(event) {
    return this.grid.spots.find((_, index) => this.rove.controls[index].contains(/** @type {Node} */ (event.target)));
  }

  #build() {
    const focused = this.#cells.matches(":focus-within");
    const cells = this.grid.spots.map((spot) => {
      const attributes = { "data-spot": spot.name, role: "button", transform: `translate(${xy(centre(spot))})` };
      return shape("g", attributes, `<path d="${hexagon()}"/><g/>`);
    });
    draw(this.#rulers, rulers(this.grid));
    this.#cells.replaceChildren(...cells);
    this.rove.hold(cells);
    if (focused) cells[0].focus();
    this.#fit();
  }

  #fit() {
    const [box, { offsetWidth, offsetHeight }] = [this.box, this.element];
    if (!offsetWidth || !offsetHeight) return;
    const whole = Math.min(offsetWidth / box.width, offsetHeight / box.height, CELL.largest / WIDTH);
    const small = whole * WIDTH < CELL.finger;
    const scale = small && this.#zoomed ? CELL.finger / WIDTH : whole;
    const width = Math.floor(Math.max(offsetWidth, box.width * scale));
    const height = Math.floor(Math.max(offsetHeight, box.height * scale));
    const corner = { x: box.x - (width / scale - box.width) / 2, y: box.y - (height / scale - box.height) / 2 };
    this.#toPixels = new DOMMatrix().scale(scale).translate(-corner.x, -corner.y);
    Object.assign(this.surface.style, { width: `${width}px`, height: `${height}px` });
    set(this.#svg, "viewBox", `${corner.x} ${corner.y} ${width / scale} ${height / scale}`);
    this.element.style.overflow = small && this.#zoomed ? "auto" : "hidden";
    set(this.zoom, "hidden", !small);
    set(this.zoom, "aria-pressed", String(this.#zoomed));
    this.showPhoto(this.underlay);
  }

  /** Up and down keep to the column; left and right run on along the rows. @param {number} from @param {string} key */
  #neighbour(from, key) {
    const [{ column, row }, down] = [this.grid.spots[from], arrowOf(key)?.[2]];
    if (!down) return undefined;
    return spotAt(this.grid, { column, row: row + down }) ? from + down * this.grid.columns : from;
  }
}

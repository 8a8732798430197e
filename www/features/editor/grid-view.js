// The grid on the cutting mat: the map as it will be printed, over a photo if there is one.

import { draw, h, set, shape } from "../../ui/dom.js";
import { at, figure, flat, inked, line, oval } from "../../art/brushes.js";
import { terrain } from "../../art/plants.js";
import { joined } from "../../table/describe.js";
import { ground, printed } from "../../table/ground.js";
import { RADIUS, WIDTH, bounds, centre, hexagon } from "../../table/hex.js";
import { Rove } from "../../table/rove.js";
import { iconButton, press } from "./controls.js";
import { blankGrid, landOf, spotAt } from "./grid.js";
import { apply, compose, cssOf, distance, invert, similar } from "./warp.js";

/** @import { Point } from "../../table/hex.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Grid, Spot } from "./grid.js" */

/** A cell's width in pixels: what a finger needs, and the most that looks well. */
const CELL = { finger: 44, largest: 110 };
/** Room for the names of columns and rows, in map units. */
const MARGIN = 13;
/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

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

export class GridView {
  #t;
  #mesh = shape("g", { class: "editor-mesh", "aria-hidden": "true" });
  #ground = shape("g", { class: "editor-ground" });
  #rulers = shape("g", { class: "editor-rulers", "aria-hidden": "true" });
  #cells = shape("g");
  #fault = shape("g", { "aria-hidden": "true" });
  #pins = shape("g", { class: "editor-pins" });
  #cursor = shape("g", { class: "editor-cursor" }, line(hexagon(), "#fff", 9) + line(hexagon(), "#000", 4));
  #port = h("div", { class: "editor-port" });
  #zoom;
  #zoomed = false;
  /** From map units to the surface's pixels. */
  #toPixels = similar(1, 0, { x: 0, y: 0 });
  #watcher = new ResizeObserver(() => this.#fit());
  /** @type {import("./photo.js").Photo | null} */
  #photo = null;
  grid = blankGrid({ columns: 0, rows: 0 });
  svg = shape("svg", { class: "art", role: "group" });
  surface = h("div", { class: "editor-surface" }, this.svg);
  rove = new Rove(this.#cells, (from, key) => this.#neighbour(from, key));

  /** @param {Words} t @param {() => void} onZoom */
  constructor(t, onZoom) {
    this.#t = t;
    set(this.svg, "aria-label", t("editor.grid.label"));
    this.svg.append(this.#mesh, this.#ground, this.#rulers, this.#cells, this.#fault, this.#pins, this.#cursor);
    this.#cells.addEventListener("focusin", (event) =>
      set(this.#cursor, "transform", /** @type {Element} */ (event.target).getAttribute("transform")),
    );
    this.#zoom = iconButton(
      "zoomIn",
      t("editor.zoom"),
      () => {
        this.#zoomed = !this.#zoomed;
        this.#fit();
        if (this.#zoomed) onZoom();
      },
      "zoom",
    );
    this.#port.append(this.surface);
    this.element = h("div", { class: "editor-map" }, this.#port, this.#zoom);
    this.#watcher.observe(this.element);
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
    const land = landOf(grid);
    // Plants are drawn cell by cell, so that a stroke redraws only those that it touches.
    draw(this.#ground, ground(land, false));
    grid.spots.forEach((spot, index) => {
      const [cell, { region, icon }] = [this.rove.controls[index], spot];
      const words = [
        spot.name,
        region ? t(`regionColour.${region}`) : t("editor.cell.hole"),
        icon && t(`editor.cell.${icon}`),
        spot === faulty && t("editor.cell.faulty"),
      ];
      set(cell, "aria-label", joined(words, ", "));
      set(cell, "data-fault", spot === faulty);
      const plants = region && !this.#photo ? at(0, 0, 0.94, terrain(region, (index % 7) / 7, Boolean(icon))) : "";
      draw(cell.children[1], plants + printed({ icon }));
    });
    draw(this.#fault, faulty ? at(centre(faulty).x, centre(faulty).y, 1, FAULT) : "");
  }

  /** @param {import("./photo.js").Photo | null} photo */
  showPhoto(photo) {
    if (photo !== this.#photo) {
      this.#photo?.canvas.remove();
      if (photo) this.surface.prepend(photo.canvas);
    }
    this.#photo = photo;
    set(this.element, "data-photo", Boolean(photo));
    draw(this.#pins, photo?.pins.map(({ x, y }) => at(x, y, 1, PIN)).join("") ?? "");
    if (photo) photo.canvas.style.transform = cssOf(compose(this.#toPixels, photo.warp));
  }

  /** Where a pointer is, in map units. @param {MouseEvent} event */
  pointOf(event) {
    const { left, top, width } = this.surface.getBoundingClientRect();
    // The host page may scale the whole element.
    const scale = this.surface.offsetWidth / width;
    return apply(invert(this.#toPixels), { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale });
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
    const index = this.rove.controls.findIndex((cell) => cell.contains(/** @type {Node} */ (event.target)));
    return index < 0 ? undefined : this.grid.spots[index];
  }

  dispose() {
    this.#watcher.disconnect();
  }

  #build() {
    const { spots } = this.grid;
    const focused = this.#cells.matches(":focus-within");
    const cells = spots.map((spot) => {
      const { x, y } = centre(spot);
      return shape(
        "g",
        { "data-spot": spot.name, role: "button", transform: `translate(${x} ${y})` },
        `<path d="${hexagon()}"/><g/>`,
      );
    });
    const mesh = spots.map((spot) => hexagon(RADIUS, centre(spot))).join("");
    draw(this.#mesh, `<path d="${mesh}"/><path d="${mesh}"/>`);
    draw(this.#rulers, rulers(this.grid));
    this.#cells.replaceChildren(...cells);
    this.rove.hold(cells);
    if (focused) cells[0].focus();
    this.#fit();
  }

  #fit() {
    const [box, { clientWidth, clientHeight }] = [this.box, this.element];
    if (!clientWidth || !clientHeight) return;
    const whole = Math.min(clientWidth / box.width, clientHeight / box.height, CELL.largest / WIDTH);
    const small = whole * WIDTH < CELL.finger;
    const scale = small && this.#zoomed ? CELL.finger / WIDTH : whole;
    const [width, height] = [Math.max(clientWidth, box.width * scale), Math.max(clientHeight, box.height * scale)].map(
      Math.floor,
    );
    const corner = { x: box.x - (width / scale - box.width) / 2, y: box.y - (height / scale - box.height) / 2 };
    this.#toPixels = similar(scale, 0, { x: -corner.x * scale, y: -corner.y * scale });
    Object.assign(this.surface.style, { width: `${width}px`, height: `${height}px` });
    set(this.svg, "viewBox", `${corner.x} ${corner.y} ${width / scale} ${height / scale}`);
    set(this.#port, "data-zoomed", small && this.#zoomed);
    set(this.#zoom, "hidden", !small);
    press(this.#zoom, this.#zoomed);
    this.showPhoto(this.#photo);
  }

  /** Up and down keep to the column; left and right run on along the rows. @param {number} from @param {string} key */
  #neighbour(from, key) {
    const [{ column, row }, down] = [this.grid.spots[from], ARROWS[key]?.[1]];
    if (!down) return undefined;
    return spotAt(this.grid, { column, row: row + down }) ? from + down * this.grid.columns : from;
  }
}

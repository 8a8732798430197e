// The map's side of the editor: the grid, and the tools to paint it, size it and trace on it.

import { changed, div, h, refill, set } from "../../ui/dom.js";
import { tabs } from "../../widgets/controls.js";
import { DIRECTIONS, hint, iconButton, stepper } from "./controls.js";
import { MAX_SIDE, extent, gridOf, laidOut, nameOf, rowsOf, shifted, spotAt } from "./grid.js";
import { GridView } from "./grid-view.js";
import { listenToPainting } from "./painter.js";
import { palette } from "./palette.js";
import { tracing } from "./tracing.js";

/** @import { MapFile, MarabuntaError } from "../../../pkg/marabunta.js" */
/** @import { Desk, Pane } from "./editor.js" */
/** @import { Brush, Direction, Grid } from "./grid.js" */
/**
 * The tool that the player holds. `take` changes it, and draws the pane again.
 * @typedef {{ page: "paint" | "grid" | "photo", brush: Brush, filling: boolean, take: (parts?: Partial<Hand>) => void }} Hand
 */

/** The photo under each element's draft when its editor was closed. @type {WeakMap<object, { rows: string, underlay?: import("./photo.js").Underlay }>} */
const leftOut = new WeakMap();

/** A draft has no empty rows, so a file's row and token are a place on the grid. @param {MarabuntaError | null} fault */
const placeOf = (fault) =>
  fault?.at?.row && fault.at.token ? { column: fault.at.token - 1, row: fault.at.row - 1 } : undefined;

/** @param {MarabuntaError | null} fault */
const lackingIn = (fault) => (fault?.reason === "noCupcake" ? "cupcake" : fault?.at?.region);

/** @param {Desk} desk @param {Grid} grid @param {(grid: Grid) => void} change */
function gridTools(desk, grid, change) {
  const { t } = desk;
  const steppers = /** @type {const} */ (["columns", "rows"]).map((side) => {
    const range = { min: Math.max(2, extent(grid.spots)[side]), max: MAX_SIDE };
    return stepper(desk, side, grid[side], range, (value) => change(laidOut(grid.spots, { ...grid, [side]: value })));
  });
  const movers = Object.entries(DIRECTIONS).map(([way, [icon]]) => {
    const moved = shifted(grid, /** @type {Direction} */ (way));
    return iconButton(`shift-${way}`, icon, t(`editor.shift.${way}`), () => moved && change(moved), !moved);
  });
  const shift = div("row", h("b", { class: "grow" }, t("editor.shift")), ...movers);
  return [...steppers, shift, hint(t("editor.grid.about"))];
}

/** @param {Desk} desk @param {import("./work.js").Work<MapFile>} work @param {AbortSignal} signal The editor closes. @returns {Pane} */
export function mapPane(desk, work, signal) {
  const [{ t, storage }, { draft }] = [desk, work];
  const left = leftOut.get(storage);
  if (left?.rows === draft.file.rows.join()) draft.state.underlay = left.underlay;
  const leave = () => leftOut.set(storage, { rows: draft.file.rows.join(), underlay: draft.state.underlay });
  signal.addEventListener("abort", leave);
  // A photo is never stored, so leaving the page is the one way to lose it.
  addEventListener("beforeunload", (event) => draft.state.underlay && event.preventDefault(), { signal });

  /** @type {MarabuntaError | null} */
  let fault = null;
  /** @type {Hand} */
  const hand = {
    page: "paint",
    brush: "blue",
    filling: false,
    take(parts) {
      Object.assign(hand, parts);
      draw();
    },
  };
  const view = new GridView(desk, signal);
  const photo = tracing(desk, view, work, hand);
  listenToPainting(desk, view, draft, hand);
  const tools = div("stack");
  const pages = {
    paint: () => palette(desk, view.grid, hand, lackingIn(fault)),
    grid: () => gridTools(desk, view.grid, (grid) => draft.change({ rows: rowsOf(grid) })),
    photo: photo.tools,
  };

  function draw() {
    const { file, underlay } = draft.state;
    const [grid, place] = [gridOf(file), placeOf(fault)];
    view.showPhoto(underlay, hand.page === "photo");
    if (changed(view, file.rows, underlay?.canvas, place && nameOf(place)))
      view.show(grid, place && spotAt(grid, place));
    const labels = { paint: t("editor.tab.paint"), grid: t("editor.tab.grid"), photo: t("editor.tab.photo") };
    set(tools, "data-page", hand.page);
    refill(tools, div("row", tabs(t("editor.tools"), labels, hand.page, turnTo), view.zoom), ...pages[hand.page]());
  }

  /** @param {Hand["page"]} page */
  function turnTo(page) {
    hand.take({ page });
    if (page === "paint" && draft.state.underlay) desk.say(t("editor.photo.fillAbout"));
  }

  return {
    stage: view.element,
    tools,
    show(found) {
      fault = found;
      draw();
    },
    word(fault) {
      const place = placeOf(fault);
      if (fault.reason === "tooManyCells" && place) return t("editor.fault.tooManyCells", { cell: nameOf(place) });
      if (fault.reason === "missingRegion")
        return t("editor.fault.missingRegion", { region: t(`regionColour.${fault.at?.region}`) });
      return fault.reason === "noCupcake" ? t("editor.fault.noCupcake") : undefined;
    },
    readyToMend: () => hand.take({ page: "paint", brush: lackingIn(fault) ?? "hole" }),
    started(start) {
      turnTo(start === "photo" ? "photo" : "paint");
      if (start === "photo") photo.choose();
    },
  };
}

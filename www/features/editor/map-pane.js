// The map's side of the editor: the grid, and the tools to paint it, size it and trace on it.

import { h, set } from "../../ui/dom.js";
import { enable, hint, iconButton, stepper, switcher } from "./controls.js";
import { MAX_SIDE, extent, gridOf, nameOf, resized, rowsOf, shifted, spotAt } from "./grid.js";
import { GridView } from "./grid-view.js";
import { Painter } from "./painter.js";
import { Palette } from "./palette.js";
import { Tracing } from "./tracing.js";

/** @import { MapFile, MarabuntaError } from "../../../pkg/marabunta.js" */
/** @import { Desk, Pane } from "./editor.js" */
/** @import { Grid } from "./grid.js" */

const DIRECTIONS = /** @type {const} */ (["left", "up", "down", "right"]);

/** The photo under each element's draft when its editor was closed. @type {WeakMap<object, { rows: string, underlay?: import("./photo.js").Underlay | null }>} */
const leftOut = new WeakMap();

/** A draft has no empty rows, so a file's row and token are a place on the grid. @param {MarabuntaError | null} fault */
const placeOf = (fault) =>
  fault?.at?.row && fault.at.token ? { column: fault.at.token - 1, row: fault.at.row - 1 } : undefined;

/** @param {Desk} desk @param {GridView} view @param {(grid: Grid | null) => void} change */
function gridTools(desk, view, change) {
  const { t } = desk;
  const sides = /** @type {const} */ (["columns", "rows"]);
  const steppers = sides.map((side) =>
    stepper(desk, side, (value) => change(resized(view.grid, { ...view.grid, [side]: value }))),
  );
  const movers = DIRECTIONS.map((way) =>
    iconButton(way, t(`editor.shift.${way}`), () => change(shifted(view.grid, way)), `shift-${way}`),
  );
  const shift = h("div", { class: "editor-row editor-shift" }, h("span", {}, t("editor.shift")), ...movers);
  return {
    element: h(
      "div",
      { class: "editor-stack" },
      ...steppers.map(({ element }) => element),
      shift,
      hint(t("editor.grid.about")),
    ),
    /** @param {Grid} grid */
    show(grid) {
      sides.forEach((side, index) =>
        steppers[index].show(grid[side], { min: Math.max(2, extent(grid)[side]), max: MAX_SIDE }),
      );
      DIRECTIONS.forEach((way, index) => enable(movers[index], shifted(grid, way) !== null));
    },
  };
}

/** @param {Desk} desk @param {import("./work.js").Work<MapFile>} work @returns {Pane} */
export function mapPane(desk, work) {
  const [{ t }, { draft }] = [desk, work];
  const left = leftOut.get(desk.store);
  if (left?.rows === draft.file.rows.join()) draft.state.underlay = left.underlay;
  // A photo is never stored, so leaving the page is the one way to lose it.
  const askToStay = (/** @type {Event} */ event) => draft.state.underlay && event.preventDefault();
  addEventListener("beforeunload", askToStay);
  const view = new GridView(t, () => desk.say(t("editor.zoomed")));
  const [palette, tracing] = [new Palette(desk), new Tracing(desk, view, draft)];
  const sizing = gridTools(desk, view, (grid) => grid && draft.change({ rows: rowsOf(grid) }));
  const pages = { paint: palette.element, grid: sizing.element, photo: tracing.element };
  const tabs = switcher(
    t("editor.tools"),
    { paint: t("editor.tab.paint"), grid: t("editor.tab.grid"), photo: t("editor.tab.photo") },
    turnTo,
  );
  new Painter(desk, view, draft, { palette, tracing });
  const tools = h("div", { class: "editor-tools" }, tabs.element, ...Object.values(pages));
  tracing.onPhoto = (coming, gesture) => {
    // Nobody traces over the built-in map that the editor opens with.
    if (coming && work.builtInSide) work.start(work.kind.starts.photo(), undefined, gesture);
    palette.setFilling(coming);
  };
  turnTo("paint");

  /** @param {keyof typeof pages} shown */
  function turnTo(shown) {
    for (const [name, page] of Object.entries(pages)) set(page, "hidden", name !== shown);
    tabs.show(shown);
    set(tools, "data-page", shown);
    tracing.show();
    if (shown === "paint" && tracing.photo) desk.say(t("editor.photo.fillAbout"));
  }

  /** @type {import("./grid.js").Brush | undefined} */
  let lacking;
  return {
    stage: view.element,
    tools,
    show(fault) {
      const [grid, place] = [gridOf(draft.file), placeOf(fault)];
      lacking = fault?.reason === "noCupcake" ? "cupcake" : fault?.at?.region;
      tracing.follow();
      view.show(grid, place && spotAt(grid, place));
      palette.show(grid, lacking);
      sizing.show(grid);
    },
    word(fault) {
      const place = placeOf(fault);
      if (fault.reason === "tooManyCells" && place) return t("editor.fault.tooManyCells", { cell: nameOf(place) });
      if (fault.reason === "missingRegion")
        return t("editor.fault.missingRegion", { region: t(`regionColour.${fault.at?.region}`) });
      return fault.reason === "noCupcake" ? t("editor.fault.noCupcake") : undefined;
    },
    readyToMend() {
      turnTo("paint");
      palette.pick(lacking ?? "hole");
    },
    started(start) {
      turnTo(start === "photo" ? "photo" : "paint");
      if (start === "photo") tracing.choose();
    },
    dispose() {
      view.dispose();
      removeEventListener("beforeunload", askToStay);
      leftOut.set(desk.store, { rows: draft.file.rows.join(), underlay: draft.state.underlay });
    },
  };
}

// The brushes, each with its live count.

import { REGIONS, at, inked, line } from "../../art/brushes.js";
import { motif } from "../../art/plants.js";
import { capital } from "../../table/describe.js";
import { ICONS } from "../../table/ground.js";
import { hexagon } from "../../table/hex.js";
import { div, h, picture, set } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { keypad } from "./controls.js";
import { BRUSHES, isIcon, landOf } from "./grid.js";

/** @import { Words } from "../../text/words.js" */
/** @import { Brush, Grid } from "./grid.js" */

/** @param {Brush} brush */
function swatch(brush) {
  if (isIcon(brush)) return ICONS[brush];
  if (brush === "hole") return line(hexagon(18), "var(--ink)", 1.8, 'stroke-dasharray="4 5"');
  return inked(hexagon(19), REGIONS[brush][1], 2) + at(0, 0, 0.85, motif(brush));
}

/** @param {Words} t @param {Brush} brush */
export const nameBrush = (t, brush) =>
  t(isIcon(brush) || brush === "hole" ? `editor.cell.${brush}` : `regionColour.${brush}`);

/** @param {Grid} grid @param {Brush} brush */
const countOf = (grid, brush) => landOf(grid).filter(({ region, icon }) => region === brush || icon === brush).length;

/** @param {Words} t @param {Grid} grid @param {Brush} brush */
export const describeBrush = (t, grid, brush) =>
  nameBrush(t, brush) + (brush === "hole" ? "" : ` ${t("editor.cells", { count: countOf(grid, brush) })}`);

/** @param {import("./editor.js").Desk} desk @param {Grid} grid @param {import("./map-pane.js").Hand} hand @param {Brush} [lacking] */
export function palette({ t, say }, grid, hand, lacking) {
  const brushes = BRUSHES.map((brush) => {
    const button = control(`brush-${brush}`, capital(nameBrush(t, brush)), () => hand.take({ brush }), {
      art: picture(swatch(brush)),
      kind: "tile",
      pressed: brush === hand.brush,
      label: describeBrush(t, grid, brush),
    });
    if (brush !== "hole") button.append(" ", h("b", {}, String(countOf(grid, brush))));
    set(button, "data-fault", brush === lacking);
    return button;
  });
  function toggleFill() {
    hand.take({ filling: !hand.filling });
    if (hand.filling) say(t("editor.paint.fillAbout"));
  }
  const fill = control("fill", t("editor.paint.fill"), toggleFill, {
    icon: "fill",
    kind: "tile",
    pressed: hand.filling,
  });
  const total = h("b", {}, t("editor.cells", { count: landOf(grid).length }));
  return [
    div("editor-palette", keypad(t("editor.paint.brushes"), [...brushes, fill])),
    h("p", { class: "hint editor-total" }, total, " · ", t("editor.paint.box")),
    h("p", { class: "hint editor-keys" }, t("editor.paint.keys")),
  ];
}

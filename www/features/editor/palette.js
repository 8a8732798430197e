// The brushes, each with its live count.

import { h, picture, set, setText } from "../../ui/dom.js";
import { REGIONS, at, inked, line } from "../../art/brushes.js";
import { motif } from "../../art/plants.js";
import { ICONS } from "../../table/ground.js";
import { hexagon } from "../../table/hex.js";
import { Rove } from "../../table/rove.js";
import { control, hint, labelledButton, press } from "./controls.js";
import { BRUSHES, isIcon, landOf } from "./grid.js";

/** @import { Brush, Grid } from "./grid.js" */

/** @param {Brush} brush */
function swatch(brush) {
  if (isIcon(brush)) return ICONS[brush];
  if (brush === "hole") return line(hexagon(18), "var(--ink)", 1.8, 'stroke-dasharray="4 5"');
  return inked(hexagon(19), REGIONS[brush][1], 2) + at(0, 0, 0.85, motif(brush));
}

export class Palette {
  #desk;
  #buttons;
  #fill;
  #total = h("b");
  #filling = false;
  /** @type {Brush} */
  brush = "blue";

  /** @param {import("./editor.js").Desk} desk */
  constructor(desk) {
    const { t } = (this.#desk = desk);
    this.#buttons = BRUSHES.map((brush) =>
      control(
        () => this.pick(brush),
        { class: "button editor-brush", "data-brush": brush },
        picture(swatch(brush)),
        h("span", {}, this.#nameOf(brush)),
        " ",
        h("b"),
      ),
    );
    this.#fill = labelledButton("fill", t("editor.paint.fill"), () => {
      this.#filling = !this.#filling;
      this.pick(this.brush);
      if (this.#filling) desk.say(t("editor.paint.fillAbout"));
    });
    const brushes = h(
      "div",
      { class: "editor-palette", role: "toolbar", "aria-label": t("editor.paint.brushes") },
      ...this.#buttons,
      this.#fill,
    );
    new Rove(brushes).hold([...this.#buttons, this.#fill]);
    const keys = hint(t("editor.paint.keys"));
    keys.classList.add("editor-keys");
    this.element = h(
      "div",
      {},
      brushes,
      h("p", { class: "editor-total" }, this.#total, h("span", {}, t("editor.paint.box"))),
      keys,
    );
    this.pick(this.brush);
  }

  /** Icons go on one cell at a time. */
  get fills() {
    return this.#filling && !isIcon(this.brush);
  }

  /** @param {Brush} brush @param {boolean} [aloud] */
  pick(brush, aloud = false) {
    this.brush = brush;
    this.#buttons.forEach((button, index) => press(button, BRUSHES[index] === brush));
    press(this.#fill, this.#filling);
    if (aloud) this.#desk.announce(this.describe(brush));
  }

  /** @param {boolean} filling */
  setFilling(filling) {
    this.#filling = filling;
    this.pick(this.brush);
  }

  /** @param {Brush} brush */
  describe(brush) {
    return this.#buttons[BRUSHES.indexOf(brush)].getAttribute("aria-label") ?? "";
  }

  /** @param {Grid} grid @param {Brush} [lacking] */
  show(grid, lacking) {
    const [{ t }, land] = [this.#desk, landOf(grid)];
    BRUSHES.forEach((brush, index) => {
      const [button, name] = [this.#buttons[index], this.#nameOf(brush)];
      const count = land.filter(({ region, icon }) => region === brush || icon === brush).length;
      setText(button.children[2], brush === "hole" ? "" : count);
      set(button, "aria-label", brush === "hole" ? name : `${name} ${t("editor.cells", { count })}`);
      set(button, "data-fault", brush === lacking);
    });
    setText(this.#total, t("editor.cells", { count: land.length }));
  }

  /** @param {Brush} brush */
  #nameOf(brush) {
    return this.#desk.t(isIcon(brush) || brush === "hole" ? `editor.brush.${brush}` : `regionColour.${brush}`);
  }
}

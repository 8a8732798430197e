// Painting the grid by tap, drag or keyboard.

import { RADIUS } from "../../table/hex.js";
import { BRUSHES, SIGNS, flood, isIcon, painted, rowsOf, spotAt } from "./grid.js";
import { ARROWS } from "./grid-view.js";
import { distance } from "./warp.js";

/** @import { Point } from "../../table/hex.js" */
/** @import { Brush, Spot } from "./grid.js" */
/** @typedef {{ brush: Brush, remove: boolean }} Stroke One step to undo. */

/** A drag paints a cell only well inside it, so that a line may cut a neighbour's corner. */
const DRAG_REACH = RADIUS * 0.75;

export class Painter {
  #desk;
  #view;
  #draft;
  #tools;
  /** @type {{ stroke: Stroke, pointer: number, last: Point, drags: boolean } | null} */
  #held = null;

  /**
   * @param {import("./editor.js").Desk} desk @param {import("./grid-view.js").GridView} view
   * @param {import("./draft.js").Draft<import("../../../pkg/marabunta.js").MapFile>} draft
   * @param {{ palette: import("./palette.js").Palette, tracing: import("./tracing.js").Tracing }} tools
   */
  constructor(desk, view, draft, tools) {
    this.#desk = desk;
    this.#view = view;
    this.#draft = draft;
    this.#tools = tools;
    const { surface } = view;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#drag(event));
    surface.addEventListener("pointerup", () => (this.#held = null));
    surface.addEventListener("pointercancel", () => this.#abandon());
    surface.addEventListener("keydown", (event) => this.#key(event));
    // A screen reader clicks with no pointer.
    surface.addEventListener("click", (event) => {
      const spot = event.detail === 0 && !tools.tracing.active && view.spotOf(event);
      if (spot) this.#speak(spot, this.#tap(spot));
    });
  }

  /** @param {Spot} spot @param {Brush} [brush] @param {boolean} [fills] @returns {Stroke} */
  #tap(spot, brush = this.#tools.palette.brush, fills = this.#tools.palette.fills) {
    const stroke = { brush, remove: spot.icon === brush };
    this.#paint(fills ? flood(this.#view.grid, spot, this.#tools.tracing.photo?.alike(spot)) : [spot], stroke);
    if (isIcon(brush) && !spot.region) this.#desk.say(this.#desk.t("editor.paint.landFirst"));
    return stroke;
  }

  /** @param {Spot[]} spots @param {Stroke} stroke */
  #paint(spots, stroke) {
    this.#draft.change({ rows: rowsOf(painted(this.#view.grid, spots, stroke.brush, stroke.remove)) }, stroke);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#tools.tracing.active || event.button !== 0) return;
    // A second finger means a pinch, so the first was not meant to paint.
    if (!event.isPrimary) return this.#abandon();
    const last = this.#view.pointOf(event);
    const spot = this.#view.spotNear(last);
    const { brush, fills } = this.#tools.palette;
    this.#view.surface.setPointerCapture(event.pointerId);
    this.#held = {
      stroke: spot ? this.#tap(spot) : { brush, remove: false },
      pointer: event.pointerId,
      last,
      drags: !fills,
    };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const held = this.#held;
    if (held?.pointer !== event.pointerId || !held.drags) return;
    const [from, to] = [held.last, this.#view.pointOf(event)];
    const steps = Math.ceil(distance(from, to) / 6);
    const along = Array.from({ length: steps }, (_, index) => (index + 1) / steps);
    held.last = to;
    this.#paint(
      along.flatMap(
        (part) =>
          this.#view.spotNear({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, DRAG_REACH) ??
          [],
      ),
      held.stroke,
    );
  }

  #abandon() {
    if (this.#held) this.#draft.abandon(this.#held.stroke);
    this.#held = null;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const spot = this.#view.spotOf(event);
    // AltGr, which some keyboards need for # and *, is reported as Ctrl with Alt.
    if (!spot || event.metaKey || event.ctrlKey !== event.altKey) return;
    const { key } = event;
    const { grid, rove } = this.#view;
    const { palette } = this.#tools;
    const typed =
      key === "Delete" || key === "Backspace" ? "hole" : BRUSHES.find((brush) => SIGNS[brush] === key.toUpperCase());
    if (key === "Enter" || key === " ") {
      this.#speak(spot, this.#tap(spot));
    } else if (event.shiftKey && ARROWS[key]) {
      // The focus has moved already.
      this.#paint([spot, grid.spots[rove.current]], { brush: palette.brush, remove: false });
    } else if (typed) {
      this.#speak(spot, this.#tap(spot, typed, false));
      if (key.length === 1 && !isIcon(typed)) rove.controls[rove.current + 1]?.focus();
    } else if (/^[1-9]$/.test(key)) {
      palette.pick(BRUSHES[Number(key) - 1], true);
    } else if (key.toUpperCase() === "F") {
      this.#speak(spot, this.#tap(spot, palette.brush, !isIcon(palette.brush)));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Says what a spot now holds, and the brush's count. @param {Spot} spot @param {Stroke} stroke */
  #speak(spot, { brush }) {
    const { grid, rove } = this.#view;
    if (isIcon(brush) && !spot.region) return;
    const label = rove.controls[grid.spots.indexOf(spotAt(grid, spot) ?? spot)].getAttribute("aria-label");
    this.#desk.announce(`${label}. ${this.#tools.palette.describe(brush)}`);
  }
}

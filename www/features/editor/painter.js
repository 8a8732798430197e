// Painting the grid by tap, drag or keyboard.

import { RADIUS, distance, toward } from "../../table/hex.js";
import { arrowOf } from "./controls.js";
import { BRUSHES, SIGNS, flood, isIcon, painted, rowsOf } from "./grid.js";
import { describeBrush } from "./palette.js";
import { alike } from "./photo.js";

/** @import { Brush, Spot } from "./grid.js" */
/** @typedef {{ brush: Brush, remove: boolean }} Stroke One step to undo. */

/** A drag paints a cell only well inside it, so that a line may cut a neighbour's corner. */
const DRAG_REACH = RADIUS * 0.75;

/**
 * @param {import("./editor.js").Desk} desk @param {import("./grid-view.js").GridView} view
 * @param {import("./draft.js").Draft<import("../../../pkg/marabunta.js").MapFile>} draft @param {import("./map-pane.js").Hand} hand
 */
export function listenToPainting({ t, say, announce }, view, draft, hand) {
  /** @type {{ stroke: Stroke, pointer: number, last: import("../../table/hex.js").Point } | null} */
  let held = null;

  /** @param {Spot[]} spots @param {Stroke} stroke */
  const paint = (spots, stroke) =>
    draft.change({ rows: rowsOf(painted(view.grid, spots, stroke.brush, stroke.remove)) }, stroke);

  /** Icons go on one cell at a time. @param {Spot} spot @returns {Stroke} */
  function tap(spot, brush = hand.brush, fills = hand.filling) {
    const stroke = { brush, remove: spot.icon === brush };
    const passes = view.underlay && alike(view.underlay, spot);
    paint(fills && !isIcon(brush) ? flood(view.grid, spot, passes) : [spot], stroke);
    if (isIcon(brush) && !spot.region) say(t("editor.paint.landFirst"));
    return stroke;
  }

  /** Taps, and then says what the spot holds and the brush's count. @param {Spot} spot */
  function tapAloud(spot, brush = hand.brush, fills = hand.filling) {
    const cell = view.rove.controls[view.grid.spots.indexOf(spot)];
    tap(spot, brush, fills);
    if (spot.region || !isIcon(brush))
      announce(`${cell.getAttribute("aria-label")}. ${describeBrush(t, view.grid, brush)}`);
  }

  function abandon() {
    if (held) draft.abandon(held.stroke);
    held = null;
  }

  view.surface.addEventListener("pointerdown", (event) => {
    if (view.isAligning || event.button !== 0) return;
    // A second finger means a pinch, so the first was not meant to paint.
    if (!event.isPrimary) return abandon();
    const last = view.pointOf(event);
    const spot = view.spotNear(last);
    view.surface.setPointerCapture(event.pointerId);
    held = { stroke: spot ? tap(spot) : { brush: hand.brush, remove: false }, pointer: event.pointerId, last };
  });
  view.surface.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId || (hand.filling && !isIcon(hand.brush))) return;
    const [from, to] = [held.last, view.pointOf(event)];
    const steps = Math.ceil(distance(from, to) / 6);
    const along = Array.from({ length: steps }, (_, index) => toward(from, to, (index + 1) / steps));
    const crossed = along.flatMap((point) => view.spotNear(point, DRAG_REACH) ?? []);
    held.last = to;
    paint(crossed, held.stroke);
  });
  view.surface.addEventListener("pointerup", () => (held = null));
  view.surface.addEventListener("pointercancel", abandon);

  // A screen reader clicks with no pointer.
  view.surface.addEventListener("click", (event) => {
    const spot = event.detail === 0 && !view.isAligning && view.spotOf(event);
    if (spot) tapAloud(spot);
  });

  view.surface.addEventListener("keydown", (event) => {
    const [spot, { key }, { grid, rove }] = [view.spotOf(event), event, view];
    // AltGr, which some keyboards need for # and *, is reported as Ctrl with Alt.
    if (!spot || event.metaKey || event.ctrlKey !== event.altKey) return;
    const typed =
      key === "Delete" || key === "Backspace" ? "hole" : BRUSHES.find((brush) => SIGNS[brush] === key.toUpperCase());
    if (key === "Enter" || key === " ") {
      tapAloud(spot);
    } else if (event.shiftKey && arrowOf(key)) {
      // The focus has moved already.
      paint([spot, grid.spots[rove.current]], { brush: hand.brush, remove: false });
    } else if (typed) {
      tapAloud(spot, typed, false);
      if (key.length === 1 && !isIcon(typed)) rove.controls[rove.current + 1]?.focus();
    } else if (/^[1-9]$/.test(key)) {
      hand.take({ brush: BRUSHES[Number(key) - 1] });
      announce(describeBrush(t, grid, hand.brush));
    } else if (key.toUpperCase() === "F") {
      tapAloud(spot, hand.brush, true);
    } else {
      return;
    }
    event.preventDefault();
  });
}

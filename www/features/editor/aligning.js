// Lining a photo up with the grid by hand: by drag, pinch or pins.

import { RADIUS, centre, distance } from "../../table/hex.js";
import { moved } from "./photo.js";
import { carrying } from "./warp.js";

/** @import { Point } from "../../table/hex.js" */
/** @import { Underlay } from "./photo.js" */

const MOST_PINS = 4;

/**
 * The view follows the fingers, and the draft takes one step when the last of them lifts.
 * @param {import("./editor.js").Desk} desk @param {import("./grid-view.js").GridView} view @param {import("./draft.js").Draft<any>} draft
 * @param {{ isPinning: () => boolean, isHeldByPins: () => boolean }} pins
 */
export function listenToAligning({ t, say }, view, draft, { isPinning, isHeldByPins }) {
  /** @type {Map<number, { from: Point, to: Point }>} */
  const fingers = new Map();
  /** The photo as it lay when a finger last came or went. @type {Underlay} */
  let gripped;
  let pinched = false;

  /** @param {Underlay} underlay */
  function grip(underlay) {
    gripped = underlay;
    for (const finger of fingers.values()) finger.from = finger.to;
    view.showPhoto(underlay);
  }

  /** Takes what was under each finger to where that finger is now. */
  function carried() {
    const points = [...gripped.pins.map((pin) => ({ from: pin, to: pin })), ...fingers.values()];
    const [from, to] = [points.map(({ from }) => from), points.map(({ to }) => to)];
    return moved(gripped, carrying(from, to));
  }

  /** Snaps a finger to the middle of its cell, and leaves a pin there. @param {{ to: Point }} finger */
  function pinned(finger) {
    const spot = view.spotNear(finger.to);
    if (!spot) return undefined;
    finger.to = centre(spot);
    const underlay = carried();
    if (!underlay) say(t("editor.photo.badPin"), true);
    return underlay ? { ...underlay, pins: [...underlay.pins, finger.to] } : draft.state.underlay;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const underlay = (isPinning() && !pinched && event.type === "pointerup" && pinned(finger)) || view.underlay;
    fingers.delete(event.pointerId);
    if (underlay) grip(underlay);
    if (fingers.size === 0) draft.trace(underlay);
  }

  view.surface.addEventListener("pointerdown", (event) => {
    const { underlay } = view;
    if (!view.isAligning || !underlay || event.button !== 0 || fingers.size === 2) return;
    if (fingers.size === 1 && isHeldByPins()) return;
    const point = view.pointOf(event);
    view.surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { from: point, to: point });
    pinched = fingers.size > 1;
    // A drag takes over the pin that it starts on, or the nearest once all are in.
    const [nearest, ...others] = underlay.pins.toSorted((a, b) => distance(a, point) - distance(b, point));
    const takesOver = underlay.pins.length === MOST_PINS || (nearest && distance(nearest, point) < RADIUS);
    grip(takesOver ? { ...underlay, pins: others } : underlay);
  });
  view.surface.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.to = view.pointOf(event);
    view.showPhoto(carried() ?? view.underlay);
  });
  view.surface.addEventListener("pointerup", release);
  view.surface.addEventListener("pointercancel", release);
}

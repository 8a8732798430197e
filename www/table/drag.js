// Dragging an item from one plate to the other.

import { SLOP } from "./presses.js";

/** A drag that never went further than this was a hasty tap. */
const HASTY = 30;

/** @param {HTMLElement} item @param {HTMLElement} first The first plate. @param {() => void} onDrop Called when it is let go on its way to the other plate. */
export function dragBetweenPlates(item, first, onDrop) {
  /** @type {PointerEvent | null} */
  let start = null;
  /** Measured once a drag is under way. @type {{ seat: string, middle: number, scale: number } | null} */
  let drag = null;
  let furthest = 0;
  const release = () => {
    if (drag) item.style.transform = drag.seat;
    [start, drag] = [null, null];
    item.removeAttribute("data-dragging");
  };

  item.addEventListener("pointerdown", (event) => {
    furthest = 0;
    if (!item.hasAttribute("data-draggable") || event.button !== 0) return;
    start = event;
    item.setPointerCapture(event.pointerId);
  });
  item.addEventListener("pointermove", (event) => {
    if (!start) return;
    const [across, down] = [event.x - start.x, event.y - start.y];
    furthest = Math.max(furthest, Math.hypot(across, down));
    if (furthest <= SLOP) return;
    if (!drag) {
      const { x, width } = first.getBoundingClientRect();
      // The host may have scaled the table, and a tray that faces the far player is upside down.
      const scale = (width / first.offsetWidth) * (item.closest("[data-facing=blue]") ? -1 : 1);
      drag = { seat: item.style.transform, middle: scale < 0 ? x : x + width, scale };
      item.setAttribute("data-dragging", "");
    }
    item.style.transform = `${drag.seat} translate(${across / drag.scale}px, ${down / drag.scale}px)`;
  });
  item.addEventListener("pointerup", (event) => {
    const nearer = start && drag ? (event.x - start.x) * Math.sign(drag.middle - start.x) : 0;
    const crossed = drag && (furthest <= HASTY || nearer > HASTY);
    release();
    if (crossed) onDrop();
  });
  item.addEventListener("pointercancel", release);
  item.addEventListener("click", (event) => {
    if (furthest > SLOP && event.detail > 0) event.stopPropagation();
  });
}

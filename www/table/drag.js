// Dragging an item from one plate to the other.

/** A pointer that moves less than this, in pixels, is tapping. */
const SLOP = 8;

/** @param {HTMLElement} item @param {HTMLElement} plates @param {() => void} onDrop Called when it is let go over the other plate. */
export function dragBetweenPlates(item, plates, onDrop) {
  /** @type {PointerEvent | null} */
  let start = null;
  /** Measured once a drag is under way. @type {{ seat: string, middle: number, scale: number } | null} */
  let drag = null;
  let dragged = false;
  const release = () => {
    if (drag) item.style.transform = drag.seat;
    [start, drag] = [null, null];
    item.removeAttribute("data-dragging");
  };

  item.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (!item.hasAttribute("data-draggable") || event.button !== 0) return;
    start = event;
    item.setPointerCapture(event.pointerId);
  });
  item.addEventListener("pointermove", (event) => {
    if (!start) return;
    const [across, down] = [event.x - start.x, event.y - start.y];
    dragged ||= Math.hypot(across, down) > SLOP;
    if (!dragged) return;
    if (!drag) {
      const { x, width } = plates.getBoundingClientRect();
      // The host may have scaled the table, and a tray that faces the far player is upside down.
      const scale = (width / plates.offsetWidth) * (item.closest("[data-facing=blue]") ? -1 : 1);
      drag = { seat: item.style.transform, middle: x + width / 2, scale };
      item.setAttribute("data-dragging", "");
    }
    item.style.transform = `${drag.seat} translate(${across / drag.scale}px, ${down / drag.scale}px)`;
  });
  item.addEventListener("pointerup", (event) => {
    const crossed = start && drag && start.x < drag.middle !== event.x < drag.middle;
    release();
    if (crossed) onDrop();
  });
  item.addEventListener("pointercancel", release);
  item.addEventListener("click", (event) => {
    if (dragged && event.detail > 0) event.stopPropagation();
  });
}

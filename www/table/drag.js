// Dragging an item from one band of the tray to the other.

/** A pointer that moves less than this, in pixels, is tapping. */
const SLOP = 8;

/** @param {HTMLElement} item @param {() => void} onDrop Called when it is let go over the other band. */
export function dragBetweenBands(item, onDrop) {
  /** @type {PointerEvent | null} */
  let start = null;
  let dragged = false;
  // A tray that faces the far player is upside down, and so is the way a finger moves on it.
  const facing = () => (item.closest("[data-facing=blue]") ? -1 : 1);
  const release = () => {
    start = null;
    item.style.removeProperty("translate");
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
    const [across, down] = [(event.x - start.x) * facing(), (event.y - start.y) * facing()];
    dragged ||= Math.hypot(across, down) > SLOP;
    if (!dragged) return;
    item.setAttribute("data-dragging", "");
    item.style.translate = `${across}px ${down}px`;
  });
  item.addEventListener("pointerup", (event) => {
    const toward = item.style.getPropertyValue("--band") === "1" ? -1 : 1;
    const crossed = start && (event.y - start.y) * facing() * toward > item.offsetHeight * 0.4;
    release();
    if (dragged && crossed) onDrop();
  });
  item.addEventListener("pointercancel", release);
  item.addEventListener("click", (event) => {
    if (dragged && event.detail > 0) event.stopPropagation();
  });
}

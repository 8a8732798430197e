// Follows each finger on the table: it shows the press, notices a long one, and clicks as soon as the finger lifts.

const LONG_PRESS_MS = 550;
/** A pointer that moves further than this, in pixels, is no longer pressing. */
export const SLOP = 8;

/** @typedef {{ element: Element, target: EventTarget | null, start: PointerEvent, timer: number, long: boolean, lifted: boolean, crowded: boolean }} Press */

/**
 * @param {HTMLElement} root @param {(event: MouseEvent) => Element | null} aimedAt
 * @param {(element: Element) => boolean} onLongPress Says whether the press is spent, so that it does not click.
 * @returns {() => void} Ends the look of each press whose finger has lifted.
 */
export function followPresses(root, aimedAt, onLongPress) {
  /** By pointer. @type {Map<number, Press>} */
  const presses = new Map();
  /** @param {{ pointerId: number }} pointer */
  function end({ pointerId }) {
    const press = presses.get(pointerId);
    clearTimeout(press?.timer);
    press?.element.removeAttribute("data-pressed");
    presses.delete(pointerId);
  }
  const release = () => presses.forEach(({ lifted, start }) => lifted && end(start));

  root.addEventListener("pointerdown", (start) => {
    end(start);
    release();
    const element = aimedAt(start);
    if (!element) return;
    // `:active` comes late under a finger, which may yet be scrolling.
    element.setAttribute("data-pressed", "");
    const press = {
      element,
      target: start.target,
      start,
      timer: 0,
      long: false,
      lifted: false,
      crowded: !start.isPrimary,
    };
    if (press.crowded) for (const other of presses.values()) other.crowded = true;
    presses.set(start.pointerId, press);
    if (start.pointerType !== "mouse")
      press.timer = window.setTimeout(() => (press.long = onLongPress(element)), LONG_PRESS_MS);
  });
  root.addEventListener("pointermove", (event) => {
    const { start = event } = presses.get(event.pointerId) ?? {};
    if (Math.hypot(event.x - start.x, event.y - start.y) > SLOP) end(event);
  });
  // The press stays on show until the table is drawn whole, so that letting go takes no frame of its own.
  root.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    clearTimeout(press.timer);
    Object.assign(press, { lifted: true, timer: setTimeout(end, 150, event) });
  });
  root.addEventListener("pointercancel", end);
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && end(event));

  // Some browsers click at the end of a long press.
  const swallow = (/** @type {MouseEvent} */ event) =>
    event.detail && [...presses.values()].some(({ lifted, long }) => lifted && long) && event.stopPropagation();
  root.addEventListener("click", swallow, { capture: true });

  // A browser does not click while two fingers are down. For one, it first acts out a whole mouse, which takes as long
  // as the move does, so that is left to it only when the focus has to come to the game or leave the keyboard's place.
  root.addEventListener("touchend", (event) => {
    const press = [...presses.values()].find(({ lifted, target }) => lifted && target === event.target);
    if (!press || press.long || !event.cancelable) return;
    const focus = /** @type {ShadowRoot} */ (root.getRootNode()).activeElement;
    if (!press.crowded && !event.touches.length && (!focus || focus.matches(":focus-visible"))) return;
    event.preventDefault();
    const { clientX, clientY } = press.start;
    press.element.dispatchEvent(
      new MouseEvent("click", { clientX, clientY, bubbles: true, composed: true, cancelable: true, detail: 1 }),
    );
  });
  return release;
}

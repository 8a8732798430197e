// Turns clicks, keys and long presses into taps.

/** @import { Tap } from "./scene.js" */

const LONG_PRESS_MS = 550;

/** @type {WeakMap<Element, Tap>} */
const taps = new WeakMap();

/** @param {Tap} tap */
export const tapName = (tap) => Object.values(tap).join(":");

/**
 * @template {Element} E
 * @param {E} element @param {Tap} tap
 */
export function tappable(element, tap) {
  element.setAttribute("data-tap", tapName(tap));
  taps.set(element, tap);
  return element;
}

/** @param {Event} event */
function tapOf(event) {
  const element = /** @type {Element} */ (event.target).closest("[data-tap]");
  return element && taps.get(element);
}

/**
 * @param {HTMLElement} root
 * @param {(tap: Tap) => void} onTap
 * @param {(tap: Tap) => void} onAsk A long press, a right click or the `?` key.
 * @returns {() => void} Ends the look of a press, if the finger has lifted.
 */
export function listenForTaps(root, onTap, onAsk) {
  let timer = 0;
  let held = false;
  let lifted = false;
  let start = { x: 0, y: 0 };
  /** @type {Element | null} */
  let pressed = null;
  const cancel = () => {
    clearTimeout(timer);
    pressed?.removeAttribute("data-pressed");
    pressed = null;
  };

  root.addEventListener("pointerdown", (event) => {
    const tap = tapOf(event);
    cancel();
    held = lifted = false;
    start = event;
    // `:active` comes late under a finger, which may yet be scrolling.
    pressed = /** @type {Element} */ (event.target).closest("[data-tap]");
    pressed?.setAttribute("data-pressed", "");
    if (!tap || tap.on === "button" || event.pointerType === "mouse") return;
    timer = window.setTimeout(() => {
      held = true;
      onAsk(tap);
    }, LONG_PRESS_MS);
  });
  root.addEventListener("pointermove", (event) => {
    if (Math.hypot(event.x - start.x, event.y - start.y) > 8) cancel();
  });
  // The press stays on show until the table is drawn whole, so that letting go takes no frame of its own.
  root.addEventListener("pointerup", () => {
    lifted = true;
    clearTimeout(timer);
    timer = window.setTimeout(cancel, 150);
  });
  // Before it clicks, a browser acts out a whole mouse for a finger, which takes as long as the move does. It is
  // left to do so when the focus has to come to the game, or to leave a text box or the keyboard's place.
  root.addEventListener("touchend", (event) => {
    const focus = /** @type {ShadowRoot} */ (root.getRootNode()).activeElement;
    if (!pressed || held || event.touches.length || !event.cancelable || !focus || focus.matches(":focus-visible"))
      return;
    event.preventDefault();
    const where = { clientX: start.x, clientY: start.y };
    pressed.dispatchEvent(
      new MouseEvent("click", { ...where, bubbles: true, composed: true, cancelable: true, detail: 1 }),
    );
  });
  root.addEventListener("pointercancel", cancel);
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && cancel());
  root.addEventListener("contextmenu", (event) => {
    const tap = tapOf(event);
    if (!tap || tap.on === "button") return;
    event.preventDefault();
    onAsk(tap);
  });
  root.addEventListener("click", (event) => {
    const tap = tapOf(event);
    if (tap && !(held && event.detail > 0)) onTap(tap);
    held = false;
  });
  root.addEventListener("keydown", (event) => {
    const tap = tapOf(event);
    const presses = event.key === "Enter" || event.key === " ";
    if (!tap || event.ctrlKey || event.metaKey || !(presses || event.key === "?")) return;
    event.preventDefault();
    // A held key must not play move after move as the focus is led on.
    if (!event.repeat) (presses ? onTap : onAsk)(tap);
  });
  // Some browsers click a button when Space comes up, whatever was done when it went down.
  root.addEventListener("keyup", (event) => event.key === " " && tapOf(event) && event.preventDefault());
  return () => void (lifted && cancel());
}

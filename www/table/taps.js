// Turns clicks, keys and long presses into taps.

import { followPresses } from "./presses.js";

/** @import { Tap } from "./scene.js" */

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
 * @returns {() => void} Ends the look of each press whose finger has lifted.
 */
export function listenForTaps(root, onTap, onAsk) {
  let held = false;
  const release = followPresses(root, (element) => {
    const tap = taps.get(element);
    held = Boolean(tap && tap.on !== "button");
    if (tap && held) onAsk(tap);
  });
  root.addEventListener("pointerdown", () => (held = false));
  root.addEventListener("contextmenu", (event) => {
    const tap = tapOf(event);
    if (!tap || tap.on === "button") return;
    event.preventDefault();
    onAsk(tap);
  });
  root.addEventListener("click", (event) => {
    const tap = tapOf(event);
    // Some browsers click at the end of a long press.
    if (tap && !(held && event.isTrusted && event.detail > 0)) onTap(tap);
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
  return release;
}

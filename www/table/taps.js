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

/** How far from its middle a lit cell draws a tap, in pixels, but within these shares of its width. */
const SNAP = { pixels: 27, least: 0.62, most: 0.8 };

/**
 * What an event is meant for. A pointer that only just misses a lit cell is taken to mean it.
 * @param {Event} event
 */
function aimedAt(event) {
  const target = /** @type {Element} */ (event.target);
  const hit = target.closest("[data-tap]");
  const { x, y, type, detail } = /** @type {MouseEvent} */ (event);
  const points = type === "pointerdown" || (type === "click" && detail > 0);
  const board = points && !target.closest("[data-lit], button") && target.closest(":not([data-asking]) > .board");
  if (!board) return hit;
  const near = [...board.querySelectorAll("[data-cell][data-lit]")].flatMap((cell) => {
    const { left, top, width, height } = cell.getBoundingClientRect();
    const away = Math.hypot(left + width / 2 - x, top + height / 2 - y);
    const reach = Math.max(width * SNAP.least, Math.min(SNAP.pixels, width * SNAP.most));
    return away <= reach ? [{ cell, away }] : [];
  });
  return near.sort((a, b) => a.away - b.away)[0]?.cell ?? hit;
}

/** @param {Event} event */
function tapOf(event) {
  const element = aimedAt(event);
  return element && taps.get(element);
}

/**
 * @param {HTMLElement} root
 * @param {(tap: Tap) => void} onTap
 * @param {(tap: Tap) => void} onAsk A long press, a right click or the `?` key.
 * @returns {() => void} Ends the look of each press whose finger has lifted.
 */
export function listenForTaps(root, onTap, onAsk) {
  /** Says whether the thing has something to tell, which a button has not. @param {Tap | null} [tap] */
  function ask(tap) {
    if (!tap || tap.on === "button") return false;
    onAsk(tap);
    return true;
  }
  const release = followPresses(root, aimedAt, (element) => ask(taps.get(element)));
  root.addEventListener("contextmenu", (event) => ask(tapOf(event)) && event.preventDefault());
  root.addEventListener("click", (event) => {
    const tap = tapOf(event);
    if (tap) onTap(tap);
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

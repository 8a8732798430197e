// Motion that follows a move. The table is already drawn and tappable; this only decorates it.
// Only HTML elements move, by `transform` and `opacity`, which the browser plays without our thread.

import { afterPaint } from "../ui/after-paint.js";
import { h } from "../ui/dom.js";
import { tapName } from "./taps.js";

/** @import { GameEvent, Player } from "../../pkg/marabunta.js" */
/** @import { Tap } from "./scene.js" */

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Starts large and settles, so that the first frame already shows the move. @param {Element | null | undefined} element @param {number} size */
export const pop = (element, size) =>
  element?.animate({ transform: [`scale(${size})`, "none"] }, { duration: 200, easing: "ease-out" });

/** @param {HTMLElement} table @param {GameEvent[]} events @param {boolean} [tapped] A mark under the finger needs nothing to draw the eye. */
export function animate(table, events, tapped) {
  if (!wantsMotion()) return;
  const find = (/** @type {Tap} */ tap) => table.querySelector(`[data-tap="${tapName(tap)}"]`);
  /** Where the points that follow come from. @type {Element | null} */
  let source = null;
  let flights = 0;
  for (const event of events) {
    const { player } = event;
    if (event.kind === "roll") {
      table.querySelectorAll(".thrown").forEach(tumble);
    } else if (event.kind === "write" || event.kind === "cross") {
      source = find({ on: "cell", cell: event.cell });
      if (!tapped) pop(source, 1.45);
    } else if (event.kind === "totem") {
      if (!tapped) pop(find({ on: "leaf", region: event.region }), 1.14);
    } else if (event.kind === "crate") {
      source = find({ on: "group", player, group: event.group });
      if (!tapped) pop(source, 1.08);
    } else if (event.kind === "cupcake" || event.kind === "points") {
      fly(table, player, event.points, source, flights++);
    }
  }
}

/** A die jumps, spins and lands. @param {Element} die @param {number} index */
function tumble(die, index) {
  const turn = index % 2 ? 360 : -360;
  const pose = (/** @type {number} */ y, /** @type {number} */ share, size = 1) =>
    `translateY(${y}%) rotate(${turn * share}deg) scale(${size})`;
  // The dice land one by one, but their animations end together, since each end costs a frame's work.
  const landed = 0.64 + index * 0.06;
  const transform = [pose(0, 0), pose(-70, 0.55, 0.72), pose(6, 1.03), pose(0, 1), pose(0, 1)];
  die.animate({ transform, offset: [0, landed * 0.35, landed * 0.75, landed, 1] }, 560);
}

/** Shows an element for the length of an animation. @param {HTMLElement} table @param {HTMLElement} element @param {Parameters<Element["animate"]>} motion */
function briefly(table, element, ...motion) {
  const animation = table.appendChild(element).animate(...motion);
  animation.onfinish = animation.oncancel = () => element.remove();
}

/** Sends points to a player's score. @param {HTMLElement} table @param {Player} player @param {number} points @param {Element | null} from @param {number} order */
export function fly(table, player, points, from, order) {
  // Measuring waits until the move itself is painted.
  afterPaint(() => {
    const origin = table.getBoundingClientRect();
    const scale = origin.width / table.offsetWidth;
    const [start, end] = [from, table.querySelector(`.sheet.${player} .score`)].map((element) => {
      const { x, y, width, height } = element?.getClientRects().length ? element.getBoundingClientRect() : origin;
      return `translate(${(x + width / 2 - origin.x) / scale}px, ${(y + height / 2 - origin.y) / scale}px)`;
    });
    if (!scale) return;
    const transform = [`${start} scale(.4)`, `${start} scale(1.2)`, `${end} scale(.8)`];
    const chip = h("span", { class: `flying ${player}`, "aria-hidden": "true" }, `+${points}`);
    briefly(
      table,
      chip,
      { transform, offset: [0, 0.3, 1] },
      { duration: 650, delay: order * 200, easing: "ease-in-out", fill: "both" },
    );
  });
}

/** A shower of petals in the winner's colour. @param {HTMLElement} table @param {Player} winner */
export function petals(table, winner) {
  const colours = [`var(--${winner}-body)`, "var(--accent)", "#fff", "var(--region-pink)"];
  const fall = table.offsetHeight + 40;
  for (let index = 0; index < 56; index++) {
    const petal = h("span", { class: "petal" });
    Object.assign(petal.style, { left: `${Math.random() * 96}%`, background: colours[index % 4] });
    const transform = [
      "none",
      `translate(${(Math.random() - 0.5) * 160}px, ${fall}px) rotate3d(1, 1, 1, ${500 + index * 20}deg)`,
    ];
    briefly(
      table,
      petal,
      { transform },
      { duration: 2200 + Math.random() * 1400, delay: Math.random() * 1500, easing: "ease-in" },
    );
  }
}

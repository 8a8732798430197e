// Motion that follows a move. The table is already drawn and tappable; this only decorates it.

import { h } from "../ui/dom.js";
import { tapName } from "./taps.js";

/** @import { GameEvent } from "../../pkg/marabunta.js" */
/** @import { Tap } from "./scene.js" */

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element | null | undefined} element @param {number} [size] */
const pop = (element, size = 1.12) => element?.animate({ scale: [1, size, 1] }, { duration: 320, easing: "ease-out" });

/** @param {HTMLElement} table @param {GameEvent[]} events */
export function animate(table, events) {
  if (!wantsMotion()) return;
  const find = (/** @type {Tap} */ tap) => table.querySelector(`[data-tap="${tapName(tap)}"]`);
  /** Where the points that follow come from. @type {Element | null} */
  let source = null;
  let flights = 0;
  for (const event of events) {
    const { player } = event;
    if (event.kind === "roll") {
      table.querySelectorAll(".item svg").forEach(tumble);
    } else if (event.kind === "write" || event.kind === "cross") {
      source = find({ on: "cell", cell: event.cell });
      source?.querySelectorAll(":scope > .face .penned").forEach(drawOn);
      pop(source?.querySelector(".face"), 1.2);
    } else if (event.kind === "totem") {
      pop(find({ on: "leaf", region: event.region }));
    } else if (event.kind === "crate") {
      source = find({ on: "group", player, group: event.group });
      pop(source, 1.05);
    } else if (event.kind === "cupcake" || event.kind === "points") {
      const score = find({ on: "sheet", player, part: "score" })?.querySelector(".score");
      if (score)
        fly(
          table,
          h("span", { class: `flying ${player}`, "aria-hidden": "true" }, `+${event.points}`),
          source,
          score,
          flights++,
        );
    }
  }
}

/** @param {Element} die @param {number} index */
function tumble(die, index) {
  const turn = (index % 2 ? 1 : -1) * (300 + index * 30);
  const transform = [
    `translate(${-30 - index * 9}px, -46px) rotate(${turn}deg) scale(.5)`,
    `translate(0, 4px) rotate(${-turn / 30}deg)`,
    "none",
  ];
  die.animate({ transform, offset: [0, 0.75, 1] }, { duration: 420 + index * 40, easing: "ease-out" });
}

/** @param {Element} stroke @param {number} index */
function drawOn(stroke, index) {
  stroke.animate(
    { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1.01, 0] },
    { duration: 260, delay: index * 140, fill: "backwards" },
  );
}

/** @param {HTMLElement} table @param {HTMLElement} chip @param {Element | null} from @param {Element} to @param {number} order */
function fly(table, chip, from, to, order) {
  const origin = table.getBoundingClientRect();
  const over = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${x + width / 2 - origin.x}px ${y + height / 2 - origin.y}px`;
  };
  const start = over(from?.getClientRects().length ? from : table);
  const frames = { translate: [start, start, over(to)], scale: [0.4, 1.25, 0.8], offset: [0, 0.3, 1] };
  const flight = table
    .appendChild(chip)
    .animate(frames, { duration: 850, delay: order * 200, easing: "ease-in-out", fill: "both" });
  flight.oncancel = () => chip.remove();
  flight.onfinish = () => {
    chip.remove();
    pop(to, 1.4);
  };
}

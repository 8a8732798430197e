// The ten characters along an ant trail, from the Hatchling to the Queen.

import { flag, head } from "../../art/ants.js";
import { at, each, line } from "../../art/brushes.js";
import { face } from "../../art/faces.js";
import { daisy, tuft } from "../../art/plants.js";
import { mound } from "../../art/things.js";
import { LEVEL_NUMBERS } from "../../engine/levels.js";
import { icon } from "../../table/icons.js";
import { h, picture } from "../../ui/dom.js";

const [WIDTH, HEIGHT] = [340, 320];
/** Where each level stands. */
const STOPS = [
  [70, 272],
  [174, 278],
  [278, 266],
  [290, 188],
  [176, 200],
  [68, 190],
  [62, 108],
  [152, 108],
  [240, 110],
  [288, 36],
];

/** A smooth curve from the picture's edge through the first stops. @param {number} count */
function trail(count) {
  const points = [[-140, 266], ...STOPS];
  const curves = points.slice(1, count + 1).map(([x, y], index) => {
    const [before, from, after] = [points[index - 1] ?? points[0], points[index], points[index + 2] ?? [x, y]];
    const leaving = [from[0] + (x - before[0]) / 4, from[1] + (y - before[1]) / 4];
    const arriving = [x - (after[0] - from[0]) / 4, y - (after[1] - from[1]) / 4];
    return `C${[...leaving, ...arriving, x, y].join(" ")}`;
  });
  return `M${points[0].join(" ")}${curves.join("")}`;
}

/** @param {number} next The trail is trodden up to this level. */
const garden = (next) =>
  each(
    [
      [20, 22, 1],
      [186, 24, 0.7],
      [122, 244, 0.6],
      [326, 122, 0.7],
      [228, 246, 0.6],
    ],
    ([x, y, size]) => at(x, y, size, daisy),
  ) +
  each(
    [
      [52, 62],
      [150, 66],
      [216, 58],
      [112, 160],
      [14, 160],
      [326, 310],
      [14, 246],
    ],
    ([x, y]) => at(x, y, 0.7, tuft("#0002")),
  ) +
  at(104, 40, 1.5, mound(1.1)) +
  at(106, 24, 0.5, flag("blue")) +
  line(trail(STOPS.length), "#3d2410", 25) +
  line(trail(STOPS.length), "#8a5a2c", 20) +
  line(trail(next), "#ecc283", 20) +
  line(trail(next), "#c0221f", 3, 'stroke-dasharray="0 9"');

/**
 * @param {import("../../text/words.js").Words} t @param {Set<number>} beaten @param {number} next
 * @param {(level: number) => void} show
 */
export function levelPath(t, beaten, next, show) {
  const stops = LEVEL_NUMBERS.map((level) => {
    const name = t(`rung.${level}.name`);
    const stop = h(
      "button",
      {
        type: "button",
        "data-level": level,
        "aria-current": level === next && "step",
        "aria-label": `${level} ${name}${beaten.has(level) ? `, ${t("progress.isBeaten")}` : ""}`,
        onclick: () => show(level),
      },
      picture(face(level), "-22 -22 44 44"),
      h("span", {}, `${level}\u00a0${name}`),
      beaten.has(level) && h("i", {}, icon("check")),
      level === next && h("em", {}, picture(head("red", "glad"), "-38 -50 74 76"), h("b", {}, t("player.you"))),
    );
    const [x, y] = STOPS[level - 1];
    stop.style.left = `${(100 * x) / WIDTH}%`;
    stop.style.top = `${(100 * y) / HEIGHT}%`;
    return stop;
  });
  return h("div", { class: "lawn-path" }, h("div", {}, picture(garden(next), `0 0 ${WIDTH} ${HEIGHT}`), ...stops));
}

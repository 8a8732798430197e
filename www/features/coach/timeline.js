// The chance to win through a game, as a chart that snaps to the mistakes.

import { INK, PLAYERS, flat, line } from "../../art/brushes.js";
import { percent } from "../../present/reasons.js";
import { changed, h, set, shape } from "../../ui/dom.js";
import { opponentOf } from "./findings.js";

/** @import { Decision, Player } from "../../../pkg/marabunta.js" */
/** @import { Findings } from "./findings.js" */

/** A round has a split, a choice and two turns. */
const DECISIONS = 4;

/** @param {HTMLElement} element @param {number} x @param {number} y In percent of the chart. */
function pin(element, x, y) {
  Object.assign(element.style, { left: `${x}%`, top: `${y}%` });
  return element;
}

export class Timeline {
  #plot = h("div");
  /** For the keyboard and for screen readers. A finger works on the chart itself. */
  #slider = h("input", { type: "range", min: 0 });
  element = h("div", { class: "coach-chart" }, this.#plot, this.#slider);
  /** @type {{ mistake: Decision, x: number }[]} */
  #stops = [];
  #side;
  #rounds;

  /** @param {Player} side Whose chance it is. @param {number} rounds @param {(mistake: Decision) => void} visit */
  constructor(side, rounds, visit) {
    this.#side = side;
    this.#rounds = rounds;
    const snap = (/** @type {PointerEvent} */ { clientX, buttons }) => {
      const { left, width } = this.element.getBoundingClientRect();
      const distance = (/** @type {{ x: number }} */ { x }) => Math.abs(x - (100 * (clientX - left)) / width);
      const [nearest] = this.#stops.toSorted((a, b) => distance(a) - distance(b));
      if (nearest && buttons) visit(nearest.mistake);
    };
    this.element.addEventListener("pointerdown", snap);
    this.element.addEventListener("pointermove", snap);
    this.#slider.addEventListener("input", () => visit(this.#stops[Number(this.#slider.value)].mistake));
  }

  /** @param {Findings} findings @param {Decision | undefined} marked @param {string} label @param {string} [value] */
  show(findings, marked, label, value) {
    const { report, mistakes } = findings;
    set(this.#slider, "aria-label", label);
    set(this.#slider, "aria-valuetext", value);
    if (!changed(this, findings, marked)) return;
    const falls = report.decisions.map((decision) => {
      const place = report.decisions.filter(({ round }) => round === decision.round).indexOf(decision);
      const x = (100 * (decision.round - 1 + Math.min(place + 0.5, DECISIONS) / DECISIONS)) / this.#rounds;
      const [from, to] = [decision.chance + decision.cost, decision.chance].map((chance) =>
        decision.player === this.#side ? 100 - percent(chance) : percent(chance),
      );
      return { mistake: decision, x, from, to };
    });
    const stops = falls.filter(({ mistake }) => mistakes.includes(mistake));
    this.#stops = stops;
    set(this.#slider, "disabled", !stops.length);
    set(this.#slider, "max", Math.max(stops.length - 1, 0));
    this.#slider.value = String(stops.findIndex(({ mistake }) => mistake === marked));

    const step = 25 / DECISIONS / this.#rounds;
    const points = falls.map(({ x, from, to }) => `L${x - step} ${from}L${x + step} ${to}`);
    const [start, end] = [falls[0]?.from ?? 50, findings.isWhole ? 100 : (falls.at(-1)?.x ?? 0)];
    const path = `M0 ${start}${points.join("")}H${end}`;
    const fall = stops.find(({ mistake }) => mistake === marked);
    const markup =
      flat(`${path}V0H0Z`, PLAYERS[opponentOf(this.#side)].wash) +
      flat(`${path}V100H0Z`, PLAYERS[this.#side].wash) +
      line("M0 50H100", "#0003", 1) +
      line(path, INK, 1.5) +
      (fall ? line(`M${fall.x - step} ${fall.from}L${fall.x + step} ${fall.to}`, "currentColor", 3.5) : "");
    const dots = stops.map((stop) => pin(h("i", { "data-marked": stop === fall }), stop.x, stop.to));
    // They stand in the corner that is furthest from the fall.
    const figures = fall && h("b", { "data-left": fall.x > 50 }, `${100 - fall.from}% → ${100 - fall.to}%`);
    const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
    this.#plot.replaceChildren(shape("svg", box, markup), ...dots, figures ?? "");
  }
}

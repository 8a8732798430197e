// Every decision of a review: as a chart of the winning chance to scrub along, and as buttons round by round.

import { PLAYERS, flat, line } from "../../art/brushes.js";
import { percent } from "../../present/reasons.js";
import { changed, h, set, shape } from "../../ui/dom.js";
import { heading, isError, pointsLost, shownGrade, signed } from "./cards.js";

/** @import { Decision, ReviewReport } from "../../../pkg/marabunta.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** How far down the chart a chance of that decision's player lies, from 0 to 100. Red's share is below the line. @param {Decision} decision @param {number} chance */
const depth = ({ player }, chance) => 100 * (player === "red" ? 1 - chance : chance);

/** @param {ReviewReport} report */
function plot({ chances, decisions }) {
  const width = 100 / Math.max(1, decisions.length);
  const falls = decisions.map((it, index) => {
    const [before, after] = [it.chance + it.cost, it.chance].map((chance) => depth(it, chance).toFixed(1));
    return `L${((index + 0.3) * width).toFixed(1)} ${before}L${((index + 0.7) * width).toFixed(1)} ${after}`;
  });
  const path = `M0 ${percent(1 - chances[0])}${falls.join("")}L100 ${percent(1 - chances[chances.length - 1])}`;
  const shares = flat("M0 0H100V100H0Z", PLAYERS.blue.wash) + flat(`${path}V100H0Z`, PLAYERS.red.wash);
  const markup = shares + line("M0 50H100", "#0004", 1) + line(path, "#35261a", 1.5);
  return shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, markup);
}

export class Timeline {
  chart = h("div", { class: "coach-chart" });
  rounds = h("ol", { class: "coach-rounds" });
  /** @type {HTMLInputElement} */
  #slider;
  #needle = h("i", { class: "coach-needle" });
  /** @type {HTMLElement[]} */
  #buttons = [];
  #report;
  #visit;

  /** @param {ReviewReport} report @param {(index: number) => void} visit */
  constructor(report, visit) {
    const { decisions } = report;
    this.#report = report;
    this.#visit = visit;
    // The place after the last decision is the summary's.
    this.#slider = h("input", {
      type: "range",
      min: 0,
      max: decisions.length,
      oninput: () => visit(Number(this.#slider.value)),
    });
    const dots = decisions.flatMap((decision, index) => {
      if (!isError(decision)) return [];
      const dot = h("i", { class: `coach-dot ${decision.player}`, "data-grade": decision.grade });
      Object.assign(dot.style, { left: this.#left(index), top: `${depth(decision, decision.chance)}%` });
      return [dot];
    });
    this.chart.append(plot(report), this.#needle, ...dots, this.#slider);
  }

  /** @param {number} index */
  #left(index) {
    return `${(100 * (index + 0.5)) / this.#report.decisions.length}%`;
  }

  /** @param {Words} t @param {Names} names @param {number} index The decision in view, or -1. */
  show(t, names, index) {
    const { decisions } = this.#report;
    if (changed(this.rounds, t.lang, names.red, names.blue)) this.#list(t, names);
    this.#slider.value = String(index < 0 ? decisions.length : index);
    set(this.#slider, "aria-label", t("review.chart"));
    set(this.#slider, "aria-valuetext", index < 0 ? t("review.summary") : heading(t, names, decisions[index]));
    set(this.#needle, "hidden", index < 0);
    this.#needle.style.left = this.#left(index);
    this.#buttons.forEach((button, at) => set(button, "aria-current", at === index && "step"));
  }

  /** @param {Words} t @param {Names} names */
  #list(t, names) {
    const { decisions, rolls } = this.#report;
    this.#buttons = decisions.map((decision, index) => {
      const { player, kind } = decision;
      const grade = shownGrade(decision);
      const lost = signed(-pointsLost(decision));
      const label = `${heading(t, names, decision)}, ${t(`grade.${grade}`)}.`;
      return h(
        "button",
        {
          type: "button",
          class: player,
          "data-grade": grade,
          "data-decision": index,
          onclick: () => this.#visit(index),
        },
        h("span", { class: "unseen" }, label),
        h("small", { "aria-hidden": "true" }, t(`review.short.${kind}`)),
        h("b", { "aria-hidden": String(!isError(decision)) }, isError(decision) ? lost : grade === "lost" ? "–" : "✓"),
      );
    });
    const count = Math.max(rolls.length, decisions.at(-1)?.round ?? 0);
    const items = Array.from({ length: count }, (_, index) => {
      const luck = percent(rolls[index] ?? 0);
      const roll = luck ? t("review.roll", { name: names[luck > 0 ? "red" : "blue"], points: Math.abs(luck) }) : "";
      const own = this.#buttons.filter((_, at) => decisions[at].round === index + 1);
      return h(
        "li",
        {},
        h("p", {}, h("b", {}, t("review.round", { round: index + 1 })), h("span", {}, roll)),
        h("div", {}, ...own),
      );
    });
    this.rounds.replaceChildren(...items);
  }
}

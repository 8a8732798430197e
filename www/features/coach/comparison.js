// One mistake beside the better play. Whichever is chosen is played out on the table, an action at a time.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { differenceInWords, percent, whyItMatters } from "../../present/reasons.js";
import { nameItem } from "../../table/describe.js";
import { changed, h, picture, set, setText } from "../../ui/dom.js";
import { harmOf, opponentOf } from "./findings.js";

/** @import { Decision, GameEvent, View } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Scene, Status } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** A position in a line of play, with all that has happened since the decision. @typedef {{ view: View, events: GameEvent[] }} Frame */

const FRAME_MS = 450;

/** The moves of a line up to the end of its first split or turn. @param {string[]} line */
export const firstPlay = (line) => line.slice(0, line.findIndex((move) => /^(split|end)/.test(move)) + 1);

/** @param {Match} match @param {number} at @param {string[]} line @returns {Frame[]} */
function framesOf(match, at, line) {
  const frames = (/** @type {Match["game"]} */ game) => {
    const steps = game.history(at);
    const stops = [0, ...steps.flatMap((step, index) => (step.endsAction ? [index + 1] : []))];
    return stops.map((stop) => ({
      view: game.viewAt(at + stop),
      events: steps.slice(0, stop).flatMap((step) => step.events),
    }));
  };
  return match.trying(line, frames, at);
}

/** Who holds what, once a plate is taken. @param {Frame[]} frames */
const dealt = (frames) => frames.find(({ view }) => view.phase === "resolve")?.view.items ?? [];

export class Comparison {
  /** @type {"played" | "best"} */
  shown = "played";
  #buttons = /** @type {const} */ (["played", "best"]).map((name) =>
    h("button", { type: "button", "data-action": `show-${name}`, onclick: () => this.play(name) }, h("b"), h("small")),
  );
  #plates = h("div", { class: "coach-plates" });
  #tray = h("div", { class: "coach-compare" }, h("div", { class: "coach-switch" }, ...this.#buttons), this.#plates);
  #frame = 0;
  #lines;
  #services;
  stop = () => {};

  /** @param {Pick<import("../feature.js").Services, "time" | "presenter">} services @param {Match} match @param {Decision} decision */
  constructor(services, match, decision) {
    const { at, kind, playedLine, bestLine } = decision;
    this.#services = services;
    this.decision = decision;
    // A split is judged by the whole round that it leads to.
    const best = kind === "split" ? bestLine : firstPlay(bestLine);
    this.#lines = { played: framesOf(match, at, playedLine), best: framesOf(match, at, best) };
  }

  /** @param {"played" | "best"} name @param {number} [frame] */
  play(name, frame = matchMedia("(prefers-reduced-motion)").matches ? Infinity : 0) {
    const last = this.#lines[name].length - 1;
    this.stop();
    this.shown = name;
    this.#frame = Math.min(frame, last);
    if (frame < last) this.stop = this.#services.time.after(FRAME_MS, () => this.play(name, frame + 1));
    this.#services.presenter.draw();
  }

  /** How far down the map the better play makes its point: 0 in the top third, and 2 in the lowest. */
  get third() {
    const { player, reasons } = this.decision;
    const { view, events } = this.#lines.best[this.#lines.best.length - 1];
    const marked = events.flatMap((event) =>
      "cell" in event && event.player === player ? view.cells.filter(({ name }) => name === event.cell) : [],
    );
    const [why] = reasons;
    const cell = marked.find(({ region }) => "region" in why && region === why.region) ?? marked.at(0);
    return cell ? Math.floor((3 * cell.row) / (Math.max(...view.cells.map(({ row }) => row)) + 1)) : 0;
  }

  /** The played line is written in ink. The better one is purple, with what it replaces in pencil. @param {Scene} scene @returns {Scene} */
  scene(scene) {
    const { player, kind } = this.decision;
    const { view, events } = this.#lines[this.shown][this.#frame];
    const { cells, leaves, sheets, score } = view;
    const counted = { ...scene.view, leaves, sheets, score };
    if (this.shown === "played") return { ...scene, view: { ...counted, cells }, recent: events };
    const isOwn = (/** @type {GameEvent} */ event) => "player" in event && event.player === player;
    const replaced = this.#lines.played.at(-1)?.events.filter((event) => isOwn(event) && "cell" in event);
    const pencilled = kind === "split" ? events.filter((event) => !isOwn(event)) : replaced;
    return { ...scene, view: counted, recent: [], suggested: events.filter(isOwn), pencilled };
  }

  /** @param {Words} t @param {Names} names @returns {Status} */
  status(t, names) {
    const { decision } = this;
    if (this.shown === "played") return { line: t(`grade.${decision.grade}`), note: harmOf(t, names, decision) };
    const line = t("review.instead", { why: differenceInWords(t, decision.reasons.slice(0, 1)) });
    return { icon: "hint", tone: "advice", line, note: whyItMatters(t, decision.reasons[0]) };
  }

  /** The switch, and the plates of the chosen line. @param {Words} t @param {Names} names */
  tray(t, names) {
    const { player, chance, cost } = this.decision;
    if (!changed(this, t, this.shown, names.red, names.blue)) return this.#tray;
    this.#buttons.forEach((button, better) => {
      set(button, "aria-pressed", String(this.shown === (better ? "best" : "played")));
      setText(button.children[0], t(better ? "review.better" : "review.played", { name: names[player] }));
      setText(button.children[1], t("coach.chance", { percent: percent(chance + better * cost) }));
    });
    const [played, items] = [this.#lines.played, this.#lines[this.shown]].map(dealt);
    const plates = /** @type {const} */ ([player, opponentOf(player)]).map((holder) => {
      const held = items.filter((item) => item.holder === holder);
      const pieces = held.map((item) => {
        const isMoved = played[items.indexOf(item)].holder !== holder;
        return h("span", { "data-moved": isMoved }, picture(piece(item.name, item.effect), PIECE_BOX));
      });
      const label = t("review.gets", { name: names[holder], pieces: t.list(held.map((item) => nameItem(t, item))) });
      const plate = h("div", { class: holder, role: "img", "aria-label": label }, ...pieces);
      plate.style.flexGrow = String(held.length);
      return plate;
    });
    this.#plates.replaceChildren(...plates);
    return this.#tray;
  }
}

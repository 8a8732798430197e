// The viewer: step, scrub and jump through a game, and play on from any position.

import { button, h, set, setText } from "../ui/dom.js";
import { icon } from "../table/icons.js";
import { narrate } from "../table/narrate.js";
import { Match } from "./match.js";
import { shortNames, verdict } from "./prompt.js";

/** @import { App } from "./app.js" */

const STEPS = /** @type {const} */ (["roundBack", "back", "forward", "roundForward"]);
/** @type {Record<string, (typeof STEPS)[number] | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

export class Replay {
  #app;
  #match;
  /** The numbers of moves at which it can stand. */
  #stops;
  /** Those at which a round begins, and the last. */
  #rounds;
  #slider = h("input", { type: "range", min: 0 });
  #steps = STEPS.map((name) =>
    h("button", { type: "button", class: "button", "data-action": name, onclick: () => this.#step(name) }, icon(name)),
  );
  #playOn = button("", () => this.#resume(), { class: "button primary", "data-action": "play-on" });
  #leave;

  /** @param {App} app @param {Match} match @param {number} at @param {(() => void) | null} onLeave With this, it can be closed. */
  constructor(app, match, at, onLeave) {
    this.#app = app;
    this.#match = match;
    this.#stops = [...new Set([...match.actionEnds(), at])].sort((a, b) => a - b);
    this.#rounds = [
      ...match.game.history(0).flatMap((move, index) => (move.kind === "roll" ? [index] : [])),
      match.view.moves,
    ];
    this.view = match.game.viewAt(at);
    this.#leave =
      onLeave &&
      h("button", { type: "button", class: "button", "data-action": "leave", onclick: onLeave }, icon("close"));
    this.#slider.addEventListener("input", () => this.#go(this.#stops[Number(this.#slider.value)]));
    set(this.#slider, "max", this.#stops.length - 1);
    this.controls = h(
      "div",
      { class: "replay" },
      h("div", {}, this.#slider, this.#leave),
      h("div", {}, ...this.#steps, this.#playOn),
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === "Escape") this.#leave?.click();
    const step = KEYS[event.key];
    if (!step || event.defaultPrevented || event.target === this.#slider || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#step(step);
  }

  /** @param {(typeof STEPS)[number]} name */
  #target(name) {
    const stops = name.startsWith("round") ? this.#rounds : this.#stops;
    return /back/i.test(name)
      ? stops.findLast((stop) => stop < this.view.moves)
      : stops.find((stop) => stop > this.view.moves);
  }

  /** @param {(typeof STEPS)[number]} name */
  #step(name) {
    const at = this.#target(name);
    if (at !== undefined) this.#go(at, name === "forward");
  }

  /** @param {number} at @param {boolean} [animated] */
  #go(at, animated = false) {
    this.view = this.#match.game.viewAt(at);
    this.#app.stepped(animated ? this.#lastAction().events : []);
  }

  #lastAction() {
    const from = this.#target("back") ?? 0;
    const moves = this.#match.trying([], (game) => game.history(from), this.view.moves);
    return {
      events: moves.flatMap((move) => move.events),
      items: this.view.items.length ? this.view.items : this.#match.game.viewAt(from).items,
    };
  }

  #resume() {
    const { engine } = this.#app;
    if (this.view.moves === this.#match.view.moves) return this.#app.watch(null);
    // A branch is another game, with dice of its own.
    const record = this.#match.trying([], (game) => game.save({ seed: false }), this.view.moves);
    this.#app.open(new Match(engine.Game.load(record)), { playing: true });
  }

  /** Brings the controls up to date, and gives the tray's words. @returns {import("../table/scene.js").Scene["prompt"]} */
  show() {
    const { t, names } = this.#app;
    const { view } = this;
    const place = t("replay.place", {
      step: this.#stops.indexOf(view.moves),
      steps: this.#stops.length - 1,
      round: view.round,
    });
    this.#slider.value = String(this.#stops.indexOf(view.moves));
    set(this.#slider, "aria-label", t("replay.slider"));
    set(this.#slider, "aria-valuetext", place);
    setText(this.#playOn, t(view.result ? "replay.finish" : "replay.playOn"));
    if (this.#leave) set(this.#leave, "aria-label", t("replay.leave"));
    STEPS.forEach((name, index) => {
      set(this.#steps[index], "aria-label", t(`replay.${name}`));
      set(this.#steps[index], "aria-disabled", String(this.#target(name) === undefined));
    });
    const { events, items } = this.#lastAction();
    const short = shortNames(names);
    // The tray shows the items themselves, so a roll, a split and a choice need no list.
    const brief = events.find(({ kind }) => ["roll", "split", "take"].includes(kind));
    const note = brief
      ? t(`replay.${brief.kind}`, { name: short[brief.player] })
      : narrate(t, short, events, { ...view, items });
    return { player: null, line: view.result ? verdict(t, view, short) : place, note: note || t("replay.start") };
  }
}

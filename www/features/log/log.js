// The game so far, in plain words: in a panel, and beside a wide table. Each line leads to its position.

import { button, changed, h, picture, set } from "../../ui/dom.js";
import { at, each, line } from "../../art/brushes.js";
import { piece } from "../../art/pieces.js";
import { narrate } from "../../table/narrate.js";
import { Rove } from "../../table/rove.js";
import { isolated } from "../../text/words.js";

/** @import { GameEvent } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */

export const needs = /** @type {const} */ (["t", "stage", "presenter", "table", "go"]);
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/** The log beside the table is written this long after a move, so that the move is painted first. */
const AFTER_MS = 120;

/** The items of a roll, a split or a choice, in a row. @param {GameEvent} event @param {Match["view"]} rolled */
function diceOf(event, { items }) {
  const groups =
    event.kind === "roll"
      ? [items.map(({ name }) => name)]
      : event.kind === "split"
        ? [event.rest, event.withTile]
        : event.kind === "take" && [event.items];
  if (!groups) return null;
  const row = groups.flatMap((group, index) => [
    ...(index ? [line("M0-24V26", "currentColor", 4)] : []),
    ...items.filter(({ name }) => group.includes(name)).map(({ name, effect }) => piece(name, effect)),
  ]);
  return picture(
    each(row, (markup, index) => at(index * 57, 0, 1, markup)),
    "-29 -30 458 60",
  );
}

/** The rounds of one game, the newest first. */
class Rounds {
  element = h("div");
  #rove = new Rove(this.element);
  #list = this.element.appendChild(h("ol", { class: "log" }));
  /** The view after the latest roll. @type {Match["view"] | undefined} */
  #rolled;
  /** How many moves it tells. */
  told = 0;

  /** Adds the moves that it lacks. @param {Host} host @param {Match} match @param {number} moves */
  extend({ t, presenter, go }, { game, view }, moves) {
    for (const { events, player } of game.history(this.told).slice(0, moves - this.told)) {
      const move = ++this.told;
      if (events[0].kind === "roll") {
        this.#rolled = game.viewAt(move);
        this.#list = h("ol", { class: "log" });
        this.element.prepend(h("h3", {}, t("bar.round", { round: events[0].round })), this.#list);
      }
      const names = { red: isolated(presenter.names.red), blue: isolated(presenter.names.blue) };
      const text = narrate(t, names, events, this.#rolled ?? view);
      const show = () => go("viewer", { at: move, closes: true });
      if (!text) continue;
      const [{ kind }, dice] = [events[0], diceOf(events[0], this.#rolled ?? view)];
      const entry = button(dice ? t(`log.${kind}`, { name: names[player] }) : text, show, { class: player });
      if (dice) entry.append(dice);
      for (const name of ["aria-label", "title"]) set(entry, name, dice && text);
      this.#list.append(h("li", {}, entry));
    }
    this.#rove.hold([...this.element.querySelectorAll("button")]);
  }
}

/** @param {Host} host @returns {import("../../widgets/panels.js").Content} */
export function screen(host) {
  const { t, stage } = host;
  const rounds = new Rounds();
  // A what-if may be in front, but a line leads to a position of the game itself.
  if (stage.sitting) rounds.extend(host, stage.sitting.match, stage.sitting.view.moves);
  return {
    name: "log",
    title: t("button.log"),
    body: [h("p", {}, t(rounds.told ? "log.about" : "log.empty")), rounds.element],
  };
}

/** Keeps the log that a wide table shows. @param {Host} host */
export function logBeside(host) {
  const element = h("section", { class: "log-beside" });
  const empty = h("p");
  let [rounds, rewinds, timer] = [new Rounds(), 0, 0];
  const write = () => {
    const { t, stage, presenter } = host;
    const match = stage.sitting?.match;
    if (changed(element, match, t, rewinds, ...Object.values(presenter.names))) {
      rounds = new Rounds();
      empty.textContent = t("log.empty");
      element.setAttribute("aria-label", t("button.log"));
      element.replaceChildren(h("h2", {}, t("button.log")), empty, rounds.element);
    }
    if (match && match.view.moves > rounds.told) rounds.extend(host, match, match.view.moves);
    empty.hidden = rounds.told > 0;
  };
  const writeSoon = () => {
    clearTimeout(timer);
    if (element.isConnected) timer = window.setTimeout(write, AFTER_MS);
  };
  host.stage.subscribe((change) => change.kind === "rewind" && rewinds++);
  // Whatever redraws the table, a new language included, may have changed the log.
  host.presenter.onDrawn = writeSoon;
  host.table.setLog(() => (setTimeout(writeSoon), element));
}

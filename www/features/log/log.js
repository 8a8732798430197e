// The game so far, in plain words: in a panel, and beside a wide table. Each line leads to its position.

import { button, caption, changed, h, picture } from "../../ui/dom.js";
import { at, each, line } from "../../art/brushes.js";
import { piece } from "../../art/pieces.js";
import { narrate } from "../../table/narrate.js";
import { Rove } from "../../table/rove.js";
import { isolated } from "../../text/words.js";

/** @import { GameEvent } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Match } from "../../play/match.js" */

/** @import { Services } from "../feature.js" */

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

  /** Adds the moves that it lacks. @param {Services} services @param {Match} match @param {number} moves */
  extend({ t, presenter, go }, { game, view }, moves) {
    const names = { red: isolated(presenter.names.red), blue: isolated(presenter.names.blue) };
    for (const { events, player } of game.history(this.told).slice(0, moves - this.told)) {
      const move = ++this.told;
      if (events[0].kind === "roll") {
        this.#rolled = game.viewAt(move);
        this.#list = h("ol", { class: "log" });
        this.element.prepend(h("h3", {}, t("bar.round", { round: events[0].round })), this.#list);
      }
      const rolled = this.#rolled ?? view;
      const [text, dice] = [narrate(t, names, events, rolled), diceOf(events[0], rolled)];
      if (!text) continue;
      const entry = button(dice ? "" : text, () => go.replay({ at: move }), { class: player, title: dice && text });
      if (dice) {
        entry.append(h("span", { "aria-hidden": "true" }, narrate(t, names, events, rolled, true)), dice);
        caption(entry, text);
      }
      this.#list.append(h("li", {}, entry));
    }
    this.#rove.hold([...this.element.querySelectorAll("button")]);
  }
}

/** @param {Services} services @param {Sitting} sitting @returns {import("../../widgets/panels.js").Content} */
export function logPanel(services, { match, view }) {
  const { t, go } = services;
  const rounds = new Rounds();
  rounds.extend(services, match, view.moves);
  return {
    name: "log",
    title: t("button.log"),
    isReadOnly: true,
    body: [h("p", {}, t(rounds.told ? "log.about" : "log.empty")), rounds.element],
    actions: [button(t("menu.replay"), () => go.replay({ at: 0 }), { class: "button gold", "data-action": "replay" })],
  };
}

/** The log that a wide table shows beside the board. @param {Services} services @param {Sitting} sitting @returns {import("../../present/layers.js").Layer} */
export function logLayer(services, { match, signal }) {
  const { t, presenter, time } = services;
  const element = h("section", { class: "log-beside" });
  const empty = h("p");
  let [rounds, rewinds, cancel] = [new Rounds(), 0, () => {}];
  function write() {
    if (signal.aborted || !element.isConnected) return;
    if (changed(element, t.lang, rewinds, ...Object.values(presenter.names))) {
      rounds = new Rounds();
      empty.textContent = t("log.empty");
      element.setAttribute("aria-label", t("button.log"));
      element.replaceChildren(h("h2", {}, t("button.log")), empty, rounds.element);
    }
    if (match.view.moves > rounds.told) rounds.extend(services, match, match.view.moves);
    empty.hidden = rounds.told > 0;
  }
  function writeSoon() {
    cancel();
    cancel = time.after(AFTER_MS, write);
  }
  match.subscribe(({ kind }) => kind === "rewind" && rewinds++);
  // A table that grows wide enough takes the log in without a drawing.
  const sizes = new ResizeObserver(writeSoon);
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());
  return {
    name: "log",
    tier: "game",
    always: true,
    wants() {
      if (element.isConnected) writeSoon();
      return { log: element };
    },
  };
}

// The game so far, in plain words, the newest round first. Each line leads to its position.

import { button, h } from "../ui/dom.js";
import { narrate } from "../table/narrate.js";

export const needs = /** @type {const} */ (["t", "stage", "presenter", "go"]);
/** @typedef {import("./host.js").Needs<typeof needs>} Host */

/** @param {Host} host @returns {import("./panels.js").Content} */
export function screen({ t, stage, presenter, go }) {
  const { names, view } = presenter;
  const { game } = /** @type {import("../play/sitting.js").Sitting} */ (stage.front).match;
  /** @type {HTMLElement[]} */
  const rounds = [];
  let [list, rolled] = [h("ol"), view];
  for (const [index, { events, player }] of game.history(0).slice(0, view.moves).entries()) {
    if (events[0].kind === "roll") {
      [list, rolled] = [h("ol", { class: "log" }), game.viewAt(index + 1)];
      rounds.unshift(h("h3", {}, t("bar.round", { round: rolled.round })), list);
    }
    const text = narrate(t, names, events, rolled);
    if (text)
      list.append(
        h(
          "li",
          {},
          button(text, () => go("viewer", { at: index + 1, closes: true }), { class: player }),
        ),
      );
  }
  return {
    name: "log",
    title: t("button.log"),
    body: [h("p", {}, t(rounds.length ? "log.about" : "log.empty")), ...rounds],
  };
}

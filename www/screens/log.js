// The game so far, in plain words, the newest round first. Each line leads to its position.

import { button, h } from "../ui/dom.js";
import { narrate } from "../table/narrate.js";

/** @type {import("./panels.js").Panel} */
export function log(app) {
  const { t, names, view } = app;
  const { game } = /** @type {import("../app/match.js").Match} */ (app.match);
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
          button(text, () => app.replayFrom(index + 1), { class: player }),
        ),
      );
  }
  return {
    name: "log",
    title: t("button.log"),
    body: [h("p", {}, t(rounds.length ? "log.about" : "log.empty")), ...rounds],
  };
}

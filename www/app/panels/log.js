// The game so far, in plain words, the newest round first.

import { h } from "../../dom.js";
import { narrate } from "../../table/narrate.js";

/** @type {import("./panels.js").Panel} */
export function log({ t, match, view, names }) {
  /** @type {HTMLElement[]} */
  const rounds = [];
  let list = h("ol");
  let items = view.items;
  match?.game
    .history(0)
    .slice(0, view.moves)
    .forEach(({ events, player }, index) => {
      const [first] = events;
      if (first.kind === "roll") {
        items = match.game.viewAt(index + 1).items;
        list = h("ol", { class: "log" });
        rounds.unshift(h("h3", {}, t("bar.round", { round: first.round })), list);
      }
      const text = narrate(t, names, events, items);
      if (text) list.append(h("li", { class: player }, text));
    });
  return { name: "log", title: t("button.log"), body: rounds.length ? rounds : [h("p", {}, t("log.empty"))] };
}

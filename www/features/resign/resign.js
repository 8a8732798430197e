// The question before resigning. With two people at the table, it asks which of them does.

import { shortNames } from "../../present/names.js";
import { button, h } from "../../ui/dom.js";

/**
 * @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting
 * @returns {import("../../widgets/panels.js").Content}
 */
export function resignPanel({ t, presenter, ui: { panels } }, sitting) {
  const { people } = sitting;
  const names = shortNames(presenter.names);
  /** @param {import("../../../pkg/marabunta.js").Player} player */
  function resign(player) {
    panels.close();
    // The game may have ended, on time for one, while the question stood.
    if (!sitting.match.view.result) sitting.script(`resign ${player}`);
  }
  const alone = people.length === 1;
  return {
    name: "resign",
    title: t("resign.title"),
    body: [
      h("p", {}, alone ? t("resign.one", { name: names[people[0] === "red" ? "blue" : "red"] }) : t("resign.two")),
    ],
    actions: [
      button(t("resign.no"), () => panels.close(), { "data-action": "back", "data-focus": true }),
      ...people.map((player) =>
        button(alone ? t("menu.resign") : t("resign.as", { name: names[player] }), () => resign(player), {
          class: `button primary ${player}`,
          "data-action": `resign-${player}`,
        }),
      ),
    ],
  };
}

// Changing the players' names in a game that has begun.

import { button } from "../../ui/dom.js";
import { PLAYERS } from "../../play/players.js";
import { nameFields } from "../../widgets/controls.js";
import { cleanName } from "../../widgets/chosen-setup.js";

export const needs = /** @type {const} */ (["t", "stage", "panels"]);

/** @param {import("../feature.js").Needs<typeof needs>} host @returns {import("../../widgets/panels.js").Content} */
export function screen({ t, stage, panels }) {
  const { match } = /** @type {import("../../play/sitting.js").Sitting} */ (stage.sitting);
  const typed = { red: match.view.names.red ?? "", blue: match.view.names.blue ?? "" };
  function rename() {
    const named = PLAYERS.filter((player) => cleanName(typed[player]));
    // Another tab's move puts another match on the table.
    stage.sitting?.match.rename(Object.fromEntries(named.map((player) => [player, cleanName(typed[player])])));
    panels.close();
  }
  const done = button(t("options.done"), rename, { class: "button gold", "data-action": "rename" });
  const fields = nameFields(t, typed, match.bots, done);
  fields.querySelector("input")?.setAttribute("data-focus", "");
  return { name: "names", title: t("menu.names"), body: [fields], actions: [done] };
}

// The menu: the actions that the table has no room for, and what the features offer for the sitting that is shown.

import { h } from "../../ui/dom.js";
import { actionButton } from "../../widgets/controls.js";

/** @import { Action } from "../../table/scene.js" */

/** @param {import("../feature.js").Services} services @returns {import("../../widgets/panels.js").Content} */
export function menuPanel({ t, stage, presenter, features, ui }) {
  const { overflow } = presenter;
  const offered = stage.shown ? features.entries("menu", stage.shown) : [];
  const entries = offered.filter((entry) => !overflow.some(({ name }) => name === entry.name));
  /** @param {Action} action */
  const button = (action) =>
    actionButton({
      ...action,
      run() {
        ui.panels.close();
        action.run();
      },
    });
  return {
    name: "menu",
    title: t("button.more"),
    // Its actions are those of this position.
    isQuestion: overflow.length > 0,
    body: [
      overflow.length > 0 && h("div", { class: "entries overflow" }, ...overflow.map(button)),
      h("div", { class: "entries" }, ...entries.map(button)),
    ],
  };
}

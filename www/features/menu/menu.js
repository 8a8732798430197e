// The menu: the actions that the table has no room for, and what the features offer for the sitting that is shown.

import { h } from "../../ui/dom.js";
import { actionButton } from "../../widgets/controls.js";

/** @import { Action } from "../../table/scene.js" */
/** @import { Services } from "../feature.js" */

const MOST_ENTRIES = 8;

/** A list that is too long ends in an entry that names the rest, and opens them. @param {Services} services @param {Action[]} all @param {string} name @returns {import("../../widgets/panels.js").Content} */
function listPanel(services, all, name) {
  const { t, presenter, ui } = services;
  const rest = all.length > MOST_ENTRIES ? all.slice(MOST_ENTRIES - 1) : [];
  /** @param {Action} action */
  function run(action) {
    ui.panels.close();
    action.run();
  }
  /** @type {Action[]} */
  const shown = all.slice(0, all.length - rest.length).map((action) => ({ ...action, run: () => run(action) }));
  if (rest.length) {
    const note = rest.map((action) => action.label).join(", ");
    shown.push({
      name: "rest",
      label: t("menu.rest"),
      note,
      icon: "more",
      run: () => ui.panels.open(() => listPanel(services, rest, `${name}-rest`)),
    });
  }
  return {
    name,
    title: t("button.more"),
    // The table's actions are those of this position.
    isQuestion: presenter.overflow.length > 0,
    body: [h("div", { class: "entries" }, ...shown.map(actionButton))],
  };
}

/** @param {Services} services */
export function menuPanel(services) {
  const { stage, presenter, features } = services;
  const all = [...presenter.overflow, ...(stage.shown ? features.entries("menu", stage.shown) : [])];
  const applies = all.filter((action) => !action.dimmed && action === all.find(({ name }) => name === action.name));
  return listPanel(services, applies, "menu");
}

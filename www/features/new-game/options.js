// The options of a new game: its map and sheet, and the rest of what is seldom changed.

import { button, h } from "../../ui/dom.js";
import { optionControls } from "./option-controls.js";
import { layoutPicker } from "./layout-picker.js";

/** @import { Services } from "../feature.js" */

/**
 * No tap builds this panel again, so each costs the same however many layouts are saved.
 * @param {Services} services
 * @param {{ isOnline?: boolean }} game
 * @returns {import("../../widgets/panels.js").Content}
 */
export function optionsPanel(services, { isOnline }) {
  const { t, go, storage, ui } = services;
  const controls = optionControls(services, !isOnline);
  return {
    name: "options",
    title: t("new.options"),
    onClose: () => storage.choices.remember(),
    body: [
      h("div", { class: "boards" }, layoutPicker(services, "map"), layoutPicker(services, "sheet")),
      h("div", { class: "settings" }, ...controls),
    ],
    actions: [
      !isOnline && button(t("title.editor"), () => go.editor(), { "data-action": "own-board" }),
      button(t("options.done"), () => ui.panels.pop(), { class: "button gold", "data-action": "done" }),
    ],
  };
}

// The options of a new game: its map and sheet, and the rest of what is seldom changed.

import { button, h } from "../../ui/dom.js";
import { OPTIONS } from "./option-controls.js";
import { layoutPicker } from "./layout-picker.js";

export const needs = /** @type {const} */ (["t", "engine", "choices", "layouts", "siteLayouts", "go"]);
export const styles = [new URL("./options.css", import.meta.url)];
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/**
 * No tap builds this panel again, so each costs the same however many layouts are saved.
 * @param {Host} host
 * @param {{ back?: () => void, elsewhere?: boolean }} from Where Done leads, and whether the opponent is at another device.
 * @returns {import("../../widgets/panels.js").Content}
 */
export function screen(host, { back = () => host.go("whoPlays"), elsewhere = false }) {
  const { t, go, choices } = host;
  const controls = OPTIONS.filter(({ here }) => !(here && elsewhere)).map(({ control }) => control(host));
  return {
    name: "options",
    title: t("new.options"),
    back,
    onClose: () => choices.remember(),
    body: [
      h("div", { class: "boards" }, layoutPicker(host, "map"), layoutPicker(host, "sheet")),
      h("div", { class: "settings" }, ...controls),
    ],
    actions: [
      !elsewhere && button(t("title.editor"), () => go("editor", { from: "options" }), { "data-action": "own-board" }),
      button(t("options.done"), back, { class: "button gold", "data-action": "done" }),
    ],
  };
}

// The options of a new game: its map and sheet, and the rest of what is seldom changed.

import { PLAYERS } from "../../play/players.js";
import { button, div } from "../../ui/dom.js";
import { clockChoice } from "../../widgets/clock-choice.js";
import { choice, playerMark, toggle } from "../../widgets/controls.js";
import { layoutPicker } from "./layout-picker.js";
import { seatComputer } from "./start.js";

/** @import { Services } from "../feature.js" */

/** Each sets a key of `Choices.form`. @param {Services} services @param {boolean} isHere Whether the game is at this device. */
function optionControls({ t, storage }, isHere) {
  const { form } = storage.choices;
  const players = () => PLAYERS.map((value) => ({ value, label: t(`player.${value}`), art: playerMark(value) }));
  const coin = { value: "random", label: t("options.first.random") };
  /** @param {"compulsory" | "strict" | "realDice"} name */
  const flag = (name) =>
    toggle(name, t(`new.${name}`), form[name], (checked) => (form[name] = checked), t(`options.${name}.note`));
  const hasComputer = isHere && form.against === "computer";
  return [
    isHere && clockChoice(t, form.clock, (clock) => (form.clock = clock)),
    isHere && flag("realDice"),
    isHere && flag("strict"),
    hasComputer && choice("seat", t("options.seat"), players(), form.seat, (seat) => seatComputer(form, seat)),
    choice("first", t("options.first"), [...players(), coin], form.first, (first) => (form.first = first)),
    flag("compulsory"),
  ];
}

/**
 * No tap builds this panel again, so each costs the same however many layouts are saved.
 * @param {Services} services
 * @param {{ isOnline?: boolean }} game
 * @returns {import("../../widgets/panels.js").Content}
 */
export function optionsPanel(services, { isOnline }) {
  const { t, go, storage, ui } = services;
  return {
    name: "options",
    title: t("new.options"),
    onClose: () => storage.choices.remember(),
    body: [
      div("stack boards", layoutPicker(services, "map"), layoutPicker(services, "sheet")),
      div("stack", ...optionControls(services, !isOnline)),
    ],
    actions: [
      !isOnline && button(t("title.editor"), () => go.editor(), { "data-action": "own-board" }),
      button(t("options.done"), () => ui.panels.pop(), { class: "button gold", "data-action": "done" }),
    ],
  };
}

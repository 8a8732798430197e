// The controls of the options screen, beside the map and the sheet. Each sets a key of `Choices.form`.

import { PLAYERS } from "../../play/players.js";
import { clockChoice } from "../../widgets/clock-choice.js";
import { choice, playerMark, toggle } from "../../widgets/controls.js";
import { seatComputer } from "./start.js";

/** @param {import("../feature.js").Services} services @param {boolean} isHere Whether the game is at this device. */
export function optionControls({ t, storage }, isHere) {
  const { form } = storage.choices;
  const players = () => PLAYERS.map((value) => ({ value, label: t(`player.${value}`), art: playerMark(value) }));
  const coin = { value: "random", label: t("options.first.random") };
  /** @param {"compulsory" | "strict" | "realDice"} name */
  const flag = (name) =>
    toggle(name, t(`new.${name}`), form[name], (checked) => (form[name] = checked), t(`options.${name}.note`));
  const hasComputer = isHere && form.against === "computer";
  return [
    hasComputer && choice("seat", t("options.seat"), players(), form.seat, (seat) => seatComputer(form, seat)),
    choice("first", t("options.first"), [...players(), coin], form.first, (first) => (form.first = first)),
    isHere && clockChoice(t, form.clock, (clock) => (form.clock = clock)),
    isHere && flag("strict"),
    isHere && flag("realDice"),
    flag("compulsory"),
  ];
}

// The controls of the options screen, beside the map and the sheet. Each sets a key of `Choices.form`.

import { PLAYERS } from "../../play/players.js";
import { clockChoice } from "../../widgets/clock-choice.js";
import { choice, playerMark, toggle } from "../../widgets/controls.js";

/** @import { Services } from "../feature.js" */

/** @param {"compulsory" | "strict" | "realDice"} name @returns {(services: Services) => Node} */
const flag =
  (name) =>
  ({
    t,
    storage: {
      choices: { form },
    },
  }) =>
    toggle(name, t(`new.${name}`), form[name], (checked) => (form[name] = checked), t(`options.${name}.note`));

/** @param {Services["t"]} t */
const players = (t) => PLAYERS.map((value) => ({ value, label: t(`player.${value}`), art: playerMark(value) }));

/** One that is `here` applies only to a game at this device. @type {{ control: (services: Services) => Node | false, here?: boolean }[]} */
export const OPTIONS = [
  {
    here: true,
    control: ({
      t,
      storage: {
        choices: { form },
      },
    }) =>
      form.against === "computer" &&
      choice("seat", t("options.seat"), players(t), form.seat, (value) => (form.seat = value)),
  },
  {
    control: ({
      t,
      storage: {
        choices: { form },
      },
    }) =>
      choice(
        "first",
        t("options.first"),
        [...players(t), { value: "random", label: t("options.first.random") }],
        form.first,
        (value) => (form.first = value),
      ),
  },
  {
    control: ({
      t,
      storage: {
        choices: { form },
      },
    }) => clockChoice(t, form.clock, (value) => (form.clock = value)),
    here: true,
  },
  { control: flag("strict"), here: true },
  { control: flag("realDice"), here: true },
  { control: flag("compulsory") },
];

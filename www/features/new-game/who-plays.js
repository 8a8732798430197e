// The step between the title and a game: who plays, and a way to the options.

import { icon } from "../../table/icons.js";
import { button, h } from "../../ui/dom.js";
import { choice, nameFields } from "../../widgets/controls.js";
import { levelPicker } from "./level-picker.js";
import { EXTRAS } from "./extras.js";
import { botsOf, layoutOf, startGame } from "../../widgets/chosen-setup.js";
import { isolated } from "../../text/words.js";

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "panels",
  "choices",
  "layouts",
  "siteLayouts",
  "store",
  "open",
  "go",
]);
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/** A button that says what the options are. @param {import("../../widgets/chosen-setup.js").Host} host @param {() => void} onclick */
export function optionsButton(host, onclick) {
  const { t, choices } = host;
  const board = /** @type {const} */ (["map", "sheet"]).map(
    (kind) => `${t(`new.${kind}`)}: ${isolated(layoutOf(host, kind).label)}`,
  );
  const summary = [...board, ...EXTRAS.map((extra) => extra.summary(t, choices.form))].filter(Boolean).join(" · ");
  return h(
    "button",
    { type: "button", class: "button summary-button", "data-action": "options", onclick },
    h("span", {}, t("new.options"), " ", h("small", {}, summary)),
    icon("forward"),
  );
}

/** @param {Host} host @param {{ against?: string }} asked @returns {import("../../widgets/panels.js").Content} */
export function screen(host, asked) {
  const { t, go, panels, choices } = host;
  const { form } = choices;
  form.against = asked.against ?? form.against;
  delete asked.against;
  const opponents = ["computer", "human"].map((value) => ({ value, label: t(`title.${value}`) }));
  const start = button(t("new.start"), () => startGame(host), {
    class: "button gold",
    "data-action": "start",
    "data-focus": true,
  });
  return {
    name: "new-game",
    title: t("menu.new"),
    back: () => go("newGame"),
    body: [
      choice("against", t("new.against"), opponents, form.against, (value) => {
        form.against = value;
        panels.refresh();
      }),
      form.against === "computer" && levelPicker(host),
      nameFields(t, form, botsOf(form), start),
      optionsButton(host, () => go("options")),
    ],
    actions: [start],
  };
}

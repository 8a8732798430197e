// The step between the title and a game: who plays, and a way to the options.

import { icon } from "../../table/icons.js";
import { button, h } from "../../ui/dom.js";
import { choice, nameFields } from "../../widgets/controls.js";
import { levelPicker } from "./level-picker.js";
import { EXTRAS } from "./extras.js";
import { botsOf, layoutOf } from "../../widgets/chosen-setup.js";
import { startGame } from "./start.js";
import { isolated } from "../../text/words.js";

/** @import { Services } from "../feature.js" */

/** A button that says what the options are. @param {Services} services @param {() => void} onclick */
function optionsButton(services, onclick) {
  const { t } = services;
  const { choices } = services.storage;
  const board = /** @type {const} */ (["map", "sheet"]).map(
    (kind) => `${t(`new.${kind}`)}: ${isolated(layoutOf(services, kind).label)}`,
  );
  const summary = [...board, ...EXTRAS.map((extra) => extra.summary(t, choices.form))].filter(Boolean).join(" · ");
  return h(
    "button",
    { type: "button", class: "button summary-button", "data-action": "options", onclick },
    h("span", {}, t("new.options"), " ", h("small", {}, summary)),
    icon("forward"),
  );
}

/** @param {Services} services @returns {import("../../widgets/panels.js").Content} */
export function whoPlaysPanel(services) {
  const { t, go, ui, storage } = services;
  const { form } = storage.choices;
  const opponents = ["computer", "human"].map((value) => ({ value, label: t(`title.${value}`) }));
  const start = button(t("new.start"), () => startGame(services), {
    class: "button gold",
    "data-action": "start",
    "data-focus": true,
  });
  return {
    name: "new-game",
    title: t("menu.new"),
    body: [
      choice("against", t("new.against"), opponents, form.against, (value) => {
        form.against = value;
        ui.panels.refresh();
      }),
      form.against === "computer" && levelPicker(services),
      nameFields(t, form, botsOf(form), start),
      optionsButton(services, () => go.options()),
    ],
    actions: [start],
  };
}

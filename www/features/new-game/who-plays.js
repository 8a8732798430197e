// The step between the title and a game: who plays, and a way to the options.

import { BOTH, COMPUTER, FRIENDS } from "../../art/emblems.js";
import { button, h, picture } from "../../ui/dom.js";
import { choice, control, nameFields } from "../../widgets/controls.js";
import { levelPicker } from "./level-picker.js";
import { clockOf } from "../../widgets/clock-choice.js";
import { botsOf, layoutOf } from "../../widgets/chosen-setup.js";
import { seatName, startGame } from "./start.js";
import { isolated } from "../../text/words.js";

/** @import { Services } from "../feature.js" */

/** A button that names the options that are not as usual. @param {Services} services */
function optionsButton(services) {
  const { t, go, storage } = services;
  const { form } = storage.choices;
  const board = /** @type {const} */ (["map", "sheet"]).map((kind) => {
    const { value, label } = layoutOf(services, kind);
    return value !== "basic" && `${t(`new.${kind}`)}: ${isolated(label)}`;
  });
  const clock = clockOf(form.clock);
  const flags = /** @type {const} */ (["strict", "realDice", "compulsory"]).map(
    (name) => form[name] && t(`new.${name}`),
  );
  const first = (form.first === "blue" || form.first === "random") && t(`new.first.${form.first}`);
  const note = [...board, first, clock && t("clock.preset", clock), ...flags].filter(Boolean).join(" · ");
  return control("options", t("new.options"), () => go.options(), {
    icon: "forward",
    note: note || t("new.options.note"),
  });
}

/** The computer, two at this screen, and whatever other ways to play the features offer. @param {Services} services */
function opponentChoice({ t, ui, storage, features }) {
  const { form } = storage.choices;
  const emblem = (/** @type {string} */ markup) => picture(markup, "-35 -25 70 50");
  const here = Object.entries({ computer: COMPUTER, human: BOTH });
  const options = here.map(([value, art]) => ({ value, label: t(`new.${value}`), art: emblem(art) }));
  const element = choice("against", t("new.against"), options, form.against, (value) => {
    form.against = value;
    ui.panels.refresh();
  });
  for (const { name, label, run } of features.entries("opponent", null)) {
    const attributes = { type: "button", class: "option", "data-action": name, onclick: () => run() };
    element.lastElementChild?.append(h("button", attributes, emblem(FRIENDS), h("span", {}, label)));
  }
  return element;
}

/** @param {Services} services @returns {import("../../widgets/panels.js").Content} */
export function whoPlaysPanel(services) {
  const { t, storage } = services;
  const { form } = storage.choices;
  seatName(form);
  const start = button(t("new.start"), () => startGame(services), {
    class: "button gold",
    "data-action": "start",
    "data-focus": true,
  });
  return {
    name: "new-game",
    title: t("menu.new"),
    body: [
      opponentChoice(services),
      form.against === "computer" && levelPicker(services),
      nameFields(t, form, botsOf(form), start),
      optionsButton(services),
    ],
    actions: [start],
  };
}

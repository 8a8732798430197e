// The title screen: the key art, and the ways into a game.

import { logo } from "../../art/logo.js";
import { PLAYERS } from "../../play/players.js";
import { h, picture, set } from "../../ui/dom.js";
import { actionButton, languagePicker } from "../../widgets/controls.js";
import { CHAMBERS } from "./entries.js";
import { MEADOW_BOX, canopy, column, meadow, tunnel } from "./key-art.js";

/** @import { Services } from "../feature.js" */

/** @param {string} look @param {string} markup @param {string} viewBox */
function layer(look, markup, viewBox) {
  const art = picture(markup, viewBox);
  set(art, "class", `art ${look}`);
  return art;
}

function paint() {
  const [name, tagline, soil] = [h("span", { class: "unseen" }), h("p"), h("div", { class: "soil" })];
  const sky = h(
    "div",
    { class: "sky" },
    layer("meadow", meadow(), MEADOW_BOX),
    ...PLAYERS.map((player) => layer(`meadow ${player}`, column(player), MEADOW_BOX)),
    ...PLAYERS.map(() => layer("canopy", canopy(), "0 0 200 200")),
    h("div", { class: "masthead" }, h("h2", {}, picture(logo(), "-322 -122 644 156"), name), tagline),
  );
  return { page: h("div", { class: "home" }, sky, soil), name, tagline, soil, last: "" };
}

/** @param {Services} services */
export function create(services) {
  /** It is painted once. @type {ReturnType<typeof paint> | undefined} */
  let parts;
  return { title: () => services.ui.panels.open(() => titlePage(services, (parts ??= paint()))) };
}

/** @param {Services} services @param {ReturnType<typeof paint>} parts @returns {import("../../widgets/panels.js").Content} */
function titlePage(services, parts) {
  const { t, stage, features } = services;
  const { choices } = services.storage;
  const { against, hasPlayed } = choices.form;
  const foremost = stage.main ? "resume" : hasPlayed || choices.attributes.opponent ? against : "learn";
  const chambers = CHAMBERS.filter(({ when }) => !when || when(services)).map(({ name, art, run }) =>
    h(
      "button",
      {
        type: "button",
        class: `button chamber${name === foremost ? " gold" : ""}`,
        "data-action": name,
        "data-usual": name === against,
        onclick: () => run(services),
      },
      picture(art, "-35 -25 70 50"),
      h("b", {}, t(`title.${name}`)),
      " ",
      h("small", {}, t(`title.${name}.note`)),
    ),
  );
  const burrows = features.entries("title", null).map(actionButton);
  // Coming back from a choice, the keyboard finds itself on it again.
  for (const button of [...chambers, ...burrows]) {
    set(button, "data-focus", button.dataset.action === parts.last);
    button.addEventListener("click", () => (parts.last = button.dataset.action ?? ""));
  }
  const [red, blue] = PLAYERS.map((player) =>
    h("div", { class: `tunnel ${player}` }, picture(tunnel(player), "0 0 260 44")),
  );
  [parts.name.textContent, parts.tagline.textContent] = [t("title"), t("title.tagline")];
  parts.soil.replaceChildren(
    h("div", { class: "chambers" }, ...chambers),
    h("div", { class: "burrows" }, red, ...burrows, languagePicker(services), blue),
    h("p", { class: "credits" }, t("new.credits")),
  );
  return { name: "title", title: t("title"), page: parts.page };
}

// The title screen: the key art, and the ways into a game.

import { logo } from "../../art/logo.js";
import { PLAYERS } from "../../play/players.js";
import { h, picture, set } from "../../ui/dom.js";
import { languagePicker } from "../../widgets/controls.js";
import { due, entryButton } from "../../widgets/entry.js";
import { BURROWS, CHAMBERS } from "./entries.js";
import { MEADOW_BOX, canopy, column, meadow, tunnel } from "./key-art.js";

export { needs } from "../../widgets/entry.js";

/** @import { Host } from "../../widgets/entry.js" */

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

/** Each element's title is painted once. @type {WeakMap<Host, ReturnType<typeof paint>>} */
const painted = new WeakMap();

/** @param {Host} host @returns {import("../../widgets/panels.js").Content} */
export function screen(host) {
  const { t, stage, choices } = host;
  const parts = painted.get(host) ?? paint();
  painted.set(host, parts);
  const { against, hasPlayed } = choices.form;
  const foremost = stage.sitting ? "resume" : hasPlayed || choices.attributes.opponent ? against : "learn";
  const chambers = due(CHAMBERS, host).map(({ name, art, run }) =>
    h(
      "button",
      {
        type: "button",
        class: `button chamber${name === foremost ? " gold" : ""}`,
        "data-action": name,
        "data-usual": name === against,
        onclick: () => run(host),
      },
      picture(art, "-35 -25 70 50"),
      h("b", {}, t(`title.${name}`)),
      " ",
      h("small", {}, t(`title.${name}.note`)),
    ),
  );
  const burrows = due(BURROWS, host).map((entry) => entryButton("title", entry, host));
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
    h("div", { class: "burrows" }, red, ...burrows, languagePicker(host), blue),
    h("p", { class: "credits" }, t("new.credits")),
  );
  return { name: "title", title: t("title"), isHome: true, page: parts.page, body: [] };
}

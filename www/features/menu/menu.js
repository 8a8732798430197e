// The menu.

import { h } from "../../ui/dom.js";
import { languagePicker, toggle } from "../../widgets/controls.js";
import { due, entryButton } from "../../widgets/entry.js";
import { COMFORTS, MENU } from "./entries.js";

export { needs } from "../../widgets/entry.js";

/** @param {import("../../widgets/entry.js").Host} host @returns {import("../../widgets/panels.js").Content} */
export function screen(host) {
  const { t, choices, presenter } = host;
  const switches = COMFORTS.map((name) =>
    toggle(
      name,
      t(`menu.${name}`),
      choices.comforts[name],
      (checked) => {
        choices.comforts[name] = checked;
        choices.remember();
        presenter.draw();
      },
      t(`menu.${name}.note`),
    ),
  );
  const entries = due(MENU, host).map((entry) => entryButton("menu", entry, host));
  return {
    name: "menu",
    title: t("button.menu"),
    body: [
      h("div", { class: "entries" }, ...entries, languagePicker(host)),
      ...switches,
      host.ownPage && window === top && h("a", { href: "snippet.html" }, t("menu.embed")),
    ],
  };
}

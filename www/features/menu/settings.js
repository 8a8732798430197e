// The settings: the players' names, the language, and how the table looks, sounds and moves.

import { PLAYERS } from "../../play/players.js";
import { PACES } from "../../play/seats.js";
import { button, h } from "../../ui/dom.js";
import { cleanName } from "../../widgets/chosen-setup.js";
import { actionButton, choice, languagePicker, nameFields, toggle } from "../../widgets/controls.js";

/** @import { Services } from "../feature.js" */

const SWITCHES = /** @type {const} */ (["sound", "faceToFace", "cellNames"]);

/** A name is changed as it is typed. @param {Services} services @param {import("../../play/match.js").Match} match @param {HTMLElement} done */
function names({ t, stage }, { view, bots }, done) {
  const typed = { red: view.names.red ?? "", blue: view.names.blue ?? "" };
  const fields = nameFields(t, typed, bots, done);
  fields.addEventListener("input", () => {
    const named = PLAYERS.filter((player) => cleanName(typed[player]));
    // Another tab's move puts another match on the table.
    stage.main?.match.rename(Object.fromEntries(named.map((player) => [player, cleanName(typed[player])])));
  });
  return fields;
}

/** @param {Services} services */
const fullScreenButton = ({ t, ui: { frame, panels } }) =>
  actionButton({
    name: "fullScreen",
    label: t(frame.isFullScreen ? "menu.leaveFullScreen" : "menu.fullScreen"),
    icon: "zoomIn",
    run() {
      panels.close();
      // A host's frame may forbid it, and then the table stays as it is.
      frame.toggleFullScreen().catch(() => {});
    },
  });

/** @param {Services} services @returns {import("../../widgets/panels.js").Content} */
export function settingsPanel(services) {
  const { t, site, stage, storage, presenter, ui } = services;
  const { comforts } = storage.choices;
  /** @param {Partial<typeof comforts>} change */
  function choose(change) {
    Object.assign(comforts, change);
    storage.choices.remember();
    presenter.draw();
  }
  const paces = Object.keys(PACES).map((value) => ({ value, label: t(`menu.pace.${value}`) }));
  const done = button(t("options.done"), () => ui.panels.pop(), { class: "button gold", "data-action": "done" });
  return {
    name: "settings",
    title: t("menu.settings"),
    body: [
      h(
        "div",
        { class: "entries" },
        languagePicker(services),
        document.fullscreenEnabled && fullScreenButton(services),
      ),
      stage.shown?.mode.allows.rename === true && names(services, stage.shown.match, done),
      choice("pace", t("menu.pace"), paces, comforts.pace, (pace) => choose({ pace })),
      ...SWITCHES.map((name) =>
        toggle(name, t(`menu.${name}`), comforts[name], (on) => choose({ [name]: on }), t(`menu.${name}.note`)),
      ),
      site.isOwnPage && window === top && h("a", { href: "snippet.html" }, t("menu.embed")),
    ],
    actions: [done],
  };
}

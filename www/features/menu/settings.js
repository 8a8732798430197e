// The settings: the players' names, the language, and how the table looks, sounds and moves.

import { PLAYERS } from "../../play/players.js";
import { PACES } from "../../play/seats.js";
import { button, div, h } from "../../ui/dom.js";
import { cleanName } from "../../widgets/chosen-setup.js";
import { actionButton, choice, languagePicker, nameFields, toggle } from "../../widgets/controls.js";

/** @import { Services } from "../feature.js" */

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
    icon: "fullScreen",
    run() {
      panels.close();
      // A host's frame may forbid it, and then the table stays as it is.
      frame.toggleFullScreen().catch(() => {});
    },
  });

/**
 * @param {Services} services @param {boolean} [isOfGame] It offers only what bears on the game that is shown.
 * @returns {import("../../widgets/panels.js").Content}
 */
export function settingsPanel(services, isOfGame) {
  const { t, site, stage, storage, presenter, ui } = services;
  const [{ comforts }, game] = [storage.choices, isOfGame ? stage.shown : null];
  /** @param {Partial<typeof comforts>} change */
  function choose(change) {
    Object.assign(comforts, change);
    storage.choices.remember();
    presenter.draw();
  }
  const paces = Object.keys(PACES).map((value) => ({ value, label: t(`menu.pace.${value}`) }));
  /** @param {"sound" | "faceToFace" | "cellNames"} name */
  const flag = (name) =>
    toggle(name, t(`menu.${name}`), comforts[name], (on) => choose({ [name]: on }), t(`menu.${name}.note`));
  const done = button(t("options.done"), () => ui.panels.pop(), { class: "button gold", "data-action": "done" });
  return {
    name: "settings",
    title: t("menu.settings"),
    body: [
      div("entries", languagePicker(services), document.fullscreenEnabled && fullScreenButton(services)),
      game?.mode.allows.rename === true && names(services, game.match, done),
      (!game || Object.keys(game.match.bots).length > 0) &&
        choice("pace", t("menu.pace"), paces, comforts.pace, (pace) => choose({ pace })),
      flag("sound"),
      (!game || game.people.length === 2) && flag("faceToFace"),
      flag("cellNames"),
      site.isOwnPage && window === top && h("a", { href: "snippet.html" }, t("menu.embed")),
    ],
    actions: [done],
  };
}

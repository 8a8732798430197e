// Who is in the league: adding a late arrival, marking who has left, and correcting a name.

import { h } from "../../ui/dom.js";
import { control, onEnter, toggle } from "../../widgets/controls.js";
import { labelled } from "./parts.js";
import { nameOf } from "./wording.js";

/** @import { LeagueAction } from "../../../pkg/marabunta.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { LeagueScreen } from "./screen.js" */

/**
 * A panel with one name to correct.
 * @param {LeagueScreen} screen @param {string} title @param {string} value @param {number} longest
 * @param {(name: string) => LeagueAction} renaming @returns {Content}
 */
export function renamePanel(screen, title, value, longest, renaming) {
  const save = () => screen.apply(renaming(input.value)) && screen.services.ui.panels.pop();
  const input = onEnter(
    h("input", { name: "name", value, maxlength: longest, autocomplete: "off", "data-focus": true }),
    save,
  );
  const actions = [control("save", screen.t("league.save"), save, { kind: "gold" })];
  return { name: "league-form", title, body: [labelled(screen.t("league.newName"), input)], actions };
}

/** @param {LeagueScreen} screen @returns {Content} */
export function playersPanel(screen) {
  const { t, view } = screen;
  const rows = view.players.map(({ id, name, away }) => {
    // Another organiser's change may shift the ids while this is open.
    const player = () => screen.view.keys.indexOf(view.keys[id - 1]) + 1;
    const rename = () =>
      renamePanel(screen, t("league.rename"), name, 40, (text) => ({ kind: "rename", player: player(), name: text }));
    const label = `${t("league.rename")}: ${nameOf(view, id)}`;
    return h(
      "li",
      { class: "row" },
      toggle(`here-${id}`, name, !away, (isHere) => screen.apply({ kind: "away", player: player(), away: !isHere })),
      control(`rename-${id}`, label, () => screen.open(rename), { icon: "pen", kind: "flat", bare: true }),
    );
  });
  const add = () => screen.settle({ kind: "add", name: input.value });
  const input = onEnter(h("input", { name: "name", maxlength: 40, autocomplete: "off", autocapitalize: "words" }), add);
  return {
    name: "league-players",
    title: t("league.players.button"),
    body: [
      labelled(t("league.add.label"), input, control("add", t("league.add"), add, { kind: "gold" })),
      h("p", {}, t(`league.players.${view.system}`)),
      h("ul", { class: "columns league-players" }, ...rows),
    ],
  };
}

// Choosing several games, to export or delete them.

import { button, h } from "../../ui/dom.js";
import { stateOf } from "./rows.js";
import { rowContent } from "../../widgets/list-row.js";
import { exportGames } from "./files.js";

/** @import { Listed } from "../../storage/games.js" */
/** @import { Services } from "../feature.js" */

const MONTH = 30 * 86_400_000;

/** @param {Services} services @param {Listed[]} chosen @param {() => void} done @returns {import("../../widgets/panels.js").Content} */
function deletePanel(services, chosen, done) {
  const { t, stage, storage, presenter, ui, go } = services;
  const seats = chosen.filter((listed) => stateOf(services, listed)?.keep).length;
  function remove() {
    const isOnTable = chosen.some(({ key }) => key === storage.autosave.key);
    if (isOnTable) stage.main?.close();
    for (const { key } of chosen) storage.games.remove(key);
    done();
    if (!isOnTable) return ui.panels.pop();
    // With the table cleared, the title has to lie under the list.
    presenter.draw();
    ui.panels.close();
    void go.title().then(go.myGames);
  }
  return {
    name: "confirm",
    title: t("saved.delete.ask", { count: chosen.length }),
    body: [
      seats > 0 && h("p", {}, h("b", {}, t("saved.delete.seats", { count: seats }))),
      h("p", {}, t("saved.delete.about")),
    ],
    actions: [
      button(t("saved.cancel"), () => ui.panels.pop(), { "data-action": "cancel", "data-focus": true }),
      button(t("saved.delete"), remove, { class: "button primary red", "data-action": "really-delete" }),
    ],
  };
}

export class Selection {
  /** @type {Set<string>} */
  #ids = new Set();
  #services;
  #end;

  /** @param {Services} services @param {() => void} end Leaves the selecting. */
  constructor(services, end) {
    this.#services = services;
    this.#end = end;
  }

  /** A game's row, as a check box. @param {Listed} listed @param {import("../../widgets/list-row.js").Row} row */
  row({ id }, row) {
    const onchange = () => {
      if (!this.#ids.delete(id)) this.#ids.add(id);
      this.#services.ui.panels.refresh();
    };
    const box = h("input", { type: "checkbox", checked: this.#ids.has(id), onchange });
    return h("label", { class: "list-row" }, ...rowContent(row), box);
  }

  /** Buttons that choose many at once, but never a game whose seat would be lost. @param {Listed[]} all */
  shortcuts(all) {
    const { t, time, ui } = this.#services;
    const free = all.filter((listed) => !stateOf(this.#services, listed)?.keep);
    const groups = {
      finished: free.filter(({ entry }) => entry?.over),
      old: free.filter(({ entry }) => entry && time.now() - entry.savedAt > MONTH),
    };
    const buttons = Object.entries(groups).map(([name, games]) => {
      const choose = () => {
        this.#ids = new Set(games.map(({ id }) => id));
        ui.panels.refresh();
      };
      const attributes = { "data-action": `select-${name}`, disabled: !games.length };
      return button(t(`saved.select.${name}`, { count: games.length }), choose, attributes);
    });
    return h("div", { class: "entries" }, ...buttons);
  }

  /** @param {Listed[]} all */
  actions(all) {
    const services = this.#services;
    const { t, ui } = services;
    const chosen = all.filter(({ id }) => this.#ids.has(id));
    const counted = (/** @type {string} */ key) => (chosen.length ? `${t(key)} (${chosen.length})` : t(key));
    const ask = () => ui.panels.open(() => deletePanel(services, chosen, this.#end));
    const disabled = !chosen.length;
    return [
      button(counted("saved.export"), () => exportGames(services, chosen), { "data-action": "export", disabled }),
      button(counted("saved.delete"), ask, { "data-action": "delete", disabled }),
    ];
  }
}

// The list of saved games, with export and import.

import { button, fileButton, h } from "../ui/dom.js";
import { explainFailure, readFile } from "../app/failure.js";
import { exportDamaged, exportRecord } from "../app/files.js";
import { namesOf } from "../app/prompt.js";

/** @import { Words } from "../text/words.js" */
/** @import { App } from "../app/app.js" */
/** @import { Saved } from "../app/saves.js" */

/** @param {App} app @param {Words} t @param {Saved} saved */
function row(app, t, saved) {
  const match = app.keeper.saves.open(saved.entry);
  const remove = button(
    t("saved.delete"),
    () => {
      const sure = button(t("saved.reallyDelete"), () => (app.keeper.saves.remove(saved), app.panels.refresh()), {
        class: "button primary red",
        "data-action": "really-delete",
      });
      app.guard.noteMove();
      remove.replaceWith(sure);
      sure.focus();
    },
    { "data-action": "delete" },
  );
  /** @param {() => unknown} run */
  const exporting = (run) => button(t("button.export"), run, { "data-action": "export" });
  if (!match)
    return h(
      "li",
      {},
      h("p", {}, t("saved.damaged")),
      exporting(() => exportDamaged(saved.text)),
      remove,
    );

  const { view, record, bots, id } = match;
  match.game.free();
  const names = namesOf(t, view.names, bots);
  const when = new Date(Number(saved.entry?.savedAt) || 0).toLocaleString(t.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = view.result ? t("saved.finished") : t("bar.round", { round: view.round });
  const onTable = id === app.match?.id;
  const open = () => {
    const opened = app.keeper.saves.open(saved.entry);
    if (opened) app.open(opened, { playing: true });
  };
  return h(
    "li",
    {},
    h(
      "p",
      {},
      h("b", {}, `${names.red} ${view.score.red} : ${view.score.blue} ${names.blue}`),
      h("small", {}, [state, when, ...(onTable ? [t("saved.onTable")] : [])].join(" · ")),
    ),
    button(t("saved.open"), open, { class: "button primary", "data-action": "open" }),
    exporting(() => exportRecord(record)),
    !onTable && remove,
  );
}

/** @param {App} app @param {Words} t @returns {import("./panels.js").Content} */
export function savedGames(app, t) {
  const rows = app.keeper.saves.list().map((saved) => row(app, t, saved));
  /** @param {File} file */
  async function importRecord(file) {
    app.notices.hide("import");
    try {
      app.open(app.load(await readFile(file)), { playing: true });
    } catch (error) {
      app.notices.show("import", (t) => t("notice.import", { value: file.name, cause: explainFailure(t, error) }));
    }
  }
  return {
    name: "saved",
    title: t("menu.saved"),
    body: [
      rows.length ? h("ul", { class: "rows" }, ...rows) : h("p", {}, t("saved.none")),
      h("p", { class: "credits" }, t("saved.advice")),
    ],
    actions: [fileButton(t("saved.import"), ".json,.txt,application/json,text/plain", importRecord)],
  };
}

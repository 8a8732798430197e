// My games: every game stored on the site, with export and import.

import { Match } from "../../play/match.js";
import { PLAYERS } from "../../play/players.js";
import { namesOf, verdict } from "../../present/names.js";
import { MAX_BACKUP_BYTES, readBackup, restore, twinFinder, writeBackup } from "../../storage/backup.js";
import { salvaged } from "../../storage/entry.js";
import { explainFailure } from "../../text/failure.js";
import { button, download, fileButton, h } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { exportRecord, fileName } from "../../widgets/files.js";
import { isolated } from "../../text/words.js";

/** @import { Listed } from "../../storage/games.js" */
/** @import { Words } from "../../text/words.js" */

/** @import { Services } from "../feature.js" */

/** Only the games in view are replayed for their score, so a long list opens as quickly as a short one. */
const PAGE = 12;

/** @param {Services} services @param {Listed} listed */
function summary({ engine }, { entry }) {
  try {
    const match = Match.load(engine, entry?.record);
    const { view, record, bots } = match;
    match.free();
    return { view, record, bots };
  } catch {
    return null;
  }
}

/** @param {Services} services @param {Listed} listed */
function deleteButton({ t, storage: { games }, ui: { panels, guard } }, { key, entry }) {
  const seated = entry?.mode.state?.seat && !entry.mode.state.over;
  const sure = button(
    t(seated ? "saved.loseSeat" : "saved.reallyDelete"),
    () => (games.remove(key), panels.refresh()),
    {
      class: "button primary red",
      "data-action": "really-delete",
    },
  );
  const ask = () => (guard.noteMove(), remove.replaceWith(sure), sure.focus());
  const remove = button(t("saved.delete"), ask, { "data-action": "delete" });
  return remove;
}

/** @param {Services} services @param {Listed} listed */
function row(services, listed) {
  const { t, open } = services;
  const { autosave } = services.storage;
  const game = summary(services, listed);
  const exporting = button(t("button.export"), () => exportRecord(game?.record ?? salvaged(listed.text)), {
    "data-action": "export",
  });
  if (!game || !listed.entry)
    return h("li", {}, h("p", {}, t("saved.damaged")), exporting, deleteButton(services, listed));

  const { view, bots } = game;
  const { savedAt, mode } = listed.entry;
  const names = namesOf(t, view.names, bots);
  const fenced = { red: isolated(names.red), blue: isolated(names.blue) };
  const [red, blue] = PLAYERS.map((player) => h("bdi", {}, names[player]));
  const yours =
    view.toMove &&
    !mode.state?.waiting &&
    (mode.state?.seat ?? (Object.keys(bots).length && PLAYERS.find((player) => !bots[player]))) === view.toMove;
  const state = view.toMove
    ? [
        t("bar.round", { round: view.round }),
        t(mode.state?.waiting ? "saved.notStarted" : yours ? "saved.yourMove" : "saved.toMove", {
          name: fenced[view.toMove],
        }),
      ]
    : [t("saved.finished"), verdict(t, view, fenced)];
  const onTable = listed.key === autosave.key;
  const facts = [
    ...state,
    new Date(savedAt).toLocaleString(t.lang, { dateStyle: "medium", timeStyle: "short" }),
    t.has(`saved.mode.${mode.name}`) && t(`saved.mode.${mode.name}`),
    onTable && t("saved.onTable"),
    !listed.stored && t("saved.notStored"),
  ];
  return h(
    "li",
    { "data-yours": Boolean(yours) },
    h(
      "p",
      {},
      h("b", {}, red, ` ${view.score.red} : ${view.score.blue} `, blue),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div",
      {},
      button(t("saved.open"), () => open.saved(listed), { class: "button primary", "data-action": "open" }),
      exporting,
      !onTable && deleteButton(services, listed),
    ),
  );
}

/** @param {Services} services */
const shelves = ({ engine, storage: { games, layouts } }) => ({
  engine,
  games,
  layouts,
  extras: {},
});

/** @param {Words} t @param {ReturnType<typeof restore>} tally */
const restored = (t, { games, layouts, known, stored, faults }) =>
  [
    t("saved.restored", { games, layouts, known }),
    faults.length > 0 && t("saved.faults", { count: faults.length, cause: explainFailure(t, faults[0]) }),
    !stored && t("saved.restoredNotStored"),
  ]
    .filter(Boolean)
    .join(" ");

/** One game is opened; a file of all games is added to the list. @param {Services} services @param {File} file */
async function importFile(services, file) {
  const { engine, open } = services;
  const { notices, panels } = services.ui;
  notices.hide("import");
  try {
    const text = await readFile(file, MAX_BACKUP_BYTES);
    const backup = readBackup(text);
    if (backup) {
      const tally = restore(shelves(services), backup);
      panels.refresh();
      return notices.show("import", (t) => restored(t, tally));
    }
    const match = Match.load(engine, text);
    const twin = twinFinder(services.storage.games)(match.record);
    if (twin) match.free();
    await (twin ? open.saved(twin) : open.match(match, { keep: true }));
  } catch (error) {
    notices.show("import", (t) => t("notice.import", { value: file.name, cause: explainFailure(t, error) }));
  }
}

/** @param {Services} services @param {{ shown?: number, caughtUp?: boolean }} place Lasts while the panel is open. @returns {import("../../widgets/panels.js").Content} */
function gamesPanel(services, place) {
  const {
    t,
    storage: { games, autosave },
    ui: { panels, notices },
  } = services;
  autosave.flush();
  const all = games.list();
  if (!place.caughtUp && all.some(({ entry }) => entry?.shared)) void services.go.followOnlineGames();
  place.caughtUp = true;
  const shown = place.shown ?? PAGE;
  const more = () => ((place.shown = shown + 2 * PAGE), panels.refresh());
  const exportAll = () => {
    const name = fileName("json").replace("marabunta", "marabunta-all-games");
    download(name, new Blob([writeBackup(shelves(services))], { type: "application/json" }));
  };
  return {
    name: "saved",
    title: t("menu.saved"),
    onClose: () => notices.hide("import"),
    body: [
      all.length
        ? h("ul", { class: "rows" }, ...all.slice(0, shown).map((listed) => row(services, listed)))
        : h("p", {}, t("saved.none")),
      all.length > shown && button(t("saved.more", { count: all.length - shown }), more, { "data-action": "more" }),
      h("p", { class: "credits" }, t("saved.advice")),
    ],
    actions: [
      button(t("saved.exportAll"), exportAll, { "data-action": "export-all" }),
      fileButton(t("saved.import"), ".json,.txt,application/json,text/plain", (file) => importFile(services, file)),
    ],
  };
}

/** @param {Services} services */
export const create = (services) => ({
  myGames() {
    const place = {};
    services.ui.panels.open(() => gamesPanel(services, place));
  },
});

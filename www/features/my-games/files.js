// Games into files and out of them.

import { Match } from "../../play/match.js";
import { MAX_BACKUP_BYTES, exported, readBackup, restore, writeBackup, writeGames } from "../../storage/backup.js";
import { parsed } from "../../storage/store.js";
import { explainFailure } from "../../text/failure.js";
import { download } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { exportRecord, fileName } from "../../widgets/files.js";

/** @import { Services } from "../feature.js" */

/** @param {Services} services @returns {import("../../storage/backup.js").Shelves} */
function shelves(services) {
  const { engine, storage, features } = services;
  const extras = features
    .declared("backup")
    .map(({ key, read, merge }) => [
      key,
      { read: () => read(services), merge: (/** @type {unknown} */ value) => merge(services, value) },
    ]);
  return { engine, games: storage.games, layouts: storage.layouts, extras: Object.fromEntries(extras) };
}

/** @param {string} name @param {string} text */
const offerFile = (name, text) =>
  download(fileName("json").replace("marabunta", `marabunta-${name}`), new Blob([text], { type: "application/json" }));

/** One game is saved as its record. @param {Services} services @param {import("../../storage/games.js").Listed[]} chosen */
export function exportGames({ engine }, chosen) {
  if (chosen.length === 1) exportRecord(exported(engine, chosen[0]));
  else offerFile("games", writeGames(engine, chosen));
}

/** @param {Services} services */
export async function exportAll(services) {
  const text = await writeBackup(shelves(services));
  const backup = JSON.parse(text);
  const isPrivate = services.features
    .declared("backup")
    .some(({ key, isPrivate }) => isPrivate && Object.keys(backup[key] ?? {}).length > 0);
  offerFile(isPrivate ? "all-games-private" : "all-games", text);
  if (isPrivate) services.ui.notices.show("import", (t) => t("saved.private"));
}

/** @param {Services["t"]} t @param {Awaited<ReturnType<typeof restore>>} tally */
const restored = (t, { games, layouts, known, stored, faults }) =>
  [
    t("saved.restored", { games, layouts, known }),
    faults.length > 0 && t("saved.faults", { count: faults.length, cause: explainFailure(t, faults[0]) }),
    !stored && t("saved.restoredNotStored"),
  ]
    .filter(Boolean)
    .join(" ");

/** One game is opened, and a file of several is added to the list. @param {Services} services @param {File} file */
export async function importFile(services, file) {
  const { engine, storage, ui, open, go } = services;
  ui.notices.hide("import");
  try {
    const text = await readFile(file, MAX_BACKUP_BYTES);
    if (parsed(text)?.league) return go.leagueFile(file);
    const backup = readBackup(text);
    if (backup) {
      const tally = await restore(shelves(services), backup);
      await go.myGames();
      return ui.notices.show("import", (t) => restored(t, tally));
    }
    const match = Match.load(engine, text);
    const twin = storage.games.twinFinder()(match.record);
    if (twin) match.free();
    await (twin ? open.saved(twin) : open.match(match, { keep: true }));
  } catch (error) {
    ui.notices.show("import", (t) => t("notice.import", { value: file.name, cause: explainFailure(t, error) }));
  }
}

// An element's storage, and what the player is told about it.

import { exportRecord } from "../widgets/files.js";
import { Autosave } from "../storage/autosave.js";
import { Choices } from "../storage/choices.js";
import { SavedGames } from "../storage/games.js";
import { SavedLayouts } from "../storage/layouts.js";
import { Store } from "../storage/store.js";
import { storagePlace } from "./attributes.js";
import { afterPaint } from "../ui/after-paint.js";

/** @import { Reports } from "../storage/autosave.js" */

export const needs = /** @type {const} */ (["engine", "time", "stage", "notices"]);

/**
 * @param {import("../features/feature.js").Needs<typeof needs>} host @param {HTMLElement} element
 * @param {Pick<Reports, "follow"> & { stored: () => void }} on
 */
export function openStorage(host, element, { follow, stored }) {
  const place = storagePlace(element);
  const store = new Store(place && (() => localStorage));
  const games = new SavedGames(store, host.time.now);
  const where = place ?? { key: "", oldKey: "" };
  const remedy = {
    label: "button.export",
    run: () => host.stage.sitting && exportRecord(host.stage.sitting.match.record),
  };
  // A notice that was dismissed comes back only when saving has worked and then failed again.
  let failing = false;
  const autosave = new Autosave(store, games, where, afterPaint, {
    saved(all) {
      if (all) (host.notices.hide("storage"), stored());
      else if (!failing && store.lasting) host.notices.show("storage", (t) => t("notice.storage"), remedy);
      failing = !all;
    },
    parted: () => host.notices.show("tabs", (t) => t("notice.diverged")),
    follow,
  });
  return { store, games, autosave, layouts: new SavedLayouts(store, host.engine), choices: new Choices(store, where) };
}

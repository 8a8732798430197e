// An element's storage, and what the player is told about it.

import { exportRecord } from "../widgets/files.js";
import { Autosave } from "../storage/autosave.js";
import { Choices } from "../storage/choices.js";
import { SavedGames } from "../storage/games.js";
import { SavedLayouts } from "../storage/layouts.js";
import { migrate } from "../storage/migrate.js";
import { Store } from "../storage/store.js";
import { storagePlace } from "./attributes.js";
import { afterPaint } from "../ui/after-paint.js";

/** @import { Services, Ui } from "../features/feature.js" */
/** @import { Reports } from "../storage/autosave.js" */

/**
 * @param {Pick<Services, "engine" | "time" | "stage"> & Pick<Ui, "notices">} parts @param {HTMLElement} element
 * @param {Pick<Reports, "follow"> & { stored: () => void }} on
 */
export function openStorage({ engine, time, stage, notices }, element, { follow, stored }) {
  const place = storagePlace(element);
  const store = new Store(place && (() => localStorage));
  const games = new SavedGames(store, engine, time.now);
  const where = place ?? { key: "" };
  migrate(store, engine, games.progress, where);
  const remedy = {
    label: "button.export",
    run: () => stage.main && exportRecord(stage.main.match.record),
  };
  // A notice that was dismissed comes back only when saving has worked and then failed again.
  let failing = false;
  const autosave = new Autosave(store, games, where, afterPaint, {
    saved(all) {
      if (all) {
        notices.hide("storage");
        stored();
      } else if (!failing && store.lasting) {
        notices.show("storage", (t) => t("notice.storage"), remedy);
      }
      failing = !all;
    },
    parted: () => notices.show("tabs", (t) => t("notice.diverged")),
    follow,
  });
  return {
    store,
    place: where,
    games,
    autosave,
    layouts: new SavedLayouts(store, engine),
    choices: new Choices(store, where),
  };
}

// Progress: its page, and what it adds to a game.

import { nextLevelLayer } from "./next-level.js";
import { progressPanel } from "./page.js";

/** @param {import("../feature.js").Services} services */
export const create = (services) => ({
  progress: () => services.ui.panels.open(() => progressPanel(services)),
  /** @param {import("../../play/sitting.js").Sitting} sitting */
  attend(sitting) {
    services.presenter.addLayer(sitting, nextLevelLayer(services, sitting));
  },
});

// The end of a game: the count, the final score and its details.

import { detailsPanel } from "./details.js";
import { resultLayer } from "./result.js";

/** @type {import("../feature.js").Manifest<{ details(): void }>} */
export const result = {
  routes: ["details"],
  styles: [new URL("./result.css", import.meta.url)],
  attends: ({ mode }) => mode.isGame,
  create: (services) => ({
    attend: (sitting) => services.presenter.addLayer(sitting, resultLayer(services, sitting)),
    details() {
      const sitting = services.stage.shown;
      if (sitting) services.ui.panels.open(() => detailsPanel(services, sitting.match));
    },
  }),
};

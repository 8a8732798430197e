// The game so far, in plain words.

import { logLayer, logPanel } from "./log.js";

/** @type {import("../feature.js").Manifest<{ log(): void }>} */
export const log = {
  routes: ["log"],
  attends: ({ original }) => !original,
  create: (services) => ({
    attend: (sitting) => services.presenter.addLayer(sitting, logLayer(services, sitting)),
    log() {
      const sitting = services.stage.shown;
      if (sitting) services.ui.panels.open(() => logPanel(services, sitting));
    },
  }),
  entries: {
    menu: ({ t, go }, { match }) => [
      match.view.moves > 0 && { name: "log", label: t("button.log"), icon: "log", run: () => go.log() },
    ],
  },
};

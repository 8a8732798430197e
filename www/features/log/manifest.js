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
  entries: { menu: ({ t, go }) => [{ name: "log", label: t("menu.log"), icon: "log", run: () => go.log() }] },
};

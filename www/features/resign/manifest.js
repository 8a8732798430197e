// Giving up a game.

import { resignPanel } from "./resign.js";

/** @type {import("../feature.js").Manifest<{ resign(): void }>} */
export const resign = {
  routes: ["resign"],
  create: (services) => ({
    resign() {
      const sitting = services.stage.shown;
      if (sitting) services.ui.panels.open(() => resignPanel(services, sitting));
    },
  }),
  entries: {
    menu: ({ t, go }, { mode, match, people }) => [
      mode.allows.resign &&
        people.length > 0 &&
        !match.view.result && { name: "resign", label: t("menu.resign"), icon: "flag", run: () => go.resign() },
    ],
  },
};
